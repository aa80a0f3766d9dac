#pragma once

#include "core/decks/legality.h"
#include "core/events/tournament.h"

namespace everzone {

enum class Verdict { Legal, Illegal, Unreadable };

/// A registration as the organiser sees it, in the current language.
struct RosterEntry {
    Registration list;
    Verdict verdict = Verdict::Unreadable;
    Legality legality;
    Race race = Race::None;
    QString leader;
    QString fingerprint;
    int size = 0;
    int listNumber = 1; ///< Among the readable lists of its player, in the order handed in.
    int listsOfPlayer = 1;

    /// The player's name, or words that say that there is none.
    QString shownPlayer() const;
    /// Empty if the list has no race.
    QString raceName() const;
    /// Why it is not legal, or could not be read.
    QStringList reasons() const;
    /// "List 2 of 2" where the player has handed in several; else empty.
    QString repeatNote() const;
};
using Roster = QList<RosterEntry>;

/// The same for names that differ only in case, accents, punctuation, the order of their words or the mark of a file's
/// copy, such as "(2)": those are one player's.
QString playerKey(const QString& player);

/// In order of player.
Roster rosterOf(const QList<Registration>& lists, const Format& format);

QString nameOf(Verdict verdict);

/// Such as "12 lists · 10 legal · 2 not legal".
QString summaryOf(const Roster& roster);

/// A race and its leaders, the most played first.
struct RaceShare {
    Race race = Race::None;
    int players = 0;
    int percent = 0;

    struct LeaderShare {
        QString leader;
        int players = 0;
        int percent = 0;
    };
    QList<LeaderShare> leaders;
};

/// Each player counts once, with the last readable list that they handed in. The most played race comes first.
QList<RaceShare> breakdownOf(const Roster& roster);

/// Tables with a row of headings, for CSV files.
QList<QStringList> rosterRows(const Roster& roster);
QList<QStringList> breakdownRows(const Roster& roster);

} // namespace everzone
