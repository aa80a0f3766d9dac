#pragma once

#include "core/events/competition.h"

/// Where an event stands, and its words. Rounds are numbered from 1.
namespace everzone::events {

enum class Stage {
    Registration,  ///< No round is paired.
    Playing,       ///< The last round lacks results.
    BetweenRounds, ///< It has them all, and another round is due.
    Finished
};

Stage stageOf(const Competition& competition);

/// Enough Swiss rounds to leave at most one player with only wins.
int suggestedRounds(int players);

/// The rounds before the cut, played and to come.
int plannedRounds(const Competition& competition);

/// Whether the next round to be paired is one of the cut.
bool isCutNext(const Competition& competition);

/// Whether the two players of that table met in an earlier round. Never in the cut.
bool isRematch(const Competition& competition, int round, const Pairing& pairing);

/// Of the last round; negative once time is up.
int secondsLeft(const Competition& competition, const QDateTime& now);
/// "49:07", or "+2:30" once time is up.
QString clockText(int secondsLeft);

/// "Round 2", "Quarter-finals", "Final". It may be the round after the last one paired.
QString roundName(const Competition& competition, int round);

/// Such as "Round 2 of 4 · 3 results to come", or "Finished · won by Ada Rossi".
QString progressOf(const Competition& competition);

/// Such as "Swiss · 4 rounds · top 8 · 50 minutes".
QString structureOf(const Competition& competition);

QString nameOf(System system);

/// "Ada Rossi wins", "Draw", "Both lose", "Bye" ("Rests" in a round robin); empty while pending.
QString resultOf(const Competition& competition, const Pairing& pairing);

/// The same in every language: "swiss", "round-robin"; "pending", "first", "second", "draw", "both-lose".
QString idOf(System system);
QString idOf(Score score);
std::optional<System> systemFromId(const QString& id);
std::optional<Score> scoreFromId(const QString& id);

} // namespace everzone::events
