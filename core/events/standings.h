#pragma once

#include "core/events/competition.h"

namespace everzone::events {

inline constexpr int pointsForWin = 3;
inline constexpr int pointsForDraw = 1;

/// Points, record and rates count the rounds before the cut. docs/tournaments.md has the formulas.
struct Standing {
    int rank = 0; ///< From 1, and never shared.
    PlayerId player = nobody;
    int points = 0;
    int wins = 0; ///< With Swiss byes.
    int losses = 0;
    int draws = 0;
    int byes = 0;
    double matchWinRate = 0;           ///< From 1/3 to 1.
    double opponentsRate = 0;          ///< The first tie-break; 0 with no opponents.
    double opponentsOpponentsRate = 0; ///< The second.
    int cutRoundsReached = 0;          ///< 0 outside the cut; its winner has one more than it has rounds.

    /// Wins, losses and draws: "3–1–0".
    QString record() const;

    bool operator==(const Standing&) const = default;
};

/// Every player, dropped or not, best first, by the results entered so far. Those of the cut lead, by how far they got.
QList<Standing> standingsOf(const Competition& competition);

/// The same after only the first `rounds` rounds; with `round - 1`, the points to show beside a round's pairings.
QList<Standing> standingsAfter(const Competition& competition, int rounds);

/// "66.67%", as the current language writes it.
QString rateText(double rate);

/// "Winner", "Final", "Semi-finals", "Dropped" and so on; empty if there is nothing to say.
QString remarkOn(const Competition& competition, const Standing& standing);

} // namespace everzone::events
