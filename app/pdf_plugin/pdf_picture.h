#pragma once

#include <QImage>

#include <qpdf/QPDFObjectHandle.hh>

namespace everzone::pdf {

/// The pixels of an image object: colour, grey or a palette's, stored as JPEG, Group 4 fax or losslessly. A stencil is
/// given the colour `ink`. Throws on other kinds, such as JBIG2, JPEG 2000 and CMYK.
QImage pictureOf(QPDFObjectHandle image, const QColor& ink);

} // namespace everzone::pdf
