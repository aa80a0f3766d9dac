#include "core/decks/deck_sections.h"

#include "core/cards/card_words.h"
#include "core/cards/collector/card_groups.h"
#include "core/cards/natural_order.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>

namespace everzone {
namespace {

struct DeckSections {
    Q_DECLARE_TR_FUNCTIONS(DeckSections)
};

bool isRegrouped(const Card& card, Grouping grouping)
{
    return grouping != Grouping::Kind && (card.kind == Kind::Unit || card.kind == Kind::Support);
}

/// For the groupings by a text.
FieldKey fieldOf(Grouping grouping)
{
    return {grouping == Grouping::Types ? Field::Types : grouping == Grouping::Rarity ? Field::Rarity : Field::Artist};
}

/// A card stands once, under all of its types together, so that the counts add up.
QString groupOf(Card card, Grouping grouping)
{
    card.types.sort(Qt::CaseInsensitive);
    return shownText(card, fieldOf(grouping));
}

using Place = std::tuple<qsizetype, int, std::string>;

Place placeOf(const Card* card, Grouping grouping)
{
    if (!card)
        return {std::ssize(allKinds), 0, {}};
    if (!isRegrouped(*card, grouping))
        return {std::ranges::find(allKinds, card->kind) - allKinds.begin(), 0, {}};
    if (grouping == Grouping::Resources || grouping == Grouping::Terrain)
        return {1, grouping == Grouping::Resources ? card->resources : int(card->terrain.toInt()), {}};
    const QString group = groupOf(*card, grouping);
    return {1, group.isEmpty() ? 1 : 0, naturalKey(group)};
}

DeckSection sectionFor(const Card* card, Grouping grouping)
{
    if (!card)
        return {DeckSections::tr("Unknown cards")};
    if (!isRegrouped(*card, grouping))
        return {card->kind == Kind::Leader ? nameOf(card->kind) : pluralNameOf(card->kind), card->kind};
    if (grouping == Grouping::Resources)
        return {DeckSections::tr("%n resource(s)", nullptr, card->resources)};
    if (grouping == Grouping::Terrain)
        return {nameOf(card->terrain)};
    const QString group = groupOf(*card, grouping);
    return {group.isEmpty() ? noValueTitle(fieldOf(grouping)) : group};
}

auto orderOf(const DeckEntry& entry)
{
    const Card* card = entry.card;
    return std::tuple(card && card->isLocation() ? card->terrain.toInt() : 0, card ? card->resources : 0,
                      naturalKey(entry.name), entry.line.code);
}

} // namespace

QList<DeckSection> deckSections(const DeckLines& lines, const Catalogue& catalogue, Grouping grouping)
{
    std::map<Place, DeckSection> byPlace;
    for (const DeckLine& line : lines) {
        const Card* card = catalogue.find(line.code);
        DeckSection& section = byPlace[placeOf(card, grouping)];
        if (section.entries.isEmpty())
            section = sectionFor(card, grouping);
        section.count += line.count;
        section.entries.append({line, card, nameOf(line, catalogue)});
    }
    QList<DeckSection> sections;
    for (auto& [place, section] : byPlace) {
        std::ranges::sort(section.entries, {}, orderOf);
        sections << std::move(section);
    }
    return sections;
}

} // namespace everzone
