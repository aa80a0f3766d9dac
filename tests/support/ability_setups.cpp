#include "tests/support/ability_setups.h"

#include "tests/support/random_abilities.h"

namespace everzone::test {
namespace {

Card anyCardOf(Kind kind, int number, engine::Random& random, const AbilityDice& dice)
{
    const QString code = "C" + QString::number(number);
    Card card{.code = code, .name = {{}, code}, .kind = kind};
    if (card.isLocation()) {
        card.terrain = allTerrains[random.below(3)];
        card.resources = 3 + random.below(8);
        card.turns = 1 + random.below(4);
    } else {
        card.race = allRaces[random.below(2)];
        card.terrain = Terrains::fromInt(random.below(2) == 0 ? 7 : 1 + random.below(7));
        card.resources = random.below(4);
        const int least = card.isUnit() ? 0 : -2;
        card.attack = least + random.below(5);
        card.defence = least + random.below(5);
        card.range = least + random.below(4);
        card.applies = card.isUnit() ? Applies::Army : allApplies[random.below(3)];
        card.types = dice.types.mid(random.below(3), 1);
    }
    if (random.below(4) > 0)
        card.abilities = randomAbilities(random, kind, dice.isExtreme ? engine::maxAbilities : 2, dice);
    return card;
}

} // namespace

Match anyMatchWithAbilities(engine::Random& random)
{
    const AbilityDice dice{.isExtreme = random.below(8) == 0};
    Match match;
    const auto add = [&](Kind kind) {
        match.cards.push_back(anyCardOf(kind, static_cast<int>(match.cards.size()), random, dice));
        return static_cast<int>(match.cards.size()) - 1;
    };
    const int seats = random.below(3) > 0 ? 2 : 3 + random.below(2);
    for (int seat = 0; seat < seats; ++seat) {
        MatchPlayer player{seat < 2 ? seat : random.below(3) == 0 ? 2 : random.below(2), {add(Kind::Leader)}};
        for (int kinds = 3 + random.below(14); kinds > 0; --kinds) {
            const int id = add(random.below(4) > 0 ? Kind::Unit : Kind::Support);
            player.deck.insert(player.deck.end(), 1 + random.below(4), id);
        }
        match.players.push_back(player);
    }
    for (int battles = 1 + random.below(4); battles > 0; --battles)
        match.battles.push_back(add(Kind::Location));
    match.seed = random.next() >> 11;
    match.options = {random.below(3) == 0, random.below(3) == 0};
    return match;
}

std::optional<engine::Move> anyMoveByHand(const engine::State& state, engine::Random& random)
{
    const auto small = [&] { return static_cast<std::int16_t>(random.below(12) - 3); };
    engine::Move move{.seat = state.seatToMove(),
                      .action =
                          static_cast<engine::Action>(static_cast<int>(engine::Action::MoveByHand) + random.below(4)),
                      .target = random.below(state.seatCount())};
    if (move.action == engine::Action::MoveByHand) {
        move.byHand.to = static_cast<engine::Zone>(random.below(engine::zoneCount));
        for (int cards = 1 + random.below(2); cards > 0; --cards)
            move.picks.include(static_cast<engine::DeckIndex>(random.below(12)));
    } else if (move.action == engine::Action::ModifyByHand) {
        move.byHand = {.attack = small(), .defence = small(), .until = static_cast<engine::Until>(random.below(2))};
    } else {
        move.byHand.amount = small();
    }
    return state.check(move) == engine::Refusal::None ? std::optional(move) : std::nullopt;
}

engine::State withHiddenCardsMixed(engine::State state, int viewer, engine::Random& random)
{
    for (int seat = 0; seat < state.seatCount(); ++seat) {
        // No move can do what follows, so it reaches into this copy of the state.
        auto& player = const_cast<engine::Player&>(state.player(seat));
        const auto deck = std::span(player.order).first(player.deckEnd).subspan(player.deckTop);
        random.shuffle(deck);
        player.shuffler = engine::Random(random.next());
        if (seat == viewer || deck.empty())
            continue;
        const auto swappedWithDeck = [&](engine::DeckIndex index) {
            return std::exchange(deck[random.below(static_cast<int>(deck.size()))], index);
        };
        for (const int slot : (player.hand | player.faceDown) & engine::armySlots) {
            const engine::DeckIndex index = swappedWithDeck(player.indexes[slot]);
            player.put(slot, state.setup().players[seat].deck[index], index, state.location().terrain);
        }
        std::exchange(player.retreat, {}).forEach([&](engine::DeckIndex index) {
            player.retreat.add(swappedWithDeck(index));
        });
    }
    return state;
}

} // namespace everzone::test
