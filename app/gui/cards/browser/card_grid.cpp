#include "app/gui/cards/browser/card_grid.h"

#include "app/gui/cards/browser/card_model.h"
#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/theme.h"
#include "app/render/card_face.h"
#include "app/render/icons.h"
#include "core/base/fill.h"

#include <QDrag>
#include <QHoverEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace everzone {
namespace {

constexpr int margin = 4;
constexpr int padding = 6;
constexpr int footerHeight = 24;

QRect faceRect(const QRect& tile)
{
    return tile.adjusted(padding, padding, -padding, -padding - footerHeight);
}

QRect footerRect(const QRect& tile)
{
    return {tile.left() + padding, tile.bottom() - footerHeight - 2, tile.width() - 2 * padding, footerHeight};
}

QRect buttonRect(const QRect& tile, int copies)
{
    const QRect footer = footerRect(tile);
    return {copies < 0 ? footer.left() : footer.right() + 1 - footerHeight, footer.top(), footerHeight, footerHeight};
}

void paintBadge(QPainter& painter, const QRect& face, int copies)
{
    QFont font = painter.font();
    font.setBold(true);
    const QString text = QString::number(copies) + u'×';
    QRect badge(0, 0, QFontMetrics(font).horizontalAdvance(text) + 16, 26);
    badge.moveCenter({face.right() - badge.width() / 2 + 2, face.center().y()});
    painter.save();
    painter.setFont(font);
    painter.setPen(QPen(colours().panel, 2));
    painter.setBrush(colours().accent);
    painter.drawRoundedRect(badge, 13, 13);
    painter.setPen(colours().onAccent);
    painter.drawText(badge, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace

CardGrid::CardGrid(CardModel& model, FaceCache& faces, QWidget* parent)
    : QAbstractItemView(parent), m_model(model), m_faces(faces)
{
    setModel(&model);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the tiles' size with each search.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&faces, &FaceCache::pictureArrived, viewport(), qOverload<>(&QWidget::update));
    connect(&model, &CardModel::modelReset, this, &CardGrid::updateGeometries);
}

void CardGrid::setFaceWidth(int pixels)
{
    m_faceWidth = std::clamp(pixels, 100, 340);
    updateGeometries();
    scrollTo(currentIndex());
    viewport()->update();
}

int CardGrid::columnCount() const
{
    return std::max(1, (viewport()->width() - 2 * margin) / (m_faceWidth + 2 * padding));
}

QSize CardGrid::tileSize() const
{
    const int width = std::max(4 * padding, (viewport()->width() - 2 * margin) / columnCount());
    return {width,
            qRound((width - 2 * padding) * cardSizeMm.height() / cardSizeMm.width()) + 2 * padding + footerHeight};
}

QRect CardGrid::tileRect(int row) const
{
    const QSize size = tileSize();
    return {QPoint(margin + row % columnCount() * size.width(),
                   margin + row / columnCount() * size.height() - verticalOffset()),
            size};
}

int CardGrid::rowAt(const QPoint& point) const
{
    const QSize size = tileSize();
    const int line = std::max(0, point.y() + verticalOffset() - margin) / size.height();
    return line * columnCount() + std::clamp((point.x() - margin) / size.width(), 0, columnCount() - 1);
}

QModelIndex CardGrid::indexOfRow(int row) const
{
    return m_model.index(row, m_model.columnOf(nameField(currentLanguage())));
}

QRect CardGrid::visualRect(const QModelIndex& index) const
{
    return index.isValid() ? tileRect(index.row()) : QRect();
}

QModelIndex CardGrid::indexAt(const QPoint& point) const
{
    return indexOfRow(rowAt(point));
}

int CardGrid::verticalOffset() const
{
    return verticalScrollBar()->value();
}

void CardGrid::scrollTo(const QModelIndex& index, ScrollHint)
{
    if (!index.isValid())
        return;
    const QRect tile = tileRect(index.row()).adjusted(0, -margin, 0, margin);
    const int below = std::max(0, tile.bottom() + 1 - viewport()->height());
    verticalScrollBar()->setValue(verticalOffset() + std::min(tile.top(), below));
}

QModelIndex CardGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers)
{
    const int last = m_model.rowCount() - 1;
    const int row = std::max(0, currentIndex().row());
    const int page = std::max(1, viewport()->height() / tileSize().height()) * columnCount();
    const auto moved = [&](int step) { return indexOfRow(std::max(0, std::min(row + step, last))); };
    switch (action) {
    case MoveLeft:
    case MovePrevious:
        return moved(-1);
    case MoveRight:
    case MoveNext:
        return moved(1);
    case MoveUp:
        return moved(row >= columnCount() ? -columnCount() : 0);
    case MoveDown:
        return moved(row / columnCount() < last / columnCount() ? columnCount() : 0);
    case MovePageUp:
        return moved(-page);
    case MovePageDown:
        return moved(page);
    case MoveHome:
        return moved(-row);
    default:
        return moved(last);
    }
}

void CardGrid::setSelection(const QRect& area, QItemSelectionModel::SelectionFlags command)
{
    // The area runs from where the selecting began to where it is now, and takes all between in reading order.
    const int last = m_model.rowCount() - 1;
    const int from = std::min(rowAt(area.topLeft()), rowAt(area.bottomRight()));
    const int to = std::min(last, std::max(rowAt(area.topLeft()), rowAt(area.bottomRight())));
    selectionModel()->select(from <= last ? QItemSelection(indexOfRow(from), indexOfRow(to)) : QItemSelection(),
                             command);
}

/// The base class would ask for the place of every changed cell.
void CardGrid::dataChanged(const QModelIndex&, const QModelIndex&, const QList<int>&)
{
    viewport()->update();
}

void CardGrid::updateGeometries()
{
    const int lines = (m_model.rowCount() + columnCount() - 1) / columnCount();
    verticalScrollBar()->setRange(0, std::max(0, lines * tileSize().height() + 2 * margin - viewport()->height()));
    verticalScrollBar()->setSingleStep(40);
    verticalScrollBar()->setPageStep(viewport()->height());
    QAbstractItemView::updateGeometries();
}

void CardGrid::startDrag(Qt::DropActions)
{
    const Card* card = m_model.cardAt(currentIndex().row());
    if (!card)
        return;
    const QRectF area(QPointF(), faceSize(*card, 90));
    QPixmap face((area.size() * devicePixelRatio()).toSize());
    face.setDevicePixelRatio(devicePixelRatio());
    face.fill(Qt::transparent);
    QPainter painter(&face);
    m_faces.paint(painter, area, *card);
    painter.end();
    auto* drag = new QDrag(this);
    drag->setMimeData(m_model.mimeData(selectedIndexes()));
    drag->setPixmap(face);
    drag->setHotSpot(area.center().toPoint());
    drag->exec(Qt::CopyAction);
}

void CardGrid::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const int last = std::min(m_model.rowCount() - 1, rowAt(event->rect().bottomRight()));
    for (int row = rowAt(event->rect().topLeft()); row <= last; ++row) {
        if (tileRect(row).intersects(event->rect()))
            paintTile(painter, row);
    }
}

void CardGrid::paintTile(QPainter& painter, int row)
{
    const Card& card = *m_model.cardAt(row);
    const QRect tile = tileRect(row);
    const bool isCurrent = row == currentIndex().row();
    const bool isSelected = selectionModel()->isSelected(indexOfRow(row));
    if (isSelected || isCurrent || row == m_hoveredRow) {
        const bool hasRing = isCurrent && hasFocus();
        painter.setPen(hasRing || isSelected ? QPen(colours().accent, hasRing ? 2 : 1) : QPen(Qt::NoPen));
        painter.setBrush(isSelected ? mixed(colours().panel, colours().accent, 0.2) : colours().raised);
        painter.drawRoundedRect(QRectF(tile).adjusted(1.5, 1.5, -1.5, -1.5), 10, 10);
    }
    m_faces.paint(painter, faceRect(tile), card);
    if (const int copies = m_model.copiesInDeck(card); copies > 0)
        paintBadge(painter, faceRect(tile), copies);
    paintFooter(painter, row, row == m_hoveredRow);
}

void CardGrid::paintFooter(QPainter& painter, int row, bool showsButtons) const
{
    const Card& card = *m_model.cardAt(row);
    const QRect tile = tileRect(row);
    const QRect footer = footerRect(tile).adjusted(3, 0, -3, 0);
    if (showsButtons) {
        for (const int copies : {-1, 1}) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours().accent);
            painter.drawEllipse(buttonRect(tile, copies).adjusted(2, 2, -2, -2));
            paintIcon(painter, buttonRect(tile, copies).adjusted(5, 5, -5, -5), copies < 0 ? "remove" : "add",
                      colours().onAccent);
        }
        painter.setPen(colours().text);
        painter.drawText(footer, Qt::AlignCenter,
                         m_model.countsDeck() ? QString::number(m_model.copiesInDeck(card))
                         : card.owned > 0     ? fill(tr("Own %1"), card.owned)
                                              : tr("Not owned"));
        return;
    }
    const QString owned = card.owned > 0 ? fill(tr("Own %1"), card.owned) : QString();
    const int codeWidth = footer.width() - fontMetrics().horizontalAdvance(owned) - padding;
    painter.setPen(colours().mutedText);
    painter.drawText(footer, Qt::AlignLeft | Qt::AlignVCenter,
                     fontMetrics().elidedText(card.code, Qt::ElideLeft, codeWidth));
    painter.setPen(colours().good);
    painter.drawText(footer, Qt::AlignRight | Qt::AlignVCenter, owned);
}

bool CardGrid::pressCopiesButton(const QPoint& point)
{
    const QModelIndex index = indexAt(point);
    for (const int copies : {-1, 1}) {
        if (index.isValid() && buttonRect(tileRect(index.row()), copies).contains(point)) {
            selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
            emit copiesRequested(copies);
            return true;
        }
    }
    return false;
}

void CardGrid::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !pressCopiesButton(event->position().toPoint()))
        QAbstractItemView::mousePressEvent(event);
}

void CardGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !pressCopiesButton(event->position().toPoint()))
        QAbstractItemView::mouseDoubleClickEvent(event);
}

bool CardGrid::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::HoverEnter || event->type() == QEvent::HoverMove ||
        event->type() == QEvent::HoverLeave) {
        const int row =
            event->type() == QEvent::HoverLeave ? -1 : rowAt(static_cast<QHoverEvent*>(event)->position().toPoint());
        if (std::exchange(m_hoveredRow, row) != row)
            viewport()->update();
    }
    return QAbstractItemView::viewportEvent(event);
}

} // namespace everzone
