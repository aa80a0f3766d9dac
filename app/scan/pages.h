#pragma once

#include "core/base/result.h"

#include <QImage>

namespace everzone::scan {

/// A photo, a scan, or one page of a PDF.
struct Page {
    QString path;
    int number = 0; ///< From 1 in a PDF; else 0.

    /// Such as "binder.pdf, page 3", with the file's name alone or its whole path.
    QString label(bool withFolder = false) const;
    bool operator==(const Page&) const = default;
};

/// A picture or a PDF, by its ending.
bool isScannable(const QString& path);
QString scannablePatterns();

/// The pages of these files, and of the pictures and PDFs in these folders in the order of their names.
Result<QList<Page>> pagesOf(const QStringList& paths);

/// A PDF's page comes at 300 dots an inch, on white.
Result<QImage> readPage(const Page& page);

} // namespace everzone::scan
