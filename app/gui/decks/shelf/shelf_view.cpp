#include "app/gui/decks/shelf/shelf_view.h"

#include "app/gui/decks/parts/tile_painting.h"
#include "app/gui/decks/shelf/shelf_tile.h"
#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"

#include <QApplication>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>

namespace everzone {
namespace {

constexpr int narrowestTile = 270;
constexpr int tileHeight = 196;
constexpr int gap = 6;
constexpr int buttonEdge = 30;

constexpr std::array buttons{std::pair{ShelfView::Spot::Menu, "more"}, std::pair{ShelfView::Spot::ManyMatches, "chart"},
                             std::pair{ShelfView::Spot::Goldfish, "goldfish"}};

/// One click opens a deck, so the second half of a double click would land on whatever has taken the shelf's place.
class SecondClickGuard : public QObject {
public:
    explicit SecondClickGuard(QObject* parent) : QObject(parent)
    {
        qApp->installEventFilter(this);
        QTimer::singleShot(QApplication::doubleClickInterval(), this, &QObject::deleteLater);
    }

    bool eventFilter(QObject*, QEvent* event) override { return event->type() == QEvent::MouseButtonDblClick; }
};

} // namespace

class ShelfView::Model : public QAbstractListModel {
public:
    explicit Model(ShelfView& view) : QAbstractListModel(&view), m_workspace(view.m_workspace) {}

    const QList<qint64>& ids() const { return m_ids; }
    const Deck* deckAt(const QModelIndex& index) const { return m_workspace.deck(m_ids.value(index.row())); }

    void setIds(const QList<qint64>& ids)
    {
        beginResetModel();
        m_ids = ids;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_ids.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Deck* deck = deckAt(index);
        if (deck && role == Qt::DisplayRole)
            return deck->name;
        return deck && role == Qt::AccessibleDescriptionRole ? describeDeck(*deck, m_workspace) : QVariant();
    }

private:
    Workspace& m_workspace;
    QList<qint64> m_ids;
};

class ShelfView::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(ShelfView& view) : QAbstractItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return m_view.gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Deck* deck = m_view.m_model->deckAt(index);
        if (!deck)
            return;
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
        const QRect tile = m_view.areaOf(Spot::Tile, option.rect);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(option.font);
        paintShelfTile(*painter, tile, *deck, m_view.m_workspace, int(buttons.size()) * buttonEdge);
        for (const auto& [spot, iconName] : buttons) {
            const QRect button = m_view.areaOf(spot, option.rect);
            if (isHovered && m_view.m_hovered == spot)
                fillRounded(*painter, button, 7, colours().raised);
            icon(iconName, isHovered ? colours().accent : colours().mutedText)
                .paint(painter, button.adjusted(6, 6, -6, -6));
        }
        if (option.state.testFlag(QStyle::State_Selected))
            strokeRounded(*painter, tile, 12, QPen(colours().accent, 2));
        else
            strokeRounded(*painter, tile, 12, QPen(isHovered ? colours().mutedText : colours().border, 1));
        painter->restore();
    }

private:
    ShelfView& m_view;
};

ShelfView::ShelfView(Workspace& workspace) : m_workspace(workspace), m_model(new Model(*this))
{
    setObjectName("deck-shelf");
    setAccessibleName(tr("Your decks"));
    setModel(m_model);
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setUniformItemSizes(true);
    setResizeMode(Adjust);
    setGridSize({narrowestTile, tileHeight});
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setStyleSheet("QListView { background: transparent; border: none }");
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&workspace.faces(), &FaceCache::pictureArrived, viewport(), qOverload<>(&QWidget::update));
}

void ShelfView::setDecks(const QList<qint64>& ids)
{
    if (ids == m_model->ids()) {
        viewport()->update();
        return;
    }
    const qsizetype kept = ids.indexOf(currentDeck());
    const qsizetype row = kept >= 0 ? kept : std::min<qsizetype>(std::max(0, currentIndex().row()), ids.size() - 1);
    m_model->setIds(ids);
    setCurrentIndex(m_model->index(int(row)));
    emit currentDeckChanged();
}

qint64 ShelfView::currentDeck() const
{
    return m_model->ids().value(currentIndex().row());
}

void ShelfView::setCurrentDeck(qint64 id)
{
    if (const qsizetype row = m_model->ids().indexOf(id); row >= 0)
        setCurrentIndex(m_model->index(int(row)));
}

QRect ShelfView::areaOf(Spot spot, const QRect& cell) const
{
    const QRect tile = cell.adjusted(gap, gap, -gap, -gap);
    const auto button = std::ranges::find(buttons, spot, [](const auto& each) { return each.first; });
    if (button == buttons.end())
        return tile;
    const int fromRight = int(button - buttons.begin()) + 1;
    return {tile.right() - gap - fromRight * buttonEdge, tile.bottom() - gap - buttonEdge, buttonEdge, buttonEdge};
}

ShelfView::Spot ShelfView::spotAt(const QPoint& point) const
{
    for (const auto& [spot, iconName] : buttons) {
        if (areaOf(spot, visualRect(indexAt(point))).contains(point))
            return spot;
    }
    return Spot::Tile;
}

void ShelfView::resizeEvent(QResizeEvent* event)
{
    const int room = contentsRect().width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, this) - 2;
    setGridSize({room / std::max(1, room / narrowestTile), tileHeight});
    QListView::resizeEvent(event);
    verticalScrollBar()->setSingleStep(tileHeight / 6);
}

void ShelfView::mouseMoveEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    viewport()->setCursor(index.isValid() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_hovered, spotAt(event->pos())) != spotAt(event->pos()))
        update(index);
    QListView::mouseMoveEvent(event);
}

void ShelfView::mouseReleaseEvent(QMouseEvent* event)
{
    QListView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || !currentIndex().isValid() || indexAt(event->pos()) != currentIndex())
        return;
    emit spotChosen(spotAt(event->pos()), event->globalPosition().toPoint());
    new SecondClickGuard(this);
}

void ShelfView::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        emit spotChosen(Spot::Tile, {});
    else
        QListView::keyPressEvent(event);
}

void ShelfView::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() == QContextMenuEvent::Keyboard || indexAt(event->pos()).isValid())
        emit spotChosen(Spot::Menu, event->globalPos());
}

bool ShelfView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Deck* deck = m_model->deckAt(indexAt(help->pos()));
    const std::array texts{deck ? describeDeck(*deck, m_workspace) : QString(), tr("Play a goldfish match"),
                           tr("Run many goldfish matches"), tr("More")};
    QToolTip::showText(help->globalPos(), deck ? texts[int(spotAt(help->pos()))] : QString(), this);
    return true;
}

void ShelfView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    emit currentDeckChanged();
}

} // namespace everzone
