#pragma once

#include <QColor>
#include <QPen>
#include <QRectF>

class QPainter;

namespace everzone {

struct TextStyle {
    int pixels = 12;
    QColor colour;
    bool bold = false;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// One line, centred vertically and shortened to fit.
void paintText(QPainter& painter, const QRectF& area, const QString& text, const TextStyle& style);
double widthOf(const QString& text, const TextStyle& style);

void paintRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush,
                  const QPen& pen = Qt::NoPen);

/// A short text on a rounded ground of its own width, around `centre`.
void paintBadge(QPainter& painter, QPointF centre, const QString& text, const TextStyle& style, const QColor& ground);

QColor colourOfSide(int side);

/// Whether cards slide and strikes fly. It belongs to this computer's preferences.
bool tableIsAnimated();
void setTableAnimated(bool animated);

} // namespace everzone
