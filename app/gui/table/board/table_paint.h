#pragma once

#include "core/engine/setup.h"

#include <QColor>
#include <QPen>
#include <QRectF>

#include <array>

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

/// An icon on a disc.
void paintSeal(QPainter& painter, QPointF centre, double radius, const QString& iconName, const QColor& ground,
               const QColor& ink);

/// Attack, defence and range, as the table marks them.
struct Figure {
    const char* icon;
    int engine::Values::*value;
    QRgb colour;
};
inline constexpr std::array<Figure, 3> armyFigures{{{"attack", &engine::Values::attack, 0xe8604a},
                                                    {"defence", &engine::Values::defence, 0x4a9be8},
                                                    {"range", &engine::Values::range, 0x3cae64}}};

QColor colourOfSide(int side);
/// Marks whatever an ability does.
QColor abilityColour();
/// The same for text on a panel of either theme.
QColor abilityInk();

/// Whether cards slide and strikes fly. It belongs to this computer's preferences.
bool tableIsAnimated();
void setTableAnimated(bool animated);

} // namespace everzone
