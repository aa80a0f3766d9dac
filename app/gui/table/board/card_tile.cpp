#include "app/gui/table/board/card_tile.h"

#include "app/gui/table/board/table_paint.h"
#include "app/render/card_face.h"
#include "app/render/colours.h"
#include "app/render/icons.h"
#include "core/cards/card_words.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include <ranges>

namespace everzone {
namespace {

struct CardTile {
    Q_DECLARE_TR_FUNCTIONS(CardTile)
};

constexpr double narrowestFace = 86;
constexpr double lineHeight = 15;

void paintCost(QPainter& painter, const QRectF& area, const SceneCard& card)
{
    paintRounded(painter, area, 4, costColour(card));
    paintText(painter, area + QMarginsF(4, 0, 4, 0), QString::number(card.cost.value_or(card.card->resources)),
              {11, darkColours().window, true, Qt::AlignHCenter});
}

/// From the right edge leftwards. Gives the width that they take.
double paintTerrains(QPainter& painter, const QRectF& area, const Card& card, double edge)
{
    QRectF mark(area.right(), area.center().y() - edge / 2, edge, edge);
    for (const Terrain terrain : allTerrains | std::views::reverse) {
        if (!card.terrain.testFlag(terrain))
            continue;
        mark.translate(-edge - 1, 0);
        paintRounded(painter, mark, 3, colourOf(terrain));
        paintIcon(painter, mark - QMarginsF(1, 1, 1, 1), idOf(terrain), darkColours().window);
    }
    return area.right() - mark.left();
}

void paintValues(QPainter& painter, const QRectF& area, const Card& card)
{
    const engine::Values values{card.attack, card.defence, card.range};
    QRectF cell(area.topLeft(), QSizeF(area.width() / 3, area.height()));
    const double iconWidth = cell.width() < 22 ? 0 : 10;
    for (const Figure& figure : armyFigures) {
        const int value = values.*figure.value;
        paintRounded(painter, cell.adjusted(0, 0, -1, 0), 3, mixed(darkColours().window, figure.colour, 0.4));
        if (iconWidth > 0)
            paintIcon(painter, {cell.left() + 1, cell.top(), iconWidth, cell.height()}, figure.icon, Qt::white);
        const QString number = (card.isUnit() || value <= 0 ? "" : "+") + QString::number(value);
        paintText(painter, cell.adjusted(iconWidth - 4, 0, 3, 0), number,
                  {number.size() > 1 ? 9 : 11, Qt::white, true, Qt::AlignHCenter});
        cell.translate(cell.width(), 0);
    }
}

/// Without it, "+1" would read the same for the army, for each of its units and for the enemy.
void paintScope(QPainter& painter, const QRectF& area, const Card& card)
{
    if (card.kind != Kind::Support || card.applies == Applies::Army)
        return;
    const QString scope = card.applies == Applies::Each ? CardTile::tr("Per unit") : CardTile::tr("Enemy");
    const TextStyle style{9, Qt::white, true, Qt::AlignHCenter};
    QRectF badge = area;
    badge.setLeft(std::max(area.left(), area.right() - widthOf(scope, style) - 4));
    paintRounded(painter, badge, 3, darkColours().window);
    paintText(painter, badge, scope, style);
}

void paintName(QPainter& painter, const QRectF& area, const QString& name)
{
    QFont font;
    font.setPixelSize(10);
    painter.setFont(font);
    painter.setPen(Qt::white);
    // A long name is narrowed before it is cut short.
    const int flags = static_cast<int>(Qt::AlignLeft | Qt::AlignTop) | Qt::TextWordWrap;
    const auto fits = [&](const QString& text, double scale) {
        const QRectF room(0, 0, area.width() / scale, area.height() + 2);
        return room.contains(painter.boundingRect(room, flags, text));
    };
    double narrowing = 1;
    while (narrowing > 0.75 && !fits(name, narrowing))
        narrowing -= 0.07;
    QString text = name;
    while (text.size() > 2 && !fits(text, narrowing))
        text = text.chopped(2) + u'…';
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(narrowing, 1);
    painter.drawText(QRectF(0, 0, area.width() / narrowing + 1, area.height() + 2), flags, text);
    painter.restore();
}

void paintGround(QPainter& painter, const QRectF& area, const Card& card, const QImage& picture)
{
    QPainterPath shape;
    shape.addRoundedRect(area, 5, 5);
    painter.save();
    painter.setClipPath(shape);
    // An emblem has its figure in the middle, so it is kept clear of the name above it and the values below.
    const bool lowersEmblem = picture.isNull() && area.height() > area.width();
    painter.fillRect(area, darkColours().window);
    paintCardArt(painter, lowersEmblem ? area.adjusted(0, area.height() * 0.3, 0, -lineHeight) : area, card, picture);
    QLinearGradient shade(area.topLeft(), area.bottomLeft());
    const double thinnest = area.width() > area.height() ? 0.8 : 0.15;
    shade.setStops({{lowersEmblem ? 0.42 : 0.35, translucent(darkColours().window, 0.85)},
                    {lowersEmblem ? 0.55 : 0.7, translucent(darkColours().window, thinnest)}});
    painter.fillRect(area, shade);
    painter.restore();
    paintRounded(painter, area.adjusted(0.5, 0.5, -0.5, -0.5), 5, Qt::NoBrush,
                 QPen(card.abilities.isEmpty() ? colourOf(card.race) : abilityColour(), 1.5));
}

} // namespace

bool suitsAFace(QSizeF size)
{
    const double tall = size.width() * cardSizeMm.height() / cardSizeMm.width();
    return size.width() >= narrowestFace && std::abs(size.height() - tall) < 4;
}

QColor costColour(const SceneCard& card)
{
    if (!card.cost)
        return {QRgb{0xf0c24b}};
    return *card.cost < card.card->resources ? darkColours().good : darkColours().bad;
}

void paintCardTile(QPainter& painter, const QRectF& area, const SceneCard& card, const QImage& picture)
{
    const Card& printed = *card.card;
    paintGround(painter, area, printed, picture);
    const QRectF inner = area - QMarginsF(3, 3, 3, 3);
    const double line = std::min(lineHeight, inner.height() / 2);
    const QRectF top(inner.topLeft(), QSizeF(inner.width(), line));
    QRectF bottom = top.translated(0, inner.height() - line);
    paintCost(painter, {top.topLeft(), QSizeF(16, line)}, card);
    if (area.height() > area.width()) {
        const double free = top.width() - 17;
        const double taken = paintTerrains(painter, top, printed, std::min(13.0, free / 3 - 1));
        if (printed.kind != Kind::Unit && free - taken >= 11)
            paintIcon(painter, {top.left() + 17, top.top(), 12, line}, idOf(printed.kind), Qt::white);
        if (!printed.abilities.isEmpty())
            paintSeal(painter, {inner.left() + 8, bottom.top() - 10}, 7, "magic", darkColours().window,
                      abilityColour());
        if (inner.height() >= 4 * lineHeight) // Otherwise it would cover the name.
            paintScope(painter, bottom.adjusted(printed.abilities.isEmpty() ? 0 : 16, -14, 0, -line - 2), printed);
        paintName(painter, inner.adjusted(0, line + 2, 0, -line), printed.name.shown());
    } else {
        paintName(painter, inner.adjusted(19, 0, 0, -line), printed.name.shown());
        bottom.setWidth(bottom.width() - paintTerrains(painter, bottom, printed, area.width() < 100 ? 9 : 12));
    }
    paintValues(painter, bottom, printed);
}

} // namespace everzone
