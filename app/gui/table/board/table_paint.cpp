#include "app/gui/table/board/table_paint.h"

#include "app/gui/workspace/theme.h"
#include "app/render/icons.h"
#include "core/base/startup.h"

#include <QFontMetricsF>
#include <QPainter>

#include <array>

namespace everzone {

namespace {

constexpr auto animationKey = "table/animation";

QFont fontOf(const TextStyle& style)
{
    QFont font;
    font.setPixelSize(style.pixels);
    font.setBold(style.bold);
    return font;
}

} // namespace

void paintText(QPainter& painter, const QRectF& area, const QString& text, const TextStyle& style)
{
    const QFont font = fontOf(style);
    painter.setFont(font);
    painter.setPen(style.colour);
    painter.drawText(area, static_cast<int>(style.alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width() + 1));
}

double widthOf(const QString& text, const TextStyle& style)
{
    return QFontMetricsF(fontOf(style)).horizontalAdvance(text);
}

void paintRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush, const QPen& pen)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
}

void paintBadge(QPainter& painter, QPointF centre, const QString& text, const TextStyle& style, const QColor& ground)
{
    const double height = style.pixels + 6;
    QRectF area(0, 0, std::max(height, widthOf(text, style) + 12), height);
    area.moveCenter(centre);
    paintRounded(painter, area, height / 2, ground);
    paintText(painter, area, text, {style.pixels, style.colour, style.bold, Qt::AlignHCenter});
}

void paintSeal(QPainter& painter, QPointF centre, double radius, const QString& iconName, const QColor& ground,
               const QColor& ink)
{
    const QRectF seal(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    paintRounded(painter, seal, radius, ground, QPen(ink, 1));
    paintIcon(painter, seal - QMarginsF(1, 1, 1, 1) * radius * 0.3, iconName, ink);
}

QColor abilityColour()
{
    return {QRgb{0xd9a0ff}};
}

QColor abilityInk()
{
    return currentTheme() == Theme::Dark ? abilityColour() : QColor(0x7a2fb5);
}

QColor colourOfSide(int side)
{
    constexpr std::array<QRgb, 6> sides{0x2bb3ad, 0xe8804a, 0x8f7cf0, 0xd4a928, 0xe0649c, 0x5b9df0};
    return {sides.at(side)};
}

bool tableIsAnimated()
{
    return preferences().value(animationKey, true).toBool();
}

void setTableAnimated(bool animated)
{
    preferences().setValue(animationKey, animated);
}

} // namespace everzone
