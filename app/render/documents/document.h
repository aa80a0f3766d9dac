#pragma once

#include "app/render/documents/block.h"
#include "app/render/pdf.h"
#include "core/base/language.h"
#include "core/base/progress.h"

#include <QImage>

namespace everzone {

/// Pages that are laid out once, and then look the same in a PDF, on a printer and in a preview.
struct Document {
    QString title;
    Paper paper = Paper::A4;
    Language language = currentLanguage();
    std::vector<Block> pages;
    QByteArray metadata; ///< The PDF's XMP packet, if it has one of its own.
};

/// Of no use if the work is cancelled.
QByteArray pdfOf(const Document& document, Progress& progress);

/// Paints every page at true size. The device's origin is the paper's corner.
void paintPages(const Document& document, QPainter& painter, QPagedPaintDevice& device, Progress& progress);

QImage pageImage(const Document& document, int page, int pixelsWide);

} // namespace everzone
