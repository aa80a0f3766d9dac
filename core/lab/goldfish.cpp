#include "core/lab/goldfish.h"

#include "core/lab/first_seat.h"
#include "core/lab/parallel.h"

namespace everzone::lab {
namespace {

/// Follows the first seat through one match.
class GoldfishWatch : public engine::Listener {
public:
    explicit GoldfishWatch(GoldfishTally& tally) : m_tally(tally)
    {
        wantOnly<engine::BattleBegan, engine::Mulliganed, engine::Kept, engine::ArmyFormed>();
    }

    int mulligans() const { return m_mulligans; }

    void notice(const engine::Event& event, const engine::State& state) override
    {
        if (std::holds_alternative<engine::BattleBegan>(event)) {
            m_location = std::get<engine::BattleBegan>(event).location;
            m_isFirstHand = true;
            ++here().battles;
        } else if (const auto* mulliganed = ofFirstSeat<engine::Mulliganed>(event)) {
            ++m_mulligans;
            here().mulliganed += m_isFirstHand;
            noteDraw(mulliganed->discarded, state);
        } else if (const auto* kept = ofFirstSeat<engine::Kept>(event)) {
            noteDraw(kept->hand, state);
            here().deadHands += !canFight(kept->hand, true, state);
        } else if (const auto* formed = ofFirstSeat<engine::ArmyFormed>(event)) {
            noteArmy(*formed, state.turnsPlayed(), state.resources(0));
        }
    }

private:
    LocationTally& here() { return entryAt(m_tally.locations, m_location.id); }

    static bool canFight(const engine::Cards& hand, bool leaderCounts, const engine::State& state)
    {
        return std::ranges::any_of(hand, [&](const engine::Card& card) {
            return card.isUnit() && isUsable(card, state) && (leaderCounts || card.role != engine::Role::Leader);
        });
    }

    void noteDraw(const engine::Cards& hand, const engine::State& state)
    {
        if (std::exchange(m_isFirstHand, false))
            here().deadDraws += !canFight(hand, false, state);
    }

    void noteArmy(const engine::ArmyFormed& formed, int turn, int resources)
    {
        LocationTally& tally = here();
        tally.attack.add(formed.army.attack);
        tally.defence.add(formed.army.defence);
        tally.range.add(formed.army.range);
        tally.units.add(formed.army.units);
        tally.unusedResources.add(std::max(0, resources - formed.load));
        // A goldfish has no defence, so all the attack is damage.
        entryAt(m_tally.damageByTurn, turn - 1).add(formed.army.attack);
    }

    GoldfishTally& m_tally;
    engine::Location m_location;
    bool m_isFirstHand = true;
    int m_mulligans = 0;
};

} // namespace

LocationTally& LocationTally::operator+=(const LocationTally& other)
{
    battles += other.battles;
    mulliganed += other.mulliganed;
    deadDraws += other.deadDraws;
    deadHands += other.deadHands;
    attack += other.attack;
    defence += other.defence;
    range += other.range;
    units += other.units;
    unusedResources += other.unusedResources;
    return *this;
}

GoldfishTally& GoldfishTally::operator+=(const GoldfishTally& other)
{
    matches += other.matches;
    turnsToWin += other.turnsToWin;
    battlesToWin += other.battlesToWin;
    mulligans += other.mulligans;
    addEach(winsByTurn, other.winsByTurn);
    addEach(damageByTurn, other.damageByTurn);
    addEach(locations, other.locations);
    fastestWin += other.fastestWin;
    slowestWin += other.slowestWin;
    failure += other.failure;
    return *this;
}

GoldfishTally playGoldfish(const Series& series, Progress& progress)
{
    const Conditions& conditions = series.conditions();
    progress.total += conditions.matches;
    const auto add = [&series](GoldfishTally& tally, qint64 number) {
        GoldfishWatch watch(tally);
        const bots::MatchOutcome outcome = series.play(number, &watch);
        ++tally.matches;
        tally.mulligans.add(watch.mulligans());
        if (outcome.commandPoints[1] > 0) {
            tally.failure += {-outcome.commandPoints[1], number};
            return;
        }
        tally.turnsToWin.add(outcome.turns);
        tally.battlesToWin.add(outcome.battles);
        ++entryAt(tally.winsByTurn, outcome.turns - 1);
        tally.fastestWin += {outcome.turns, number};
        tally.slowestWin += {-outcome.turns, number};
    };
    return tallyOver(conditions.matches, conditions.threads, progress, GoldfishTally(), add);
}

} // namespace everzone::lab
