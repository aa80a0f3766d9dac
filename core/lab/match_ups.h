#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/lab/series.h"

namespace everzone::lab {

/// How one deck did.
struct Standing {
    Score score;
    std::vector<Score> byLength; ///< By the number of battles, from 1.
    /// Land, sea and space. A battle is won by losing fewer command points in it; kept only at tables of two.
    std::array<Score, allTerrains.size()> battlesByTerrain;
    Example fastestWin;
    Example fastestLoss;

    Standing& operator+=(const Standing& other);
    bool operator==(const Standing&) const = default;
};

struct TableTally {
    std::vector<Standing> seats; ///< In the order of the seating, wherever the decks sat.
    Sample battles;              ///< In a match.
    qint64 moves = 0;

    qint64 matches() const { return battles.count; }
    qint64 draws() const { return seats.empty() ? 0 : seats[0].score.draws; }
    TableTally& operator+=(const TableTally& other);
    bool operator==(const TableTally&) const = default;
};

struct MatchUps {
    std::vector<TableTally> tables;

    /// All tables as one, seat by seat.
    TableTally total() const;
    MatchUps& operator+=(const MatchUps& other);
    bool operator==(const MatchUps&) const = default;
};

/// Plays the conditions' number of matches for each table; weights share that total out unevenly.
MatchUps playMatchUps(const Series& series, Progress& progress);

/// Every two of that many decks, once: the order of the tables of a round robin.
QList<std::pair<int, int>> roundRobinPairs(int decks);
QList<Seating> roundRobinSeatings(const QList<Deck>& decks);

/// Each deck's results over all its tables of a round robin.
std::vector<Standing> roundRobinStandings(const MatchUps& matchUps, int decks);

} // namespace everzone::lab
