#include "core/cards/card_edits.h"

#include "core/base/fill.h"
#include "core/cards/card_sets.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/collector/card_types.h"
#include "core/cards/collector/own_fields.h"

#include <QCoreApplication>
#include <QSet>

#include <algorithm>
#include <functional>

namespace everzone {
namespace {

struct CardEditing {
    Q_DECLARE_TR_FUNCTIONS(CardEditing)
};

/// What only the catalogue can tell: the code must be free, and a set keeps its known spelling.
EnteredCard checkedAgainst(const Catalogue& catalogue, EnteredCard entered, const Card* stored)
{
    Card& card = entered.card;
    if (!stored || card.set != stored->set) {
        if (const CardSet* set = findSet(catalogue, card.set))
            card.set = set->name;
    }
    const bool keepsCode = stored && compareCodes(stored->code, card.code) == 0;
    if (const Card* other = keepsCode ? nullptr : catalogue.find(card.code))
        entered.faults.prepend({Field::Code, fill(CardEditing::tr("%1 already has this code."), other->name.shown())});
    else if (card.code.isEmpty() && !std::ranges::count(entered.faults, Field::Code, &FieldFault::field))
        entered.faults.prepend({Field::Code, CardEditing::tr("A card needs a code.")});
    return entered;
}

Result<CardEdits> editEach(const Catalogue& catalogue, const std::vector<const Card*>& cards,
                           const std::function<CardEntry(qsizetype)>& entryFor)
{
    CardEdits edits;
    QSet<QString> newCodes;
    for (qsizetype at = 0; at < std::ssize(cards); ++at) {
        const Card& card = *cards[at];
        const CardEntry entry = entryFor(at);
        EnteredCard entered = checkedAgainst(catalogue, enterCard(entry, &card), &card);
        if (entered.card.code != card.code) {
            if (newCodes.contains(entered.card.code.toCaseFolded()))
                entered.faults.append({Field::Code, CardEditing::tr("Two cards can't have the same code.")});
            newCodes.insert(entered.card.code.toCaseFolded());
        }
        if (!entered.faults.isEmpty()) {
            const auto& [field, message, ownName] = entered.faults.first();
            const QString place = fill("%1, %2", card.name.shown(), nameOf(FieldKey{field, ownName}));
            return Error{"bad-value", message,
                         entry.fills(field) ? fill("%1 “%2”", place, entry[field]->left(60)) : place};
        }
        if (entered.card != card)
            edits.append({card, std::move(entered.card)});
    }
    return edits;
}

QString shortValue(const Card& card, const FieldKey& field)
{
    constexpr int longest = 60;
    const QString text = shownText(card, field).simplified();
    return text.isEmpty() ? QString(u'–') : text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

EnteredCard enterWholeCard(const Catalogue& catalogue, const CardEntry& entry, const Card* replaced)
{
    return checkedAgainst(catalogue, enterCard(entry), replaced);
}

Result<CardEdits> editCards(const Catalogue& catalogue, const std::vector<const Card*>& cards, const CardEntry& entry)
{
    const auto newKind = kindFromWords(entry[Field::Kind].value_or(QString()));
    return editEach(catalogue, cards, [&](qsizetype at) {
        CardEntry own = entry;
        for (const Field field : cardFields) {
            if (!hasField(newKind.value_or(cards[at]->kind), field))
                own[field].reset();
        }
        if (own[Field::Types])
            own[Field::Types] = withTypesChanged(cards[at]->types, *own[Field::Types]);
        return own;
    });
}

Result<CardEdits> editCells(const Catalogue& catalogue, const std::vector<const Card*>& cards,
                            const QList<Field>& fields, const QList<QStringList>& cells)
{
    return editEach(catalogue, cards, [&](qsizetype at) {
        CardEntry entry;
        // With both names given, one of them can be cleared.
        entry[Field::NameIt] = cards[at]->name.it;
        entry[Field::NameEn] = cards[at]->name.en;
        for (qsizetype column = 0; column < fields.size(); ++column)
            entry[fields[column]] = cells[at].value(column);
        return entry;
    });
}

CardEdits addOwnedCopies(const std::vector<const Card*>& cards, int copies)
{
    CardEdits edits;
    for (const Card* card : cards) {
        const auto [lowest, highest] = boundsOf(card->kind, Field::Owned);
        Card after = *card;
        after.owned = std::clamp(card->owned + copies, lowest, highest);
        if (after.owned != card->owned)
            edits.append({*card, std::move(after)});
    }
    return edits;
}

bool differsIn(Field field, const Card& one, const Card& other)
{
    // Writing sentences takes far longer than comparing what they say.
    return field == Field::Abilities ? one.abilities != other.abilities
                                     : storedText(one, field) != storedText(other, field);
}

QString describeChanges(const Card& before, const Card& after)
{
    QStringList changes;
    const auto add = [&](const FieldKey& key) {
        changes << fill("%1: %2 → %3", nameOf(key), shortValue(before, key), shortValue(after, key));
    };
    for (const Field field : cardFields) {
        if (differsIn(field, before, after))
            add({field});
    }
    for (const QString& name : ownFieldsOf({&before, &after})) {
        if (before.extra.value(name) != after.extra.value(name))
            add({Field::Extra, name});
    }
    return changes.join("; ");
}

} // namespace everzone
