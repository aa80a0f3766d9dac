#include "app/gui/decks/list/deck_row_delegate.h"

#include "app/gui/decks/parts/card_figures.h"
#include "app/gui/decks/parts/tile_painting.h"
#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/theme.h"
#include "app/render/card_face.h"
#include "app/render/icons.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QListView>
#include <QPainter>

namespace everzone {
namespace {

constexpr int lineHeight = 28;
constexpr int headingHeight = 30;
constexpr int stackWidth = 112;
constexpr int stackDepth = 12;
constexpr double buttonWidth = 22;
constexpr double stepperWidth = 70;

QRectF takeLeft(QRectF& room, double width)
{
    room.setLeft(room.left() + width);
    return {room.left() - width, room.top(), width, room.height()};
}

QRectF takeRight(QRectF& room, double width)
{
    room.setRight(room.right() - width);
    return {room.right(), room.top(), width, room.height()};
}

void paintSmallIcon(QPainter& painter, const QRectF& area, double edge, const QString& name, const QColor& colour)
{
    QRectF square(0, 0, edge, edge);
    square.moveCenter(area.center());
    paintIcon(painter, square.toRect(), name, colour);
}

QRectF crossOf(const QRectF& slot)
{
    return {slot.right() - buttonWidth - 3, slot.top() + 3, buttonWidth, buttonWidth};
}

void paintTerrains(QPainter& painter, QRectF area, const Card& card)
{
    const double width = area.width() / allTerrains.size();
    for (const Terrain terrain : allTerrains) {
        const QRectF place = takeLeft(area, width);
        if (card.terrain.testFlag(terrain))
            paintSmallIcon(painter, place, 14, idOf(terrain), colourOf(terrain));
    }
}

void paintHeading(QPainter& painter, const QRectF& area, const DeckRow& row)
{
    QRectF room = area.adjusted(6, 6, -6, 0);
    painter.setPen(colours().border);
    painter.drawLine(QLineF(room.bottomLeft(), room.bottomRight()).translated(0, -1.5));
    if (row.entry.line.count == 0) {
        paintLine(painter, room, DeckRowDelegate::tr("Drop cards here, or press M"), colours().mutedText, 0.85, false,
                  Qt::AlignRight);
    } else {
        paintLine(painter, takeRight(room, stepperWidth - 8), QString::number(row.entry.line.count),
                  colours().mutedText, 0.9, true, Qt::AlignHCenter);
    }
    paintLine(painter, room, row.entry.name.toUpper(), colours().mutedText, 0.82, true);
}

void paintListLine(QPainter& painter, const QRectF& area, const DeckRow& row)
{
    const Card* card = row.entry.card;
    QRectF room = area.adjusted(6, 0, -stepperWidth - 6, 0);
    const QRectF badge = takeLeft(room, 22).adjusted(0, 4, 0, -4);
    takeLeft(room, 8);
    if (card) {
        fillRounded(painter, badge, 5, mixed(colours().panel, colourOf(card->race), 0.35));
        paintLine(painter, badge, QString::number(card->resources), colours().text, 0.9, true, Qt::AlignHCenter);
        paintTerrains(painter, takeRight(room, 48), *card);
        takeRight(room, 6);
        const QString figures = figuresOf(*card);
        paintLine(painter, takeRight(room, painter.fontMetrics().horizontalAdvance(figures)), figures,
                  colours().mutedText, 0.88, false, Qt::AlignRight);
    } else {
        paintSmallIcon(painter, badge, 18, "help", colours().bad);
    }
    if (card && row.isAtFault)
        paintSmallIcon(painter, takeLeft(room, 18).translated(-2, 0), 14, "warning", colours().bad);
    const QColor ink = row.part == DeckPart::Maybe ? colours().mutedText : colours().text;
    paintLine(painter, room, row.entry.name, row.isAtFault ? colours().bad : ink);
}

void paintStepper(QPainter& painter, QRectF area, const DeckRow& row, bool isHot)
{
    const QColor ink = isHot ? colours().accent : mixed(colours().panel, colours().mutedText, 0.6);
    paintSmallIcon(painter, takeLeft(area, buttonWidth), 13, "remove", ink);
    paintSmallIcon(painter, takeRight(area, buttonWidth), 13, "add", ink);
    paintLine(painter, area.adjusted(-4, 0, 4, 0), QString::number(row.entry.line.count),
              row.isAtFault ? colours().bad : colours().text, 1, true, Qt::AlignHCenter);
}

void paintEmptySlot(QPainter& painter, const QRectF& area, const DeckRow& row, bool isHot)
{
    const QColor ink = isHot ? colours().accent : colours().mutedText;
    strokeRounded(painter, area, 8, QPen(translucent(ink, 0.7), 1, Qt::DashLine));
    paintLine(painter, area.adjusted(4, 0, -4, 0), "+ " + row.entry.name, ink, 0.92, false, Qt::AlignHCenter);
}

} // namespace

DeckRowDelegate::DeckRowDelegate(QListView* view, const DeckRowModel& model, FaceCache& faces)
    : QAbstractItemDelegate(view), m_view(view), m_model(model), m_faces(faces)
{
}

QRectF DeckRowDelegate::stepperOf(const QRectF& area, const DeckRow& row) const
{
    if (isStack(row))
        return {area.center().x() - stepperWidth / 2, area.bottom() - lineHeight, stepperWidth, lineHeight};
    return {area.right() - stepperWidth - 2, area.top(), stepperWidth, area.height()};
}

QRectF DeckRowDelegate::buttonOf(const QRect& area, const DeckRow& row, int step) const
{
    if (row.type != DeckRow::Type::Line)
        return row.entry.card && step < 0 ? crossOf(area) : QRectF();
    QRectF stepper = stepperOf(area, row);
    return step < 0 ? takeLeft(stepper, buttonWidth) : takeRight(stepper, buttonWidth);
}

QSize DeckRowDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const
{
    const DeckRow& row = m_model.rows()[index.row()];
    // A wrapping list view keeps room for a scroll bar that may yet appear.
    const int bar = m_view->verticalScrollBarPolicy() == Qt::ScrollBarAlwaysOff
                        ? 0
                        : m_view->style()->pixelMetric(QStyle::PM_ScrollBarExtent, nullptr, m_view);
    const int width = std::max(stackWidth, m_view->contentsRect().width() - bar - 2);
    if (row.type == DeckRow::Type::Slot)
        return row.slotKind == Kind::Leader ? QSize(width, leaderHeight) : QSize(width / 3, locationHeight);
    if (!isStack(row))
        return {width, row.type == DeckRow::Type::Heading ? headingHeight : lineHeight};
    const int cell = width / (width / stackWidth);
    return {cell, qRound((cell - 10) * cardSizeMm.height() / cardSizeMm.width()) + stackDepth + 4 + lineHeight};
}

void DeckRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const DeckRow& row = m_model.rows()[index.row()];
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    const bool isHot = hasFocus || option.state.testFlag(QStyle::State_MouseOver);
    const QRectF area = option.rect;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(option.font);
    if (row.type == DeckRow::Type::Heading) {
        paintHeading(*painter, area, row);
    } else if (row.type == DeckRow::Type::Slot) {
        paintSlot(*painter, area.adjusted(2, 2, -2, -2), row, isHot);
        if (row.isAtFault || hasFocus || (isSelected && row.entry.card))
            strokeRounded(*painter, area.adjusted(1, 1, -1, -1), 9,
                          QPen(hasFocus || isSelected ? colours().accent : colours().bad, 2));
    } else {
        if (isSelected || isHot)
            fillRounded(*painter, area, 6,
                        isSelected ? mixed(colours().panel, colours().accent, 0.2) : colours().raised);
        if (hasFocus)
            strokeRounded(*painter, area, 6, QPen(colours().accent, 1));
        if (isStack(row))
            paintStack(*painter, area, row);
        else
            paintListLine(*painter, area, row);
        paintStepper(*painter, stepperOf(area, row), row, isHot);
    }
    painter->restore();
}

void DeckRowDelegate::paintStack(QPainter& painter, const QRectF& area, const DeckRow& row) const
{
    constexpr int edgesShown = 3;
    const QRectF face = area.adjusted(5, stackDepth + 4, -5, -lineHeight);
    const Card& card = *row.entry.card;
    for (int behind = card.isLocation() ? 0 : std::min(edgesShown, row.entry.line.count - 1); behind > 0; --behind) {
        const QRectF edge = face.adjusted(2 * behind, -behind * double(stackDepth) / edgesShown, -2 * behind, -20);
        fillRounded(painter, edge, 6, mixed(colourOf(card.race), shadeOnArt, 0.18 * behind));
        strokeRounded(painter, edge, 6, QPen(colours().panel, 1));
    }
    painter.setOpacity(row.part == DeckPart::Maybe ? 0.6 : 1);
    m_faces.paint(painter, face, card);
    painter.setOpacity(1);
    if (row.isAtFault)
        paintSmallIcon(painter, {area.left(), face.bottom(), buttonWidth, lineHeight}, 14, "warning", colours().bad);
}

void DeckRowDelegate::paintSlot(QPainter& painter, const QRectF& area, const DeckRow& row, bool isHot) const
{
    const Card* card = row.entry.card;
    if (!card) {
        paintEmptySlot(painter, area, row, isHot);
        return;
    }
    const bool isLeader = card->kind == Kind::Leader;
    if (isLeader) {
        // The emblem is in the middle of the art, so the art keeps clear of the name.
        fillRounded(painter, area, 8, mixed(shadeOnArt, colourOf(card->race), 0.16));
        paintShadedArt(painter, area.adjusted(area.width() - 2 * area.height(), 0, 0, 0), *card, m_faces, {-2, 0},
                       {0.2, 0});
    } else {
        paintShadedArt(painter, area, *card, m_faces, {0, 0.9}, {0, -0.7});
    }
    const QRectF room = area.adjusted(isLeader ? 12 : 7, 4, isLeader ? -2 * area.height() : -5, -4);
    const QRectF upper(room.topLeft(), QSizeF(room.width(), room.height() / 2));
    QRectF lower = upper.translated(0, upper.height());
    const QColor muted = translucent(inkOnArt, 0.8);
    if (isLeader) {
        paintLine(painter, upper, row.entry.name, inkOnArt, 1.08, true);
        paintSmallIcon(painter, takeLeft(lower, 20).translated(-3, 0), 14, "leader", muted);
        paintLine(painter, lower, QStringList{nameOf(card->race), figuresOf(*card), nameOf(card->terrain)}.join(" · "),
                  muted, 0.88);
    } else {
        paintLine(painter, upper, row.entry.name, inkOnArt, 0.86, true);
        paintSmallIcon(painter, takeLeft(lower, 14), 14, idsOf(card->terrain).value(0), inkOnArt);
        takeLeft(lower, 8);
        for (const auto& [name, value] : {std::pair{"resources", card->resources}, {"turns", card->turns}}) {
            paintSmallIcon(painter, takeLeft(lower, 15), 12, name, muted);
            paintLine(painter, takeLeft(lower, 20), QString::number(value), muted, 0.86);
        }
    }
    if (isHot) {
        fillRounded(painter, crossOf(area).adjusted(2, 0, 0, -2), buttonWidth / 2, shadeOnArt);
        paintSmallIcon(painter, crossOf(area).adjusted(2, 0, 0, -2), 12, "close", inkOnArt);
    }
}

} // namespace everzone
