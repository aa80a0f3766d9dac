#pragma once

#include <QImage>

#include <qpdf/QPDFPageObjectHelper.hh>

namespace everzone::pdf {

/// In points, as the page is shown: cropped and turned.
QSizeF pageSize(QPDFPageObjectHelper page);

/// Fills the image with the page's pictures and filled shapes, which is all that a scan or a QR code needs. Text and
/// lines are left out. Throws if a picture can't be read.
void drawPage(QPDFPageObjectHelper page, QImage& image);

} // namespace everzone::pdf
