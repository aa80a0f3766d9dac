#include "app/gui/decks/list/deck_view.h"

#include "app/gui/cards/browser/card_mime.h"
#include "app/gui/decks/list/deck_row_delegate.h"
#include "app/gui/decks/parts/card_peek.h"
#include "app/gui/decks/parts/deck_drag.h"
#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"

#include <QDrag>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace everzone {
namespace {

bool isSameRow(const DeckRow& left, const DeckRow& right)
{
    return left.type == right.type && left.part == right.part && isSameCard(left.entry.line, right.entry.line);
}

bool looksTheSame(const DeckRow& left, const DeckRow& right)
{
    return isSameRow(left, right) && left.entry.line == right.entry.line && left.entry.card == right.entry.card &&
           left.entry.name == right.entry.name && left.isAtFault == right.isAtFault;
}

std::vector<const Card*> draggedCards(const QMimeData& contents, const Catalogue& catalogue)
{
    std::vector<const Card*> cards;
    for (const QString& code : cardCodesIn(contents)) {
        if (const Card* card = catalogue.find(code))
            cards.push_back(card);
    }
    return cards;
}

} // namespace

DeckView::DeckView(const QString& name, const QString& accessibleName, OpenDeck& deck)
    : m_deck(deck),
      m_model(new DeckRowModel(this)),
      m_delegate(new DeckRowDelegate(this, *m_model, deck.workspace().faces()))
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(m_delegate);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(DragDrop);
    setMouseTracking(true);
    setStyleSheet("QListView { border: none; border-radius: 0 }");
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&deck.workspace().faces(), &FaceCache::pictureArrived, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
        if (!m_isOnButton && !rows()[index.row()].entry.card)
            choose(index);
    });
}

DeckView::~DeckView()
{
    delete m_peek;
}

void DeckView::setRows(QList<DeckRow> newRows)
{
    if (std::ranges::equal(rows(), newRows, looksTheSame))
        return;
    const QList<DeckRow> old = rows();
    const QModelIndexList selected = selectedIndexes();
    const int current = currentIndex().row();
    const int scrolled = verticalScrollBar()->value();
    const auto placeOf = [&](int oldRow) {
        const auto found =
            std::ranges::find_if(rows(), [&](const DeckRow& row) { return isSameRow(row, old[oldRow]); });
        if (old[oldRow].type == DeckRow::Type::Slot)
            return m_model->index(oldRow);
        return found == rows().end() ? QModelIndex() : m_model->index(int(found - rows().begin()));
    };

    m_isRefilling = true;
    m_model->setRows(std::move(newRows), m_deck.catalogue());
    doItemsLayout();
    for (const QModelIndex& index : selected)
        selectionModel()->select(placeOf(index.row()), QItemSelectionModel::Select);
    QModelIndex next = current < 0 ? QModelIndex() : placeOf(current);
    // The keyboard goes on from where a removed line was.
    for (int row = std::min(current, m_model->rowCount() - 1); hasFocus() && !next.isValid() && row >= 0; --row) {
        if (rows()[row].type != DeckRow::Type::Heading)
            selectionModel()->select(next = m_model->index(row), QItemSelectionModel::Select);
    }
    selectionModel()->setCurrentIndex(next, QItemSelectionModel::NoUpdate);
    verticalScrollBar()->setValue(scrolled);
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    m_isRefilling = false;
    peekAt({});
    emit selectionEdited();
}

void DeckView::setStacked(bool stacked)
{
    m_delegate->setStacked(stacked);
    scheduleDelayedItemsLayout();
}

DeckLines DeckView::selectedLines() const
{
    DeckLines lines;
    const DeckPart part = selectedPart();
    for (const QModelIndex& index : selectedIndexes()) {
        if (const DeckRow& row = rows()[index.row()]; row.holdsCopies() && row.part == part)
            lines << row.entry.line;
    }
    return lines;
}

DeckPart DeckView::selectedPart() const
{
    const QModelIndexList selected = selectedIndexes();
    return selected.isEmpty() ? DeckPart::Main : rows()[selected.first().row()].part;
}

bool DeckView::selectLines(const DeckLines& lines, DeckPart part)
{
    QItemSelection selection;
    for (int row = 0; row < rows().size(); ++row) {
        const auto isThisRow = [&](const DeckLine& line) { return isSameCard(line, rows()[row].entry.line); };
        if (rows()[row].holdsCopies() && rows()[row].part == part && std::ranges::any_of(lines, isThisRow))
            selection.select(m_model->index(row), m_model->index(row));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty()) {
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
    return !selection.isEmpty();
}

QPoint DeckView::buttonPosition(int row, int step) const
{
    return m_delegate->buttonOf(visualRect(m_model->index(row)), rows()[row], step).center().toPoint();
}

const DeckRow* DeckView::rowAt(const QPoint& point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() ? &rows()[index.row()] : nullptr;
}

bool DeckView::pressButtonAt(const QPoint& point)
{
    const DeckRow* row = rowAt(point);
    for (const int step : {-1, 1}) {
        if (row && m_delegate->buttonOf(visualRect(indexAt(point)), *row, step).contains(point)) {
            m_deck.change({row->entry.line}, step, row->part);
            return true;
        }
    }
    return false;
}

void DeckView::choose(const QModelIndex& index)
{
    const DeckRow row = rows().value(index.row(), {DeckRow::Type::Heading});
    if (row.type == DeckRow::Type::Slot)
        emit slotChosen(row.slotKind, row.slotTerrain);
    else if (row.type == DeckRow::Type::Line)
        emit menuWanted(viewport()->mapToGlobal(visualRect(index).bottomLeft()));
}

void DeckView::peekAt(const QModelIndex& index)
{
    const Card* card = index.isValid() ? rows()[index.row()].entry.card : nullptr;
    if (card && !m_peek)
        m_peek = new CardPeek(m_deck.workspace().faces(), window());
    if (card)
        m_peek->showCard(*card, {viewport()->mapTo(window(), QPoint(0, visualRect(index).top())),
                                 QSize(width(), visualRect(index).height())});
    else if (m_peek)
        m_peek->hide();
}

void DeckView::mousePressEvent(QMouseEvent* event)
{
    peekAt({});
    m_isOnButton = event->button() == Qt::LeftButton && pressButtonAt(event->pos());
    if (!m_isOnButton)
        QListView::mousePressEvent(event);
}

void DeckView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const DeckRow* row = rowAt(event->pos());
    if (m_isOnButton)
        pressButtonAt(event->pos());
    else if (row && row->type == DeckRow::Type::Slot)
        choose(indexAt(event->pos()));
}

void DeckView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_peek && m_peek->isVisible())
        peekAt(indexAt(event->pos()));
    if (!m_isOnButton || event->buttons() == Qt::NoButton)
        QListView::mouseMoveEvent(event);
}

void DeckView::keyPressEvent(QKeyEvent* event)
{
    const bool wasPeeking = m_peek && m_peek->isVisible();
    if (event->key() == Qt::Key_Space && event->modifiers() == Qt::NoModifier) {
        peekAt(wasPeeking ? QModelIndex() : currentIndex());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose(currentIndex());
    } else {
        QListView::keyPressEvent(event);
        peekAt(wasPeeking && event->key() != Qt::Key_Escape ? currentIndex() : QModelIndex());
    }
}

void DeckView::contextMenuEvent(QContextMenuEvent* event)
{
    if (!selectedLines().isEmpty())
        emit menuWanted(event->globalPos());
}

bool DeckView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        peekAt(indexAt(static_cast<QHelpEvent*>(event)->pos()));
        return true;
    }
    if (QList{QEvent::Leave, QEvent::Hide, QEvent::FocusOut, QEvent::Wheel}.contains(event->type()))
        peekAt({});
    return QListView::viewportEvent(event);
}

void DeckView::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (rows().isEmpty()) {
        QPainter painter(viewport());
        painter.setPen(colours().mutedText);
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
    }
}

void DeckView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QListView::selectionChanged(selected, deselected);
    if (!m_isRefilling)
        emit selectionEdited();
}

void DeckView::startDrag(Qt::DropActions)
{
    const DeckLines lines = selectedLines();
    if (lines.isEmpty())
        return;
    auto* drag = new QDrag(this);
    drag->setMimeData(new DeckDrag(lines, selectedPart()));
    drag->setPixmap(viewport()->grab(visualRect(selectedIndexes().first())));
    drag->exec(Qt::MoveAction);
}

void DeckView::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(qobject_cast<const DeckDrag*>(event->mimeData()) ||
                       !draggedCards(*event->mimeData(), m_deck.catalogue()).empty());
}

void DeckView::dragMoveEvent(QDragMoveEvent* event)
{
    QListView::dragMoveEvent(event);
    event->acceptProposedAction();
}

void DeckView::dropEvent(QDropEvent* event)
{
    const DeckRow* row = rowAt(event->position().toPoint());
    const DeckPart part = row ? row->part : DeckPart::Main;
    stopAutoScroll();
    event->acceptProposedAction();
    if (const auto* own = qobject_cast<const DeckDrag*>(event->mimeData())) {
        if (own->part() != part)
            m_deck.move(own->lines(), own->part());
        return;
    }
    const std::vector<const Card*> cards = draggedCards(*event->mimeData(), m_deck.catalogue());
    if (row && row->entry.card && row->type == DeckRow::Type::Slot && cards.size() == 1 &&
        cards[0]->kind == row->slotKind)
        m_deck.replace(row->entry.line, *cards[0]);
    else
        m_deck.add(cards, 1, part);
}

} // namespace everzone
