#include "core/decks/deck_sections.h"

#include "core/cards/card_words.h"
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

std::pair<qsizetype, int> placeOf(const Card* card, Grouping grouping)
{
    if (!card)
        return {std::ssize(allKinds), 0};
    if (isRegrouped(*card, grouping))
        return {1, grouping == Grouping::Resources ? card->resources : card->terrain.toInt()};
    return {std::ranges::find(allKinds, card->kind) - allKinds.begin(), 0};
}

DeckSection sectionFor(const Card* card, Grouping grouping)
{
    if (!card)
        return {DeckSections::tr("Unknown cards")};
    if (!isRegrouped(*card, grouping))
        return {card->kind == Kind::Leader ? nameOf(card->kind) : pluralNameOf(card->kind), card->kind};
    if (grouping == Grouping::Resources)
        return {DeckSections::tr("%n resource(s)", nullptr, card->resources)};
    return {nameOf(card->terrain)};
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
    std::map<std::pair<qsizetype, int>, DeckSection> byPlace;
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
