#include "app/gui/table/start/deck_tiles.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/card_face.h"
#include "app/render/icons.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_search.h"
#include "core/decks/legality.h"
#include "database/expansion.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <ranges>

namespace everzone {

namespace {

constexpr QSize smallestTile(370, 162);
constexpr int faceWidth = 92;
enum Role { DeckIdRole = Qt::UserRole, MatchesRole, GoldfishRole, AdviceRole };

QRect insideOf(const QRect& tile)
{
    return tile.adjusted(13, 13, -21, -21);
}

/// On up to three lines.
void paintAdvice(QPainter& painter, const QRect& area, const QString& advice)
{
    QFont font;
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setPen(colours().text);
    painter.drawText(area, Qt::TextWordWrap,
                     QFontMetrics(font).elidedText(advice, Qt::ElideRight, area.width() * 5 / 2));
}

} // namespace

class DeckTiles::Painter : public QStyledItemDelegate {
public:
    explicit Painter(DeckTiles* tiles) : QStyledItemDelegate(tiles), m_tiles(tiles) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_tiles->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        Workspace& workspace = m_tiles->m_workspace;
        const Deck* deck = workspace.deck(index.data(DeckIdRole).toLongLong());
        if (!deck)
            return;
        const Race race = raceOf(*deck, workspace.catalogue());
        const bool isCurrent = index == m_tiles->currentIndex();
        painter->save();
        QLinearGradient ground(option.rect.topLeft(), option.rect.topRight());
        ground.setStops({{0, mixed(colours().panel, colourOf(race), 0.22)}, {0.7, colours().panel}});
        paintRounded(*painter, QRectF(option.rect).adjusted(1.5, 1.5, -9.5, -9.5), 12, ground,
                     QPen(isCurrent ? colours().accent : colours().border, isCurrent && m_tiles->hasFocus() ? 2 : 1));

        const QRect inside = insideOf(option.rect);
        const QRect face(inside.topLeft(), QSize(faceWidth, inside.height()));
        if (const Card* leader = leaderOf(*deck, workspace.catalogue()))
            workspace.faces().paint(*painter, face, *leader);
        else
            paintCardBack(*painter, face);

        const auto line = [&](int top) {
            return QRect(face.right() + 14, inside.top() + top, inside.right() - face.right() - 14, 20);
        };
        const bool legal = isLegal(*deck, workspace.catalogue(), workspace.formatOf(*deck));
        paintText(*painter, line(0), deck->name, {16, colours().text, true});
        paintText(*painter, line(21), legal ? nameOf(race) : DeckTiles::tr("Not legal, but you can try it"),
                  {12, legal ? colours().mutedText : colours().warning});
        if (const QString advice = index.data(AdviceRole).toString(); !advice.isEmpty()) {
            paintAdvice(*painter, line(44).united(line(70)), advice);
        } else {
            paintText(*painter, line(47), index.data(MatchesRole).toString(), {12, colours().text});
            paintText(*painter, line(66), index.data(GoldfishRole).toString(), {12, colours().mutedText});
        }
        paintButton(*painter, m_tiles->buttonArea(index, Button::Goldfish), "goldfish", DeckTiles::tr("Goldfish"));
        paintButton(*painter, m_tiles->buttonArea(index, Button::Match), "play", DeckTiles::tr("Match…"));
        painter->restore();
    }

private:
    void paintButton(QPainter& painter, const QRect& area, const QString& iconName, const QString& text) const
    {
        const bool pointedAt = area.contains(m_tiles->viewport()->mapFromGlobal(QCursor::pos()));
        const TextStyle style{13, pointedAt ? colours().onAccent : colours().text};
        paintRounded(painter, area, 7, pointedAt ? colours().accent : colours().raised);
        const double left = area.center().x() - (widthOf(text, style) + 22) / 2;
        paintIcon(painter, QRectF(left, area.top(), 16, area.height()), iconName, style.colour);
        paintText(painter, {QPointF(left + 22, area.top()), QRectF(area).bottomRight()}, text, style);
    }

    DeckTiles* m_tiles;
};

DeckTiles::DeckTiles(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("playDecks");
    setAccessibleName(tr("Decks"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setGridSize(smallestTile);
    setUniformItemSizes(true);
    setSelectionRectVisible(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }");
    setItemDelegate(new Painter(this));
    connect(&workspace.faces(), &FaceCache::pictureArrived, viewport(), qOverload<>(&QWidget::update));
}

void DeckTiles::reload(const QHash<qint64, DeckResults>& results)
{
    const qint64 current = currentDeck();
    clear();
    // Newest first, as on the shelf.
    const QList<Deck> decks = decksInUse(m_workspace.decks(), m_workspace.catalogue());
    for (const Deck& deck : decks | std::views::reverse) {
        const DeckResults result = results.value(deck.id);
        QString matches = tr("No match finished yet");
        if (result.wins + result.draws + result.losses > 0)
            matches = fill(tr("Won %1 · drawn %2 · lost %3"), result.wins, result.draws, result.losses);
        QString goldfish;
        if (result.goldfishMatches > 0)
            goldfish = tr("%n goldfish match(es)", nullptr, result.goldfishMatches);
        if (result.fastestGoldfishWin > 0)
            goldfish += QStringLiteral(" · ") + tr("best %n turn(s)", nullptr, result.fastestGoldfishWin);
        if (!goldfish.isEmpty() && result.wins + result.draws + result.losses == 0)
            matches = tr("No match against a deck yet");

        auto* tile = new QListWidgetItem(deck.name, this);
        tile->setData(DeckIdRole, deck.id);
        tile->setData(MatchesRole, matches);
        tile->setData(GoldfishRole, goldfish);
        const QString notes = shownNotesOf(deck);
        // Until the deck has results, the first line of its notes has their place.
        if (result.wins + result.draws + result.losses + result.goldfishMatches == 0)
            tile->setData(AdviceRole, notes.section(u'\n', 0, 0));
        tile->setToolTip(notes.section(u'\n', 0, 1).left(400));
        tile->setData(Qt::AccessibleDescriptionRole, QString(matches + u'\n' + goldfish));
        if (deck.id == current || count() == 1)
            setCurrentItem(tile);
    }
}

qint64 DeckTiles::currentDeck() const
{
    return currentIndex().data(DeckIdRole).toLongLong();
}

QRect DeckTiles::buttonArea(const QModelIndex& tile, Button button) const
{
    const QRect room = insideOf(visualRect(tile)).adjusted(faceWidth + 13, 0, 0, 0);
    const int width = (room.width() - 8) / 2;
    return {button == Button::Goldfish ? room.left() : room.right() + 1 - width, room.bottom() - 31, width, 32};
}

void DeckTiles::keyPressEvent(QKeyEvent* event)
{
    if (currentDeck() != 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        emit matchRequested(currentDeck());
    else
        QListWidget::keyPressEvent(event);
}

void DeckTiles::mouseMoveEvent(QMouseEvent* event)
{
    QListWidget::mouseMoveEvent(event);
    viewport()->update();
}

void DeckTiles::mouseReleaseEvent(QMouseEvent* event)
{
    QListWidget::mouseReleaseEvent(event);
    const QModelIndex tile = indexAt(event->pos());
    if (event->button() != Qt::LeftButton || !tile.isValid() || tile != currentIndex())
        return;
    if (buttonArea(tile, Button::Goldfish).contains(event->pos()))
        emit goldfishRequested(currentDeck());
    else if (buttonArea(tile, Button::Match).contains(event->pos()))
        emit matchRequested(currentDeck());
}

void DeckTiles::resizeEvent(QResizeEvent* event)
{
    // Room for the scroll bar is always kept, or its coming and going would change the columns.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 4;
    setGridSize({std::max(room, 1) / std::max(1, room / smallestTile.width()), smallestTile.height()});
    QListWidget::resizeEvent(event);
}

} // namespace everzone
