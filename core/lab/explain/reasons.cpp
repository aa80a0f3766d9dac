// Chooses, among the gauges that a change moved, those worth telling.
#include "core/lab/explain/gauges.h"

namespace everzone::lab {
namespace {

struct GaugeRule {
    Gauge gauge;
    int rightWay;   ///< 1 if more is better, -1 if less.
    double telling; ///< How much it says of the cause: damage, for one, only repeats that the deck wins more.
};
constexpr std::array gaugeRules{GaugeRule{Gauge::StrikesFirst, 1, 1},       GaugeRule{Gauge::BreaksThrough, 1, 1},
                                GaugeRule{Gauge::Withstands, 1, 1},         GaugeRule{Gauge::AbilityPoints, 1, 0.8},
                                GaugeRule{Gauge::LeaderFalls, -1, 0.6},     GaugeRule{Gauge::Mulligans, -1, 0.4},
                                GaugeRule{Gauge::UnusedResources, -1, 0.4}, GaugeRule{Gauge::DamageDealt, 1, 0.4},
                                GaugeRule{Gauge::DamageTaken, -1, 0.4}};

/// A terrain or an opponent is the story only if it moved this much more than the rest.
constexpr double standingOut = 2;
constexpr double tellingIfStandingOut = 2;
constexpr double tellingOtherwise = 0.5;

constexpr int gaugesTried = 20;
constexpr qint64 fewestObservations = 20;
constexpr double leastShare = 0.015;
constexpr double leastMean = 0.05;
constexpr int terrainCount = allTerrains.size();

class ReasonPicker {
public:
    ReasonPicker(const Gauges& before, const Gauges& after) : m_before(before), m_after(after) {}

    void offerGauge(const GaugeRule& rule, int terrain = 0)
    {
        const Reason reason{rule.gauge, allTerrains[terrain], 0, m_before.reading(rule.gauge, terrain),
                            m_after.reading(rule.gauge, terrain)};
        offer(reason, differenceOf(reason.after, reason.before), rule);
    }

    void offerTerrain(int terrain)
    {
        double fallElsewhere = 0;
        double lostElsewhere = 0;
        for (int other = 0; other < terrainCount; ++other) {
            if (other != terrain) {
                fallElsewhere += fallInLosses(other) / (terrainCount - 1);
                lostElsewhere += m_after.reading(Gauge::BattlesLost, other).value / (terrainCount - 1);
            }
        }
        const bool standsOut = fallInLosses(terrain) > standingOut * fallElsewhere;
        offerGauge({Gauge::BattlesLost, -1, standsOut ? tellingIfStandingOut : tellingOtherwise}, terrain);
        offerGauge({Gauge::NoUnit, -1, 1}, terrain);
        const Estimate lost = m_after.reading(Gauge::BattlesLost, terrain);
        if (lost.count > 0 && (lost.high < lostElsewhere || lost.low > lostElsewhere))
            offerGauge({Gauge::Ground, lost.high < lostElsewhere ? 1 : -1, tellingOtherwise}, terrain);
    }

    void offerMatchUps(const Comparison& scores)
    {
        const PairedTally total = scores.total();
        for (int index = 0; index < std::ssize(scores.tables); ++index) {
            const PairedTally& table = scores.tables[index];
            const Sample rest{total.differences.count - table.differences.count,
                              total.differences.sum - table.differences.sum};
            if (rest.count > 0 && table.differences.mean().value > standingOut * rest.mean().value) {
                offer({Gauge::MatchUp, Terrain::Land, index, table.baseline.estimate(), table.deck.estimate()},
                      table.gain(), {Gauge::MatchUp, 1, 1}, static_cast<int>(scores.tables.size()));
            }
        }
    }

    QList<Reason> clearestFirst()
    {
        std::ranges::stable_sort(m_found, std::greater(), &std::pair<double, Reason>::first);
        QList<Reason> reasons;
        for (const auto& [clarity, reason] : m_found) {
            if (std::ranges::count(reasons, reason.gauge, &Reason::gauge) == 0)
                reasons << reason;
        }
        return reasons;
    }

private:
    double fallInLosses(int terrain) const
    {
        return m_before.reading(Gauge::BattlesLost, terrain).value - m_after.reading(Gauge::BattlesLost, terrain).value;
    }

    void offer(const Reason& reason, const Estimate& move, const GaugeRule& rule, int alsoTried = 0)
    {
        const double size = move.value * rule.rightWay;
        if (move.count >= fewestObservations && size >= (isShare(rule.gauge) ? leastShare : leastMean) &&
            verdictOn(move, gaugesTried + alsoTried) != Verdict::TooClose)
            m_found.emplace_back(rule.telling * size / std::max(move.margin(), leastShare / 10), reason);
    }

    const Gauges& m_before;
    const Gauges& m_after;
    std::vector<std::pair<double, Reason>> m_found;
};

} // namespace

QList<Reason> reasonsBetween(const Gauges& before, const Gauges& after, const Comparison& scores)
{
    ReasonPicker picker(before, after);
    for (const GaugeRule& rule : gaugeRules)
        picker.offerGauge(rule);
    for (int terrain = 0; terrain < terrainCount; ++terrain)
        picker.offerTerrain(terrain);
    picker.offerMatchUps(scores);
    return picker.clearestFirst();
}

} // namespace everzone::lab
