#pragma once

#include <QFlags>
#include <QStringList>

namespace everzone {

struct Change;

/// The parts of a library that a page can follow.
enum class Subject {
    Cards = 0x01,
    Sets = 0x02,
    Decks = 0x04,
    Formats = 0x08,
    Settings = 0x10,
    Tournaments = 0x20,
    Matches = 0x40,
    Versions = 0x80,
};
Q_DECLARE_FLAGS(Subjects, Subject)
Q_DECLARE_OPERATORS_FOR_FLAGS(Subjects)

/// What one change, undo or reload did to the library.
struct ChangeEvent {
    Subjects subjects;
    /// The decks that were edited, added or removed.
    QList<qint64> deckIds;
    /// Decks that `deckIds` doesn't name may read differently too.
    bool touchesEveryDeck = false;

    static ChangeEvent of(const Change& change);
    /// After a reload, when anything may have changed.
    static ChangeEvent ofEverything();

    bool touches(Subjects wanted) const { return subjects.testAnyFlags(wanted); }
    /// Whether that deck's cards, names or legality may have changed.
    bool affectsDeck(qint64 id) const;
};

} // namespace everzone
