#pragma once

#include "database/library.h"

namespace everzone {

/// What the window keeps of a library in memory.
struct WorkingCopy {
    Catalogue catalogue;
    QList<Deck> decks; ///< Ordered by id.
    QList<Format> formats;
    QHash<QString, QString> settings;

    static Result<WorkingCopy> load(Library& library);

    /// Catches up with a change that the library has just stored, reading back no more than it touched.
    Status absorb(Library& library, const Change& change);

    /// Shows a change that isForeseeable() ahead of its storing.
    void foresee(const Change& change);

    /// Adds to the change the sets that its cards bring with them, so that its undo takes them away again.
    void addNewSets(Change& change) const;
};

/// Whether decks that the change doesn't name may read differently after it.
bool touchesOtherDecks(const Change& change);

/// Whether the change does no more than it says, so that it can be shown without reading the library back.
bool isForeseeable(const Change& change);

} // namespace everzone
