#include "app/gui/cards/browser/card_model.h"

#include "app/gui/cards/browser/card_mime.h"
#include "app/gui/workspace/theme.h"
#include "app/render/colours.h"
#include "core/cards/card_words.h"
#include "core/cards/field_table.h"

#include <algorithm>

namespace everzone {
namespace {

bool hasIconForHeading(Field field)
{
    return numberMember(field) && field != Field::Owned;
}

} // namespace

CardModel::CardModel(QObject* parent) : QAbstractTableModel(parent)
{
    const Field otherName = currentLanguage() == Language::Italian ? Field::NameEn : Field::NameIt;
    m_columns = {std::nullopt};
    for (const Field field :
         fieldsFor(Listed, {Field::Code, nameField(currentLanguage()), otherName, Field::Kind, Field::Race,
                            Field::Resources, Field::Attack, Field::Defence, Field::Range, Field::Turns, Field::Terrain,
                            Field::Applies, Field::Set, Field::Owned, Field::Types, Field::Rarity}))
        m_columns << field;
}

bool CardModel::setCards(const Catalogue& catalogue, std::vector<const Card*> cards)
{
    const bool needsReset = m_ownNames != catalogue.ownFieldNames() ||
                            !std::ranges::equal(cards, m_cards, [](const Card* left, const Card* right) {
                                return left == right || left->code == right->code;
                            });
    if (needsReset)
        beginResetModel();
    m_cards = std::move(cards);
    m_catalogue = catalogue;
    m_ownNames = catalogue.ownFieldNames();
    if (needsReset)
        endResetModel();
    else
        announceAllChanged();
    return needsReset;
}

const Card* CardModel::cardAt(int row) const
{
    return row >= 0 && row < rowCount() ? m_cards[row] : nullptr;
}

int CardModel::rowOf(const QString& code) const
{
    const auto found = std::ranges::find(m_cards, m_catalogue.find(code));
    return found == m_cards.end() ? -1 : int(found - m_cards.begin());
}

std::optional<Field> CardModel::fieldAt(int column) const
{
    return column < m_columns.size() ? m_columns.value(column) : Field::Extra;
}

int CardModel::columnOf(Field field) const
{
    return int(m_columns.indexOf(field));
}

int CardModel::columnOf(const FieldKey& key) const
{
    const qsizetype own = m_ownNames.indexOf(key.ownName);
    return own < 0 ? columnOf(key.field) : int(m_columns.size() + own);
}

void CardModel::setCopiesInDeck(CopiesCounter counter)
{
    const CopiesCounter before = std::exchange(m_copiesInDeck, std::move(counter));
    if (!before || !m_copiesInDeck) {
        announceAllChanged();
        return;
    }
    // A view measures every row that is said to have changed.
    for (int row = 0; row < rowCount(); ++row) {
        if (before(*m_cards[row]) != m_copiesInDeck(*m_cards[row]))
            emit dataChanged(index(row, 0), index(row, columnCount() - 1));
    }
}

void CardModel::announceAllChanged()
{
    if (!m_cards.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int CardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_cards.size());
}

int CardModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size() + m_ownNames.size());
}

QString CardModel::textAt(const Card& card, int column) const
{
    const std::optional<Field> field = fieldAt(column);
    if (!field)
        return copiesInDeck(card) > 0 ? QString::number(copiesInDeck(card)) + u'×' : QString();
    return field == nameField(currentLanguage()) ? card.name.shown()
                                                 : shownText(card, {*field, ownNameAt(column)}).simplified();
}

QVariant CardModel::data(const QModelIndex& index, int role) const
{
    const Card* card = cardAt(index.row());
    if (!card)
        return {};
    const std::optional<Field> field = fieldAt(index.column());
    const bool isName = field == nameField(currentLanguage());
    switch (role) {
    case Qt::DisplayRole:
        return textAt(*card, index.column());
    case Qt::EditRole:
        if (field == Field::Extra)
            return card->extra.value(ownNameAt(index.column()));
        return field && !isName ? storedText(*card, *field) : card->name.shown();
    case Qt::ToolTipRole:
        return field && !numberMember(*field) ? textAt(*card, index.column()) : QVariant();
    case Qt::DecorationRole:
        return isName ? icon(idOf(card->kind),
                             card->isLocation() ? colourOf(Terrain(card->terrain.toInt())) : colourOf(card->race))
                      : QVariant();
    case Qt::TextAlignmentRole:
        return !field || numberMember(*field) ? QVariant(Qt::AlignCenter) : QVariant();
    case Qt::ForegroundRole:
        if (!field)
            return colours().accent;
        return field == Field::Code || field == Field::Set || (field == Field::Owned && card->owned == 0)
                   ? colours().mutedText
                   : QVariant();
    default:
        return {};
    }
}

QVariant CardModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const std::optional<Field> field = fieldAt(section);
    if (orientation != Qt::Horizontal)
        return {};
    const bool showsIcon = !field || hasIconForHeading(*field);
    switch (role) {
    case Qt::DisplayRole:
        return showsIcon ? QString() : headerData(section, orientation, Qt::ToolTipRole);
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return !field                                  ? tr("In the deck")
               : field == nameField(currentLanguage()) ? tr("Name")
                                                       : nameOf(FieldKey{*field, ownNameAt(section)});
    case Qt::DecorationRole:
        return showsIcon ? icon(field ? idOf(*field) : "decks") : QVariant();
    case Qt::TextAlignmentRole:
        return (showsIcon || field == Field::Owned ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter).toInt();
    default:
        return {};
    }
}

Qt::ItemFlags CardModel::flags(const QModelIndex& index) const
{
    const Card* card = cardAt(index.row());
    const std::optional<Field> field = fieldAt(index.column());
    if (!card)
        return {};
    const Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren;
    if (!m_isEditable)
        return flags | Qt::ItemIsDragEnabled;
    return field && hasField(card->kind, *field) ? flags | Qt::ItemIsEditable : flags;
}

bool CardModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    if (value == data(index, Qt::EditRole))
        return true;
    const QString code = cardAt(index.row())->code;
    if (const Field field = *fieldAt(index.column()); field == Field::Extra)
        emit ownCellEdited(code, ownNameAt(index.column()), value.toString());
    else
        emit cellEdited(code, field, value.toString());
    return true;
}

QStringList CardModel::mimeTypes() const
{
    return {cardCodesMimeType};
}

QMimeData* CardModel::mimeData(const QModelIndexList& indexes) const
{
    std::vector<const Card*> cards;
    for (const QModelIndex& index : indexes) {
        if (index.column() == columnOf(nameField(currentLanguage())))
            cards.push_back(cardAt(index.row()));
    }
    return mimeDataOfCards(cards);
}

} // namespace everzone
