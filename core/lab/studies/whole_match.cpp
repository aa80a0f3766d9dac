#include "core/lab/studies/whole_match.h"

#include "core/lab/first_seat.h"
#include "core/lab/parallel.h"

#include <numeric>

namespace everzone::lab {
namespace {

class WholeMatchWatch : public engine::Listener {
public:
    WholeMatchWatch() { wantOnly<engine::BattleBegan, engine::Mulliganed, engine::Struck, engine::PointsChanged>(); }

    void notice(const engine::Event& event, const engine::State& state) override
    {
        // Damage at the start of a battle counts in its first turn.
        const int turn = state.turnsPlayed() + (state.turn() == 0);
        if (std::holds_alternative<engine::BattleBegan>(event))
            mulligans.push_back(0);
        else if (ofFirstSeat<engine::Mulliganed>(event))
            ++mulligans.back();
        else if (const auto* struck = ofFirstSeat<engine::Struck>(event))
            entryAt(damage, turn - 1) += struck->damage;
        else if (const auto* points = std::get_if<engine::PointsChanged>(&event); points && points->side == 1)
            entryAt(damage, turn - 1) -= points->change;
    }

    std::vector<int> damage;    ///< By turn.
    std::vector<int> mulligans; ///< By battle.
};

} // namespace

WholeMatchTally& WholeMatchTally::operator+=(const WholeMatchTally& other)
{
    damage += other.damage;
    addEach(damageByTurn, other.damageByTurn);
    addEach(damageSoFar, other.damageSoFar);
    addEach(mulligans, other.mulligans);
    return *this;
}

Result<WholeMatches> playWholeMatches(const Deck& deck, const Catalogue& catalogue, Conditions conditions,
                                      Progress& progress)
{
    conditions.matches = std::min(conditions.matches, mostWholeMatches);
    Result<Series> series = Series::make({Seating{deck}}, catalogue, conditions);
    RETURN_IF_ERROR(series);
    series->makeGoldfishEndless();
    const auto add = [&series](WholeMatchTally& tally, qint64 number) {
        WholeMatchWatch watch;
        const int turns = series->play(number, &watch).turns;
        watch.damage.resize(std::max<std::size_t>(watch.damage.size(), turns));
        int soFar = 0;
        for (std::size_t turn = 0; turn < watch.damage.size(); ++turn) {
            soFar += watch.damage[turn];
            entryAt(tally.damageByTurn, turn).add(watch.damage[turn]);
            entryAt(tally.damageSoFar, turn).add(soFar);
        }
        tally.damage.add(soFar);
        for (const int count : watch.mulligans)
            ++entryAt(tally.mulligans, count);
    };
    progress.total += conditions.matches;
    CardUse use = playForCardUse(*series, progress);
    return WholeMatches{tallyOver(conditions.matches, conditions.threads, progress, WholeMatchTally(), add),
                        std::move(use)};
}

int wholeMatchDamage(const Series& series, qint64 number)
{
    WholeMatchWatch watch;
    series.play(number, &watch);
    return std::reduce(watch.damage.begin(), watch.damage.end());
}

} // namespace everzone::lab
