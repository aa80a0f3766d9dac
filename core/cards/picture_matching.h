#pragma once

#include "core/base/result.h"
#include "core/cards/catalogue.h"

#include <QStringList>

namespace everzone {

/// Each file with its card, and no card twice.
using PicturePairs = QList<std::pair<QString, const Card*>>;

struct UnpairedPicture {
    QString path;
    QString name;                 ///< The words of the file's name that may be a card's, misspelt or not.
    const Card* likely = nullptr; ///< A card that the name hints at, for the user to confirm.
};

struct PictureMatches {
    PicturePairs matched;
    QList<Error> unmatched;          ///< Each with the name of its file as the place.
    QList<UnpairedPicture> unpaired; ///< The same files.
};

/// Finds each file's card by the file's name: a code among any words, or a card's name in either language among
/// numbers, its set's name and what programs add, such as "(1)" or "copy". Case, accents and what stands between the
/// words don't matter. A name that fits several cards matches none.
PictureMatches matchPictures(const Catalogue& catalogue, const QStringList& paths);

} // namespace everzone
