#pragma once

#include "core/base/language.h"

#include <QDateTime>
#include <QList>

namespace everzone::events {

/// A player's number in one event, from 1.
using PlayerId = int;
inline constexpr PlayerId nobody = 0;

struct Player {
    PlayerId id = nobody;
    QString name;          ///< Empty only for the player of a list that names none.
    QList<qint64> listIds; ///< Their readable lists, in the order handed in. The last one counts.
    bool isWalkIn = false; ///< Added by name, so they stay in the event without a list.
    bool hasDropped = false;
    int cutSeed = 0; ///< From 1, once the top cut has begun with them in it.

    /// The name, or words that say that there is none.
    QString shownName() const;

    bool operator==(const Player&) const = default;
};

enum class Score { Pending, FirstWins, SecondWins, Draw, BothLose };

struct Pairing {
    int table = 0; ///< From 1. A bye has one too, though nobody sits there. In the cut, the place in the bracket.
    PlayerId first = nobody;
    PlayerId second = nobody;     ///< Nobody for a bye.
    Score score = Score::Pending; ///< FirstWins for a bye.

    bool isBye() const { return second == nobody; }
    bool seats(PlayerId player) const { return first == player || second == player; }
    PlayerId opponentOf(PlayerId player) const { return first == player ? second : first; }
    /// Nobody unless one of the two has won.
    PlayerId winner() const;

    bool operator==(const Pairing&) const = default;
};

struct RoundClock {
    QDateTime runningSince; ///< Invalid while it stands still.
    int secondsBefore = 0;  ///< What had passed when it was last paused.

    bool isRunning() const { return runningSince.isValid(); }
    int secondsPassed(const QDateTime& now) const;

    bool operator==(const RoundClock&) const = default;
};

struct Round {
    bool isCut = false;
    QList<Pairing> pairings; ///< By table.
    RoundClock clock;

    /// Null if there is none.
    const Pairing* atTable(int table) const;
    const Pairing* pairingOf(PlayerId player) const;
    int pendingCount() const;

    bool operator==(const Round&) const = default;
};

enum class System { Swiss, RoundRobin };

inline constexpr int mostRounds = 50;
inline constexpr int mostSwissPlayers = 1024;
inline constexpr int mostRoundRobinPlayers = 32;
inline constexpr int largestCut = 64;
inline constexpr int mostRoundMinutes = 600;

/// How an event is played.
struct Structure {
    System system = System::Swiss;
    int swissRounds = 0; ///< 0 for the number that suits the players of the first round.
    int cutSize = 0;     ///< 0 for no top cut; else a power of two, from 2.
    int roundMinutes = 50;
    qint64 seed = 0; ///< Of every lot that is drawn; 0 to use the event's id.

    bool operator==(const Structure&) const = default;
};

/// The record of one correction to a registered list.
struct Mend {
    struct Line {
        QString code;   ///< Empty for a typed name that fitted no card.
        LocalText name; ///< The card's, or the text as typed.
        int before = 0;
        int after = 0;

        bool operator==(const Line&) const = default;
    };

    qint64 listId = 0;
    QDateTime at;
    int round = 0; ///< How many rounds had been paired.
    QString note;
    QList<Line> lines;

    bool operator==(const Mend&) const = default;
};

/// Who plays in an event, and all that has happened in it. Copies share their data, so one for each undo step is cheap.
struct Competition {
    qint64 tournamentId = 0;
    Structure structure;
    QList<Player> players; ///< By id.
    QList<Round> rounds;   ///< Round 1 first; those of the cut come last, and their numbers go on.
    QList<Mend> mends;     ///< Oldest first.

    /// Null if there is none.
    const Player* player(PlayerId id) const;
    Player* player(PlayerId id);
    const Player* ownerOf(qint64 listId) const;
    /// The one of that name, as playerKey() compares them.
    const Player* playerCalled(const QString& name) const;
    /// The player's shown name; empty for nobody.
    QString nameOf(PlayerId id) const;
    bool hasBeenPaired(PlayerId id) const;
    /// Those who haven't dropped, by id.
    QList<PlayerId> activePlayers() const;
    PlayerId nextPlayerId() const { return players.isEmpty() ? 1 : players.last().id + 1; }
    int roundCount() const { return static_cast<int>(rounds.size()); }
    int roundsBeforeCut() const;
    bool hasCutBegun() const { return roundsBeforeCut() < roundCount(); }
    quint64 seed() const { return static_cast<quint64>(structure.seed != 0 ? structure.seed : tournamentId); }

    /// Those with no reason left to be in the event: no list, no seat in any round, and not added by name.
    void removeIdlePlayers();

    bool operator==(const Competition&) const = default;
};

} // namespace everzone::events
