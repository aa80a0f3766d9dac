#pragma once

#include "core/match/match.h"

#include <QDateTime>
#include <QHash>
#include <QList>

namespace everzone {

class Connection;

/// A match played at the table, finished or not.
struct StoredMatch {
    qint64 id = 0;
    Match match;
    QList<qint64> deckIds; ///< By seat, the deck that the result counts for; 0 or missing for none.
    QDateTime playedAt;
};

enum class Outcome { Win, Draw, Loss };

struct MatchSummary {
    struct Seat {
        QString name;
        int points = 0;
        std::optional<Outcome> outcome;
    };

    qint64 id = 0;
    QDateTime playedAt;
    bool finished = false;
    int battle = 0;
    QList<Seat> seats;
};

/// Finished matches of one deck. Those against goldfish are counted apart, since they cannot be lost.
struct DeckResults {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int goldfishMatches = 0;
    int fastestGoldfishWin = 0; ///< The fewest combat turns that brought a goldfish to 0; 0 if none did.

    bool operator==(const DeckResults&) const = default;
};

class MatchStore {
public:
    explicit MatchStore(Connection& connection) : m_connection(connection) {}

    /// Adds the match, or replaces the one of that id and its results.
    Status save(const StoredMatch& stored);
    Result<StoredMatch> load(qint64 id);
    Status remove(qint64 id);

    /// Unfinished matches first, then the latest.
    Result<QList<MatchSummary>> summaries(int limit);
    /// By deck id.
    Result<QHash<qint64, DeckResults>> results();

private:
    Connection& m_connection;
};

} // namespace everzone
