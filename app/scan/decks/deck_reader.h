#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/events/tournament.h"

namespace everzone::scan {

/// The deck in a file of any kind: what readDeckFile() reads, or a picture, a photo or a PDF with a deck's QR code.
Result<Deck> readAnyDeckFile(const QString& path, const Catalogue& catalogue);

struct ListsRead {
    QList<Registration> lists;
    /// Pictures and PDFs that gave no deck, and so are nobody's list. The place of each is the file's name.
    QList<Error> refusals;
};

/// As listsFromFiles(), with a list for each deck's QR code in a picture or a PDF, such as a scanned pile of sheets.
Result<ListsRead> readLists(const QStringList& paths, const Catalogue& catalogue, Progress& progress);

} // namespace everzone::scan
