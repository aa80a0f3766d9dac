#pragma once

#include <QByteArray>
#include <QFont>
#include <QSizeF>

#include <functional>

class QPagedPaintDevice;
class QPageSize;
class QPainter;

namespace everzone {

/// Documents are drawn in tenths of a millimetre from the paper's top left corner: 14 * mm is a margin of 14 mm.
inline constexpr double mm = 10;

enum class Paper { A4, Letter };

QPageSize pageSizeOf(Paper paper);
/// Upright, in the units of documents.
QSizeF sizeOf(Paper paper);

/// A font of that many points in the units of documents. It measures the same on every device.
QFont documentFont(double points, QFont::Weight weight = QFont::Normal);

/// A PDF with real text. `draw` paints the first page, and calls newPage() on the device before each further one.
/// `metadata`, if given, is the file's XMP packet. Safe on any thread.
QByteArray pdfBytes(const QString& title, Paper paper,
                    const std::function<void(QPainter& painter, QPagedPaintDevice& device)>& draw,
                    const QByteArray& metadata = {});

} // namespace everzone
