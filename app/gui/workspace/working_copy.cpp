#include "app/gui/workspace/working_copy.h"

#include "database/deck_store.h"

#include <QSet>

#include <algorithm>

namespace everzone {
namespace {

bool changesIdentity(const Edit<Card>& edit)
{
    return !edit.before || !edit.after || edit.before->code != edit.after->code;
}

bool isRenaming(const Edit<CardSet>& edit)
{
    return edit.before && edit.after && edit.before->name != edit.after->name;
}

template <typename T>
Status assign(T& target, Result<T> loaded)
{
    RETURN_IF_ERROR(loaded);
    target = *std::move(loaded);
    return {};
}

void placeDeck(QList<Deck>& decks, qint64 id, const std::optional<Deck>& deck)
{
    auto place = std::ranges::lower_bound(decks, id, {}, &Deck::id);
    if (place != decks.end() && place->id == id)
        place = decks.erase(place);
    if (deck)
        decks.insert(place, *deck);
}

Status reloadDeck(QList<Deck>& decks, Library& library, qint64 id)
{
    const auto stored = loadDeck(library.connection(), id);
    RETURN_IF_ERROR(stored);
    placeDeck(decks, id, *stored);
    return {};
}

void takeSettings(QHash<QString, QString>& settings, const Change& change)
{
    for (const auto& [before, after] : change.settings)
        settings.insert(after ? after->key : before->key, after ? after->value : QString());
}

} // namespace

bool touchesOtherDecks(const Change& change)
{
    return !change.formats.isEmpty() || std::ranges::any_of(change.cards, changesIdentity) ||
           std::ranges::any_of(change.sets, isRenaming);
}

bool isForeseeable(const Change& change)
{
    const auto losesCode = [](const Edit<Card>& edit) { return edit.before && changesIdentity(edit); };
    return change.formats.isEmpty() && change.tournaments.isEmpty() && change.registrations.isEmpty() &&
           change.competitions.isEmpty() && std::ranges::none_of(change.cards, losesCode) &&
           std::ranges::none_of(change.sets, isRenaming);
}

Result<WorkingCopy> WorkingCopy::load(Library& library)
{
    WorkingCopy copy;
    RETURN_IF_ERROR(library.connection().read([&]() -> Status {
        RETURN_IF_ERROR(assign(copy.catalogue, library.catalogue()));
        RETURN_IF_ERROR(assign(copy.decks, library.decks()));
        RETURN_IF_ERROR(assign(copy.settings, library.settings()));
        return assign(copy.formats, library.formats());
    }));
    return copy;
}

Status WorkingCopy::absorb(Library& library, const Change& change)
{
    if (std::ranges::any_of(change.sets, isRenaming))
        return assign(*this, load(library));
    takeSettings(settings, change);
    if (!change.cards.isEmpty() || !change.sets.isEmpty()) {
        const auto sets = library.sets();
        RETURN_IF_ERROR(sets);
        catalogue = catalogue.edited(change.cards, *sets);
    }
    if (touchesOtherDecks(change)) {
        RETURN_IF_ERROR(assign(formats, library.formats()));
        return assign(decks, library.decks());
    }
    for (const auto& [before, after] : change.decks)
        RETURN_IF_ERROR(reloadDeck(decks, library, after ? after->id : before->id));
    return {};
}

void WorkingCopy::foresee(const Change& change)
{
    takeSettings(settings, change);
    if (!change.cards.isEmpty() || !change.sets.isEmpty()) {
        QList<CardSet> sets = catalogue.sets();
        for (const Edit<CardSet>& edit : change.sets) {
            const auto place = std::ranges::find(sets, (edit.after ? edit.after : edit.before)->name, &CardSet::name);
            const auto next = place == sets.end() ? place : sets.erase(place);
            if (edit.after)
                sets.insert(next, *edit.after);
        }
        catalogue = catalogue.edited(change.cards, sets);
    }
    for (const auto& [before, after] : change.decks)
        placeDeck(decks, after ? after->id : before->id, after);
}

void WorkingCopy::addNewSets(Change& change) const
{
    QSet<QString> known{QString()};
    for (const CardSet& set : catalogue.sets())
        known.insert(set.name);
    for (const Edit<CardSet>& edit : std::as_const(change.sets))
        known.insert(edit.after ? edit.after->name : QString());
    for (const Edit<Card>& edit : std::as_const(change.cards)) {
        if (edit.after && !known.contains(edit.after->set)) {
            known.insert(edit.after->set);
            change.sets.append({std::nullopt, CardSet{edit.after->set}});
        }
    }
}

} // namespace everzone
