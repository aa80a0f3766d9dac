#include "core/decks/deck_stats.h"

#include "core/base/fill.h"
#include "core/decks/deck_edits.h"
#include "core/decks/deck_sections.h"
#include "core/decks/odds.h"
#include "core/engine/setup.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

struct DeckStatistics {
    Q_DECLARE_TR_FUNCTIONS(DeckStatistics)
};

QList<CurveStep> curveOf(const std::vector<Copies>& army)
{
    if (army.empty())
        return {};
    const auto [lowest, highest] = std::ranges::minmax(army, {}, [](Copies each) { return each.card->resources; });
    QList<CurveStep> curve;
    for (int resources = lowest.card->resources; resources <= highest.card->resources; ++resources)
        curve << CurveStep{resources};
    for (const auto& [card, count] : army) {
        CurveStep& step = curve[card->resources - lowest.card->resources];
        (card->kind == Kind::Unit ? step.units : step.supports) += count;
    }
    return curve;
}

} // namespace

std::vector<Copies> armyDeckOf(const Deck& deck, const Catalogue& catalogue)
{
    std::vector<Copies> army;
    for (const DeckLine& line : deck.lines) {
        const Card* card = catalogue.find(line.code);
        if (card && (card->kind == Kind::Unit || card->kind == Kind::Support))
            army.push_back({card, line.count});
    }
    std::ranges::sort(army,
                      [](Copies left, Copies right) { return compareCodes(left.card->code, right.card->code) < 0; });
    return army;
}

std::vector<Copies> battleDeckOf(const Deck& deck, const Catalogue& catalogue)
{
    const DeckLines lines =
        linesOfKind(deck.lines, Kind::Location, catalogue) + linesOfKind(deck.lines, Kind::BaseLocation, catalogue);
    std::vector<Copies> battles;
    for (const DeckSection& section : deckSections(lines, catalogue)) {
        for (const DeckEntry& entry : section.entries)
            battles.push_back({entry.card, entry.line.count});
    }
    return battles;
}

int copiesIn(const std::vector<Copies>& cards)
{
    return copiesWhere(cards, [](const Card&) { return true; });
}

int copiesWhere(const std::vector<Copies>& cards, const std::function<bool(const Card&)>& isWanted)
{
    int copies = 0;
    for (const auto& [card, count] : cards)
        copies += isWanted(*card) ? count : 0;
    return copies;
}

Terrains terrainsOf(const Card& card)
{
    Terrains terrains = card.terrain;
    for (const Ability& ability : card.abilities) {
        if (ability.effect != engine::Effect::AnyTerrain || ability.cards.which != engine::Which::Self ||
            !card.isUnit())
            continue;
        Terrains granted = everyTerrain;
        for (const Condition& condition : ability.conditions)
            granted &= condition.about == Condition::About::Terrain ? condition.terrains : Terrains();
        terrains |= granted;
    }
    return terrains;
}

bool isFitFor(const Card& card, const Card& location)
{
    return (terrainsOf(card) & location.terrain) && card.resources <= location.resources;
}

int unitsFitFor(const Card& location, const std::vector<Copies>& army)
{
    return copiesWhere(army, [&](const Card& card) { return card.kind == Kind::Unit && isFitFor(card, location); });
}

DeckStats statsOf(const Deck& deck, const Catalogue& catalogue)
{
    const std::vector<Copies> army = armyDeckOf(deck, catalogue);
    const std::vector<Copies> battles = battleDeckOf(deck, catalogue);
    DeckStats stats;
    stats.curve = curveOf(army);
    for (const CurveStep& step : std::as_const(stats.curve)) {
        stats.units += step.units;
        stats.supports += step.supports;
        stats.meanResources += double(step.resources) * (step.units + step.supports);
    }
    const int armySize = stats.units + stats.supports;
    stats.meanResources /= std::max(1, armySize);

    for (std::size_t index = 0; index < allTerrains.size(); ++index) {
        const Terrain terrain = allTerrains[index];
        const auto isThere = [terrain](const Card& card) { return terrainsOf(card).testFlag(terrain); };
        const int units = copiesWhere(army, [&](const Card& card) { return card.kind == Kind::Unit && isThere(card); });
        const int battlesThere = copiesWhere(battles, isThere);
        stats.terrains[index] = {terrain,
                                 units,
                                 battlesThere,
                                 double(units) / std::max(1, stats.units),
                                 double(battlesThere) / std::max(1, copiesIn(battles)),
                                 chanceOfAtLeast(armySize, units, engine::handSize, 1)};
    }

    for (const auto& [location, count] : battles) {
        const int units = unitsFitFor(*location, army);
        stats.locations.append({location, units});
        if (location->kind == Kind::Location && 2 * units < stats.units) {
            stats.warnings << fill(
                DeckStatistics::tr("%1: %2 of your %n unit(s) cannot fight there.", nullptr, stats.units),
                location->name.shown(), stats.units - units);
        }
    }
    return stats;
}

} // namespace everzone
