#pragma once

#include "core/base/result.h"
#include "core/cards/catalogue.h"

#include <QStringList>

namespace everzone {

struct PictureMatches {
    QList<std::pair<QString, const Card*>> matched; ///< Each file with its card, and no card twice.
    QList<Error> unmatched;                         ///< Each with the name of its file as the place.
};

/// Finds each file's card by the file's name: a code, a card's name in either language, or a code and then anything.
/// Case, accents and what stands between the words don't matter. A name that fits several cards matches none.
PictureMatches matchPictures(const Catalogue& catalogue, const QStringList& paths);

} // namespace everzone
