#include "app/gui/packs/pack_card_list.h"

#include "app/gui/workspace/theme.h"

namespace everzone {
namespace {

using Standing = PackCard::Standing;

QColor colourOf(Standing standing)
{
    switch (standing) {
    case Standing::Conflict:
    case Standing::Edited:
    case Standing::Own:
        return colours().warning;
    case Standing::Changed:
        return colours().accent;
    case Standing::New:
        return colours().good;
    case Standing::Same:
        break;
    }
    return colours().mutedText;
}

} // namespace

int PackCardList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_plan.cards().size());
}

QVariant PackCardList::data(const QModelIndex& index, int role) const
{
    const PackCard& card = m_plan.cards()[index.row()];
    if (role == Qt::ForegroundRole && index.column() == Outcome)
        return colourOf(card.standing);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    return index.column() == Code   ? card.given->code
           : index.column() == Name ? card.given->name.shown()
                                    : outcomeOf(card);
}

QVariant PackCardList::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    return role == Qt::DisplayRole ? QStringList{tr("Code"), tr("Card"), tr("What happens")}.value(section)
                                   : QVariant();
}

void PackCardList::followChoices()
{
    emit dataChanged(index(0, Outcome), index(rowCount() - 1, Outcome));
}

QString PackCardList::outcomeOf(const PackCard& card)
{
    if (card.standing == Standing::New)
        return tr("New card");
    if (card.standing == Standing::Same)
        return tr("No change");
    if (card.choice == ConflictChoice::Skip)
        return tr("Yours stays");
    if (card.choice == ConflictChoice::KeepBoth)
        return tr("Added beside yours");
    return card.standing == Standing::Changed ? tr("Is updated") : tr("Replaces yours");
}

} // namespace everzone
