#include "core/match/new_match.h"

#include <QHash>
#include <QRandomGenerator>

#include <algorithm>

namespace everzone {
namespace {

using Copies = std::vector<const Card*>;

bool isGoldfish(const Seat& seat)
{
    return seat.bot == bots::BotKind::Goldfish;
}

/// One entry a copy, ordered by code.
Copies knownCards(const Deck& deck, const Catalogue& catalogue)
{
    std::vector<std::pair<const Card*, int>> lines;
    for (const DeckLine& line : deck.lines) {
        if (const Card* card = catalogue.find(line.code); card && line.count > 0)
            lines.emplace_back(card, line.count);
    }
    std::ranges::sort(lines, [](const auto& left, const auto& right) {
        return compareCodes(left.first->code, right.first->code) < 0;
    });
    Copies copies;
    for (const auto& [card, count] : lines)
        copies.insert(copies.end(), static_cast<std::size_t>(count), card);
    return copies;
}

/// The first for each terrain: land, sea, space.
Copies baseLocationsAmong(const Copies& cards)
{
    Copies bases;
    for (const Terrain terrain : allTerrains) {
        const auto base = std::ranges::find_if(cards, [terrain](const Card* card) {
            return card->kind == Kind::BaseLocation && card->terrain.testFlag(terrain);
        });
        if (base != cards.end())
            bases.push_back(*base);
    }
    return bases;
}

std::vector<int> sidesOf(const std::vector<Seat>& seats)
{
    std::vector<int> sides;
    QHash<int, int> renumbered;
    int next = 0;
    for (const Seat& seat : seats) {
        if (seat.side && !renumbered.contains(*seat.side))
            renumbered.insert(*seat.side, next++);
        sides.push_back(seat.side ? renumbered.value(*seat.side) : next++);
    }
    return sides;
}

} // namespace

Result<Match> newMatch(const std::vector<Seat>& seats, const Catalogue& catalogue, const Format& format,
                       std::optional<engine::Seed> seed)
{
    Match match;
    match.seed = seed;
    match.commandPoints = format.commandPoints;
    match.options = optionsOf(format);
    QHash<const Card*, int> ids;
    const auto idFor = [&](const Card* card) {
        if (!ids.contains(card)) {
            ids.insert(card, static_cast<int>(match.cards.size()));
            match.cards.push_back(*card);
        }
        return ids.value(card);
    };

    const std::vector<int> sides = sidesOf(seats);
    Copies bases;
    for (const Seat& seat : seats) {
        MatchPlayer player{sides[match.players.size()], {}, isGoldfish(seat) ? QString() : seat.deck.name, seat.bot};
        const Copies copies = isGoldfish(seat) ? Copies() : knownCards(seat.deck, catalogue);
        for (const Card* card : copies) {
            if (card->kind == Kind::Location)
                match.battles.push_back(idFor(card));
            else if (card->kind != Kind::BaseLocation)
                player.deck.push_back(idFor(card));
        }
        if (bases.empty())
            bases = baseLocationsAmong(copies);
        match.players.push_back(std::move(player));
    }
    if (bases.empty() && match.battles.empty())
        bases = baseLocationsAmong(catalogue.cards());
    for (const Card* base : bases)
        match.battles.push_back(idFor(base));

    RETURN_IF_ERROR(setupOf(match));
    return match;
}

engine::Seed freshSeed()
{
    return QRandomGenerator::global()->bounded(100'000'000U, 1'000'000'000U);
}

} // namespace everzone
