#pragma once

#include "app/scan/pages.h"
#include "app/scan/quad.h"
#include "app/scan/reading/card_reader.h"
#include "core/base/progress.h"

namespace everzone::scan {

struct FoundCard {
    Quad corners;       ///< In pixels of its page, from the card's own top left.
    QByteArray picture; ///< An upright JPEG, unless `ScanOptions::keep` took it.
    Reading reading;
};

struct ScannedPage {
    Page page;
    QList<FoundCard> cards; ///< In reading order.
    std::optional<Error> error;
};

struct ScanOptions {
    Layout layout; ///< Empty to cut without reading.
    Language printedIn = Language::Italian;
    /// Takes each card's JPEG, on any thread, so that a whole box of them need not stay in memory.
    std::function<Status(qsizetype page, qsizetype card, const QByteArray& picture)> keep;
};

/// Finds, cuts, turns and reads the cards of each page, on two threads. Counts pages in `progress`; once cancelled, it
/// gives only those that are done.
QList<ScannedPage> scanPages(const QList<Page>& pages, const ScanOptions& options, Progress& progress);

QByteArray jpegOf(const QImage& cut);

/// For a page that has no card.
Error noCardFound(const QString& place);

} // namespace everzone::scan
