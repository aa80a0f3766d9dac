#include "core/lab/match_ups.h"

#include "core/lab/parallel.h"

#include <bit>

namespace everzone::lab {
namespace {

/// Scores each battle of a match between two.
class BattleWatch : public engine::Listener {
public:
    explicit BattleWatch(TableTally& tally) : m_tally(tally) { wantOnly<engine::BattleBegan, engine::MatchEnded>(); }

    void notice(const engine::Event& event, const engine::State& state) override
    {
        const auto* began = std::get_if<engine::BattleBegan>(&event);
        const int lead = state.commandPoints(0) - state.commandPoints(1);
        if (m_terrain != 0) {
            const int terrain = std::countr_zero(m_terrain);
            m_tally.seats[0].battlesByTerrain[terrain].add(lead - m_lead);
            m_tally.seats[1].battlesByTerrain[terrain].add(m_lead - lead);
        }
        m_lead = lead;
        m_terrain = began ? began->location.terrain : 0;
    }

private:
    TableTally& m_tally;
    engine::TerrainBits m_terrain = 0;
    int m_lead = 0;
};

void playAndTally(const Series& series, qint64 number, TableTally& tally)
{
    BattleWatch watch(tally);
    const bots::MatchOutcome outcome = series.play(number, tally.seats.size() == 2 ? &watch : nullptr);
    tally.battles.add(outcome.battles);
    tally.moves += outcome.moves;
    for (int seat = 0; seat < std::ssize(tally.seats); ++seat) {
        Standing& standing = tally.seats[seat];
        const int lead = leadOf(outcome, seat);
        standing.score.add(lead);
        entryAt(standing.byLength, outcome.battles - 1).add(lead);
        if (lead != 0)
            (lead > 0 ? standing.fastestWin : standing.fastestLoss) += {outcome.turns, number};
    }
}

} // namespace

Standing& Standing::operator+=(const Standing& other)
{
    score += other.score;
    addEach(byLength, other.byLength);
    for (std::size_t terrain = 0; terrain < battlesByTerrain.size(); ++terrain)
        battlesByTerrain[terrain] += other.battlesByTerrain[terrain];
    fastestWin += other.fastestWin;
    fastestLoss += other.fastestLoss;
    return *this;
}

TableTally& TableTally::operator+=(const TableTally& other)
{
    addEach(seats, other.seats);
    battles += other.battles;
    moves += other.moves;
    return *this;
}

TableTally MatchUps::total() const
{
    TableTally sum;
    for (const TableTally& table : tables)
        sum += table;
    return sum;
}

MatchUps& MatchUps::operator+=(const MatchUps& other)
{
    addEach(tables, other.tables);
    return *this;
}

MatchUps playMatchUps(const Series& series, Progress& progress)
{
    MatchUps empty;
    for (int table = 0; table < series.tableCount(); ++table)
        empty.tables.push_back({std::vector<Standing>(series.table(table).players.size()), {}, 0});
    const qint64 matches = series.conditions().matches * series.tableCount();
    progress.total += matches;
    return tallyOver(matches, series.conditions().threads, progress, empty, [&series](MatchUps& tally, qint64 number) {
        playAndTally(series, number, tally.tables[series.tableOf(number)]);
    });
}

QList<std::pair<int, int>> roundRobinPairs(int decks)
{
    QList<std::pair<int, int>> pairs;
    for (int first = 0; first < decks; ++first) {
        for (int second = first + 1; second < decks; ++second)
            pairs.emplace_back(first, second);
    }
    return pairs;
}

QList<Seating> roundRobinSeatings(const QList<Deck>& decks)
{
    QList<Seating> seatings;
    for (const auto& [first, second] : roundRobinPairs(static_cast<int>(decks.size())))
        seatings << Seating{decks[first], decks[second]};
    return seatings;
}

std::vector<Standing> roundRobinStandings(const MatchUps& matchUps, int decks)
{
    std::vector<Standing> standings(decks);
    auto table = matchUps.tables.begin();
    for (const auto& [first, second] : roundRobinPairs(decks)) {
        standings[first] += table->seats[0];
        standings[second] += table->seats[1];
        ++table;
    }
    return standings;
}

} // namespace everzone::lab
