#include "app/gui/table/screen/army_sheet.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/theme.h"
#include "app/render/icons.h"
#include "core/base/fill.h"

#include <QPainter>

#include <algorithm>

namespace everzone {
namespace {

constexpr int margin = 9;
constexpr int headHeight = 46;
constexpr int columnWidth = 27;

QRectF cellOf(const QRectF& line, int column)
{
    return {line.right() - (3 - column) * columnWidth, line.top(), columnWidth, line.height()};
}

} // namespace

ArmySheet::ArmySheet(QWidget* parent) : QWidget(parent)
{
    setObjectName("armySheet");
}

void ArmySheet::present(const SceneSeat& seat, QSize room)
{
    m_terms = seat.armyTerms;
    QStringList notes = seat.effects;
    if (seat.army.exists())
        m_terms.push_back({tr("Total"), seat.army});
    else
        notes.prepend(tr("With no active unit there is no army."));
    m_notes = notes.join(u'\n');

    QStringList lines;
    for (const auto& [label, values] : m_terms)
        lines << fill("%1: %2, %3, %4", label, values.attack, values.defence, values.range);
    setAccessibleName(seat.name);
    setAccessibleDescription((lines + notes).join(u'\n'));

    const QRect notesRoom(0, 0, room.width() - 2 * margin, room.height());
    const int rest =
        headHeight + margin +
        (notes.isEmpty() ? 0 : fontMetrics().boundingRect(notesRoom, Qt::TextWordWrap, m_notes).height() + 6);
    const int count = static_cast<int>(m_terms.size());
    m_lineHeight = std::clamp((room.height() - rest) / std::max(count, 1), 12, 20);
    resize(room.width(), std::min(room.height(), rest + count * m_lineHeight));
    update();
}

void ArmySheet::paintTerm(QPainter& painter, const QRectF& line, const ArmyTerm& term, bool isTotal) const
{
    if (isTotal)
        paintRounded(painter, line + QMarginsF(3, 0, 3, 0), 4, colours().raised);
    paintText(painter, line.adjusted(0, 0, -3 * columnWidth, 0), term.label, {11, colours().text, isTotal});
    for (int column = 0; column < 3; ++column) {
        const int value = term.values.*armyFigures.at(column).value;
        paintText(painter, cellOf(line, column), value == 0 && !isTotal ? QStringLiteral("·") : QString::number(value),
                  {11, value < 0 ? colours().bad : colours().text, isTotal, Qt::AlignHCenter});
    }
}

void ArmySheet::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintRounded(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, colours().panel, QPen(colours().accent, 1));
    QRectF line(margin, 6, width() - 2 * margin, 19);
    paintText(painter, line, accessibleName(), {13, colours().text, true});
    line.translate(0, line.height());
    paintText(painter, line, tr("The army, line by line"), {11, colours().mutedText});
    for (int column = 0; column < 3; ++column)
        paintIcon(painter, cellOf(line, column) - QMarginsF(0, 2, 0, 2), armyFigures.at(column).icon,
                  armyFigures.at(column).colour);

    line = QRectF(line.left(), headHeight, line.width(), m_lineHeight);
    for (const ArmyTerm& term : m_terms) {
        paintTerm(painter, line, term, &term == &m_terms.back());
        line.translate(0, m_lineHeight);
    }
    painter.setFont(font());
    painter.setPen(abilityInk());
    painter.drawText(QRectF(line.topLeft() + QPointF(0, 6), QPointF(line.right(), height())), Qt::TextWordWrap,
                     m_notes);
}

} // namespace everzone
