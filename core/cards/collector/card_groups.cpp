#include "core/cards/collector/card_groups.h"

#include "core/base/fill.h"
#include "core/cards/field_table.h"
#include "core/cards/natural_order.h"

#include <QCoreApplication>
#include <QHash>

namespace everzone {
namespace {

struct CardGroups {
    Q_DECLARE_TR_FUNCTIONS(CardGroups)
};

} // namespace

QList<FieldKey> groupingFields(const Catalogue& catalogue)
{
    QList<FieldKey> keys;
    for (const Field field : fieldsFor(Groups))
        keys.append({field});
    for (const QString& name : catalogue.ownFieldNames())
        keys.append({Field::Extra, name});
    return keys;
}

QString noValueTitle(const FieldKey& key)
{
    return fill(CardGroups::tr("%1: not given"), nameOf(key));
}

QList<CardGroup> groupCards(const std::vector<const Card*>& cards, const FieldKey& key)
{
    std::map<std::pair<bool, std::string>, CardGroup> groups;
    QHash<QString, CardGroup*> bySpelling;
    const auto add = [&](const Card& card, const QString& value) {
        CardGroup*& group = bySpelling[value];
        if (!group)
            group = &groups.try_emplace({value.isEmpty(), naturalKey(value)}, CardGroup{value}).first->second;
        group->count.add(card);
    };
    for (const Card* card : cards) {
        if (key.field != Field::Types || card->types.isEmpty())
            add(*card, shownText(*card, key));
        else
            for (const QString& type : card->types)
                add(*card, type);
    }
    QList<CardGroup> ordered;
    for (const auto& [place, group] : groups)
        ordered << group;
    return ordered;
}

} // namespace everzone
