#pragma once

class QPainter;
class QRectF;
class QString;

namespace everzone {

/// The motif of a type, as large as fits in the middle of the area. Its shape and colour follow from the word alone,
/// whatever its case and accents.
void paintCrest(QPainter& painter, const QRectF& area, const QString& type);

} // namespace everzone
