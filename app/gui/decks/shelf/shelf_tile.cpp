#include "app/gui/decks/shelf/shelf_tile.h"

#include "app/gui/decks/parts/tile_painting.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/cards/card_words.h"
#include "core/decks/legality.h"

#include <QCoreApplication>
#include <QPainter>

namespace everzone {
namespace {

struct ShelfTile {
    Q_DECLARE_TR_FUNCTIONS(ShelfTile)
};

constexpr double artHeight = 114;
constexpr double padding = 12;

void paintArt(QPainter& painter, const QRectF& art, const Deck& deck, Workspace& workspace)
{
    const Race race = raceOf(deck, workspace.catalogue());
    const Card* leader = leaderOf(deck, workspace.catalogue());
    if (leader) {
        paintShadedArt(painter, art, *leader, workspace.faces(), {0, 0.85}, {0, 0.25});
    } else {
        fillRounded(painter, art, 8, mixed(shadeOnArt, colourOf(race), 0.2));
        icon(race == Race::None ? "decks" : idOf(race), colourOf(race))
            .paint(&painter, QRectF(art.center().x() - 24, art.top() + 12, 48, 48).toRect());
    }
    const QRectF caption(art.left() + 10, art.bottom() - 48, art.width() - 20, 24);
    paintLine(painter, caption, deck.name, inkOnArt, 1.22, true);
    paintLine(painter, caption.translated(0, 20), leader ? leader->name.shown() : ShelfTile::tr("No leader yet"),
              translucent(inkOnArt, 0.78), 0.9);
}

/// Gives the width taken: 0 if the pill doesn't fit.
double paintPill(QPainter& painter, const QRectF& room, const QString& text, const QColor& colour,
                 const QString& iconName)
{
    constexpr double iconWidth = 18;
    const double width = std::min(room.width(), iconWidth + 16 + 0.92 * painter.fontMetrics().horizontalAdvance(text));
    if (width < 3 * iconWidth)
        return 0;
    const QRectF pill(room.left(), room.center().y() - 11, width, 22);
    fillRounded(painter, pill, 11, mixed(colours().panel, colour, 0.16));
    icon(iconName, colour).paint(&painter, QRectF(pill.left() + 7, pill.top() + 4, 14, 14).toRect());
    paintLine(painter, pill.adjusted(7 + iconWidth, 0, -3, 0), text, colour, 0.88);
    return width + 5;
}

} // namespace

void paintShelfTile(QPainter& painter, const QRectF& tile, const Deck& deck, Workspace& workspace, int buttonsWidth)
{
    const Catalogue& catalogue = workspace.catalogue();
    const Format format = workspace.formatOf(deck);
    const Race race = raceOf(deck, catalogue);
    fillRounded(painter, tile, 12, colours().panel);
    paintArt(painter, {tile.left() + 5, tile.top() + 5, tile.width() - 10, artHeight - 5}, deck, workspace);

    QRectF facts(tile.left() + padding, tile.top() + artHeight + 6, tile.width() - 2 * padding, 24);
    QStringList words{ShelfTile::tr("%n card(s)", nullptr, deckSize(deck, catalogue, format)), format.name};
    if (race != Race::None) {
        icon(idOf(race), colourOf(race)).paint(&painter, QRectF(facts.left(), facts.top() + 3, 18, 18).toRect());
        facts.setLeft(facts.left() + 24);
        words.prepend(nameOf(race));
    }
    words.removeAll(QString());
    paintLine(painter, facts, words.join("  ·  "), colours().text);

    const QRectF verdict(tile.left() + padding - 2, tile.bottom() - 37, tile.width() - 2 * padding - buttonsWidth + 6,
                         30);
    if (isLegal(deck, catalogue, format))
        paintPill(painter, verdict, ShelfTile::tr("Legal"), colours().good, "check");
    else
        paintPill(painter, verdict, ShelfTile::tr("Not legal"), colours().bad, "error");
    QRectF tags(tile.left() + 11, tile.top() + 11, tile.width() - 22, 22);
    for (const QString& tag : deck.tags)
        tags.adjust(paintPill(painter, tags, tag, colours().text, "tag"), 0, 0, 0);
}

QString describeDeck(const Deck& deck, const Workspace& workspace)
{
    QStringList lines{deck.name};
    for (const RuleState& problem : checkLegality(deck, workspace.catalogue(), workspace.formatOf(deck)).problems())
        lines << problem.message;
    if (lines.size() == 1)
        lines << ShelfTile::tr("Legal");
    return lines.join(u'\n');
}

} // namespace everzone
