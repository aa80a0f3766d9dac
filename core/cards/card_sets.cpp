#include "core/cards/card_sets.h"

#include "core/base/fill.h"
#include "core/cards/card_entry.h"
#include "core/cards/folding.h"
#include "core/cards/starter_set.h"

#include <QCoreApplication>
#include <QHash>

#include <algorithm>

namespace everzone {
namespace {

struct CardSets {
    Q_DECLARE_TR_FUNCTIONS(CardSets)
};

} // namespace

const CardSet* findSet(const Catalogue& catalogue, const QString& name)
{
    const QList<CardSet>& sets = catalogue.sets();
    auto found = std::ranges::find(sets, name, &CardSet::name);
    if (found == sets.end())
        found = std::ranges::find(sets, fold(name), [](const CardSet& set) { return fold(set.name); });
    return found == sets.end() ? nullptr : &*found;
}

std::vector<const Card*> cardsMeantBy(QStringView name, const Catalogue& catalogue)
{
    std::vector<const Card*> cards = catalogue.named(name);
    const auto narrow = [&](auto givesWay) {
        if (!std::ranges::all_of(cards, givesWay))
            std::erase_if(cards, givesWay);
    };
    narrow([&](const Card* card) { return catalogue.isHidden(*card); });
    narrow([](const Card* card) { return isUnofficialSet(card->set); });
    return cards;
}

Result<QString> freeSetName(const Catalogue& catalogue, const QString& typed, const QString& renamed)
{
    QString name = tidyText(typed, Field::Set);
    if (name.isEmpty())
        return Error{"bad-set", CardSets::tr("A set needs a name.")};
    if (const QString fault = textFault(name, Field::Set); !fault.isEmpty())
        return Error{"bad-set", fault};
    if (const CardSet* other = findSet(catalogue, name); other && other->name != renamed)
        return Error{"name-taken", fill(CardSets::tr("There already is a set called “%1”."), other->name)};
    return name;
}

QList<Edit<Card>> editsToEmptySet(const Catalogue& catalogue, const QString& name, CardsOfRemovedSet fate)
{
    QList<Edit<Card>> edits;
    for (const Card* card : catalogue.cards()) {
        if (card->set != name)
            continue;
        Edit<Card>& edit = edits.emplace_back(Edit<Card>{*card, std::nullopt});
        if (fate == CardsOfRemovedSet::Kept)
            edit.after.emplace(*card).set.clear();
    }
    return edits;
}

QList<SetProgress> collectionProgress(const Catalogue& catalogue)
{
    QList<SetProgress> sets;
    QHash<QString, qsizetype> places;
    for (const CardSet& set : catalogue.sets() + QList{CardSet()}) {
        places.insert(set.name, sets.size());
        sets.append({set});
    }
    for (const Card* card : catalogue.cards()) {
        SetProgress& progress = sets[places.value(card->set)];
        progress.total.add(*card);
        progress.byRace[card->race].add(*card);
    }
    if (sets.last().total.cards == 0)
        sets.removeLast();
    return sets;
}

} // namespace everzone
