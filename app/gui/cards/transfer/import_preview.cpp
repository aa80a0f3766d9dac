#include "app/gui/cards/transfer/import_preview.h"

#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"

#include <algorithm>
#include <numeric>

namespace everzone {
namespace {

QString describe(const Card& card)
{
    QStringList parts;
    for (const Field field : {Field::Kind, Field::Race, Field::Terrain, Field::Resources, Field::Attack, Field::Defence,
                              Field::Range, Field::Turns, Field::Owned, Field::Set}) {
        if (const QString text = shownText(card, field); !text.isEmpty())
            parts << (numberMember(field) ? fill("%1 %2", nameOf(field), text) : text);
    }
    if (!card.picture.isEmpty())
        parts << nameOf(Field::Picture);
    return parts.join(" · ");
}

} // namespace

void ImportPreview::setPlan(ImportPlan plan)
{
    beginResetModel();
    m_plan = std::move(plan);
    m_editOrder.resize(m_plan.edits.size());
    std::iota(m_editOrder.begin(), m_editOrder.end(), 0);
    std::ranges::stable_partition(m_editOrder, [this](qsizetype at) { return m_plan.edits.at(at).before.has_value(); });
    endResetModel();
}

const ImportConflict* ImportPreview::conflictAt(int row) const
{
    const qsizetype at = row - m_plan.faults.size();
    return at >= 0 && at < m_plan.conflicts.size() ? &m_plan.conflicts[at] : nullptr;
}

std::optional<CellAddress> ImportPreview::addressAt(int row) const
{
    if (const ImportConflict* conflict = conflictAt(row))
        return conflict->address;
    return row >= 0 && row < m_plan.faultAddresses.size() ? std::optional(m_plan.faultAddresses[row]) : std::nullopt;
}

int ImportPreview::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_plan.faults.size() + m_plan.conflicts.size() + m_plan.edits.size());
}

int ImportPreview::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ImportPreview::data(const QModelIndex& index, int role) const
{
    if (const ImportConflict* conflict = conflictAt(index.row())) {
        if (role == Qt::DecorationRole && index.column() == Subject)
            return icon("warning", colours().warning);
        if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || index.column() == Outcome)
            return {};
        return index.column() == Subject ? fill(tr("Code in use, %1"), conflict->place) : conflict->description();
    }
    const bool isFault = index.row() < m_plan.faults.size();
    const Edit<Card>* edit =
        isFault ? nullptr : &m_plan.edits[m_editOrder[index.row() - m_plan.faults.size() - m_plan.conflicts.size()]];
    if (role == Qt::DecorationRole && index.column() == Outcome)
        return isFault        ? icon("error", colours().bad)
               : edit->before ? icon("edit", colours().warning)
                              : icon("add", colours().good);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    if (index.column() == Outcome)
        return isFault ? tr("Wrong") : edit->before ? tr("Changed") : tr("New");
    if (isFault)
        return index.column() == Subject ? m_plan.faults[index.row()].place : m_plan.faults[index.row()].message;
    if (index.column() == Subject)
        return fill("%1 (%2)", edit->after->name.shown(), edit->after->code);
    return edit->before ? describeImported(*edit->before, *edit->after) : describe(*edit->after);
}

QVariant ImportPreview::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Outcome ? tr("Outcome") : section == Subject ? tr("Card or row") : tr("Details");
}

} // namespace everzone
