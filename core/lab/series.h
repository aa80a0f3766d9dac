#pragma once

#include "core/bots/play_match.h"
#include "core/decks/deck.h"
#include "core/decks/format.h"
#include "core/lab/runs/rota.h"
#include "core/match/match.h"

#include <limits>

namespace everzone::lab {

inline constexpr qint64 mostMatches = 1'000'000'000;
/// Every JSON reader takes a number up to this as it is.
inline constexpr qint64 highestSeed = (qint64{1} << 53) - 1;
inline constexpr std::array usualCommandPoints = commandPointChoices;
inline constexpr int highestWeight = 1000;

/// What a run's results depend on, besides the decks; the threads only make it faster.
struct Conditions {
    qint64 matches = 10'000;
    engine::Seed seed = 1;
    Format format; ///< With the command points.
    /// By seat, and never empty. The last also plays any further seats.
    QList<bots::BotKind> bots{bots::BotKind::Standard};
    int threads = 0;    ///< 0 for one a core.
    QList<int> weights; ///< How often each opponent is met, in their order and each above 0; empty for evenly.
    double effort = 1;  ///< How hard the strong bot thinks.

    bool operator==(const Conditions&) const = default;
};

/// Refuses weights that are not one for each of that many opponents, from 1 to highestWeight. None at all will do.
Status checkWeights(const QList<int>& weights, qsizetype opponents);

/// The decks at one table, by seat. A deck on its own faces a goldfish.
using Seating = QList<Deck>;

/// One table for each opponent, with the deck in the first seat; with no opponent, one table with a goldfish.
QList<Seating> seatingsAgainst(const Deck& deck, const QList<Deck>& opponents);

/// Numbered matches, dealt round one or more tables in turn. A match follows from its number alone, so any thread can
/// play any of them, and any can be played again to be watched. Numbers start at 0.
///
/// Abilities act seat by seat, so at a table of two decks that has any, the decks change seats every other match. Each
/// keeps its side, its bot and its base locations: an outcome's side 0 is always the first deck's.
class Series {
public:
    /// There must be a seating. The conditions' weights go by table, except that a goldfish's table has none.
    static Result<Series> make(const QList<Seating>& seatings, const Catalogue& catalogue,
                               const Conditions& conditions);
    /// With weights of the tables' own, in place of the conditions'.
    static Result<Series> make(const QList<Seating>& seatings, const Catalogue& catalogue, const Conditions& conditions,
                               const QList<int>& weights);

    /// Reorders the first seat's cards and the battles to lie where the other series has them. Both then deal the same
    /// hands but for the cards in which they differ, so far fewer matches tell them apart. It also changes seats
    /// wherever the other does.
    void alignWith(const Series& other);
    /// Changes seats with or without abilities, for a series that others which have some will be aligned with.
    void alternateSeats();
    /// The same, only at the tables where the other does.
    void alternateSeatsLike(const Series& other);
    /// Keeps the goldfish from ever falling, so that every battle is fought. Such a match cannot be recorded.
    void makeGoldfishEndless();

    const Conditions& conditions() const { return m_conditions; }
    int tableCount() const { return static_cast<int>(m_tables.size()); }
    int tableOf(qint64 number) const { return m_rota.tableOf(number); }
    /// Where the first deck sits in that match.
    int seatOf(qint64 number) const;
    /// The table's cards and players, with no moves and the first deck in the first seat.
    const Match& table(int index) const { return m_tables[index].match; }

    bots::MatchOutcome play(qint64 number, engine::Listener* listener = nullptr,
                            std::vector<engine::Move>* moves = nullptr) const;
    /// The match with its seed and moves, to be replayed or saved.
    Match recorded(qint64 number) const;

    /// The names of the cards, at any table, whose ability text the engine ignores.
    QStringList cardsWithIgnoredText() const;

private:
    struct Table {
        Match match;
        engine::Setup setup;
        std::vector<bots::BotKind> bots;
        std::optional<engine::Setup> turned; ///< With the seats changed, if they ever are.

        void alternate();
    };

    Conditions m_conditions;
    std::vector<Table> m_tables;
    Rota m_rota;
};

/// 1 if that seat won the match, 0 for a draw, -1 if it lost.
inline int leadOf(const bots::MatchOutcome& outcome, int seat = 0)
{
    return !outcome.winner ? 0 : *outcome.winner == seat ? 1 : -1;
}

/// The match with the lowest measure among those offered; of equals, the one with the lowest number.
struct Example {
    int measure = std::numeric_limits<int>::max();
    qint64 number = -1;

    bool exists() const { return number >= 0; }
    Example& operator+=(const Example& other) { return *this = std::min(*this, other); }
    auto operator<=>(const Example&) const = default;
};

} // namespace everzone::lab
