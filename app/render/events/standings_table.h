#pragma once

#include "core/events/competition.h"

#include <QCoreApplication>

namespace everzone {

/// The standings in words, the same on the page, on the hall's screen and on paper.
struct StandingsTable {
    enum Column { Rank, Player, Points, Record, Opponents, OpponentsOfOpponents, Remark };

    /// Says whether they are final, and else of which round.
    static QString title(const events::Competition& competition);
    static QStringList headings();
    static QList<QStringList> rows(const events::Competition& competition);
    /// What the headings mean.
    static QString note();

    Q_DECLARE_TR_FUNCTIONS(StandingsTable)
};

} // namespace everzone
