#include "tests/support/engine_setups.h"

#include "core/bots/play_match.h"
#include "core/bots/simple_bots.h"

#include <algorithm>
#include <utility>

namespace everzone::test {
namespace {

using engine::Role;
using engine::State;

engine::Card cardOf(Role role, int resources, engine::Values values, engine::TerrainBits terrain)
{
    return {0,
            role,
            terrain,
            static_cast<std::int8_t>(resources),
            static_cast<std::int8_t>(values.attack),
            static_cast<std::int8_t>(values.defence),
            static_cast<std::int8_t>(values.range)};
}

std::vector<engine::Card> anyDeck(engine::Random& random, int highest, engine::CardId& nextId)
{
    constexpr std::array sizes{0, 1, 5, 11, 14, 25, 51, 51, 51, engine::maxDeckCards};
    const int size = sizes[random.below(sizes.size())];
    const bool allFree = random.below(12) == 0;
    std::vector<engine::Card> deck;
    while (std::ssize(deck) < size) {
        engine::Card card = anyCard(random, highest);
        card.id = nextId++;
        card.resources = allFree ? std::int8_t{0} : card.resources;
        deck.insert(deck.end(), std::min<std::size_t>(1 + random.below(4), size - deck.size()), card);
    }
    if (size > 0 && random.below(4) > 0) {
        engine::Card& card = deck[random.below(size)];
        card = leader(random.below(highest + 1), {random.below(highest + 1), random.below(highest + 1), 1});
        card.id = nextId++;
    }
    return deck;
}

engine::Setup withUnseenCardsChanged(const Progression& original, int viewer, engine::Random& random)
{
    engine::Setup setup = original.setup;
    engine::CardId nextId = 10'000;
    for (int seat = 0; seat < original.state.seatCount(); ++seat) {
        std::vector<engine::Card>& deck = setup.players[seat].deck;
        for (std::size_t index = 0; seat != viewer && index < deck.size(); ++index) {
            if (original.state.player(seat).timesShown[index] > 0)
                continue;
            deck[index] = deck[index].role == Role::Leader ? leader(random.below(9), {9, 8, 7}) : anyCard(random, 9);
            deck[index].id = nextId++;
        }
    }
    std::vector<bool> turnedUp(setup.battles.size());
    State state(original.setup, original.seed);
    turnedUp[state.location().id] = true;
    for (const engine::Move& move : original.moves) {
        bots::playBotMove(state, move);
        turnedUp[state.location().id] = true;
    }
    for (engine::Location& battle : setup.battles) {
        if (!turnedUp[battle.id])
            battle = {battle.id, sea, random.below(20), 1 + random.below(5)};
    }
    return setup;
}

void append(std::vector<int>& numbers, std::initializer_list<int> more)
{
    numbers.insert(numbers.end(), more);
}

template <typename Cards>
void appendCards(std::vector<int>& numbers, const Cards& cards)
{
    for (const engine::Card& card : cards)
        append(numbers, {card.id, static_cast<int>(card.role), card.terrain, card.resources, card.attack, card.defence,
                         card.range});
    numbers.push_back(-1);
}

void appendSeat(std::vector<int>& numbers, const engine::View& view, int seat)
{
    const auto [deck, hand, faceDown, faceUp, retreat, fallen] = view.counts(seat);
    append(numbers, {deck, hand, faceDown, faceUp, retreat, fallen, view.reserves(seat), view.load(seat)});
    append(numbers, {view.sideOf(seat), view.commandPoints(view.sideOf(seat)), view.army(seat).units});
    append(numbers, {view.record(seat).resources, view.record(seat).battles});
    for (const engine::Values values : {engine::Values(view.army(seat)), view.effectOn(seat), view.record(seat).total})
        append(numbers, {values.attack, values.defence, values.range});
    for (const engine::Cards& cards : {view.active(seat), view.inactive(seat), view.supports(seat)})
        appendCards(numbers, cards);
    appendCards(numbers, view.fallen(seat));
    for (const auto& [card, times] : view.seen(seat))
        append(numbers, {card.id, times});
}

} // namespace

engine::Card unit(int resources, engine::Values values, engine::TerrainBits terrain)
{
    return cardOf(Role::Unit, resources, values, terrain);
}

engine::Card leader(int resources, engine::Values values)
{
    return cardOf(Role::Leader, resources, values, land | sea);
}

engine::Card support(Role role, int resources, engine::Values values, engine::TerrainBits terrain)
{
    return cardOf(role, resources, values, terrain);
}

engine::Setup fieldFor(const std::vector<std::vector<engine::Card>>& decks, int resources, int turns, int battles)
{
    engine::Setup setup;
    for (const auto& deck : decks)
        setup.players.push_back({static_cast<int>(setup.players.size()), deck});
    setup.battles.assign(battles, {0, land, resources, turns});
    return setup;
}

engine::Card anyCard(engine::Random& random, int highest)
{
    constexpr std::array roles{Role::ArmySupport, Role::EachSupport, Role::EnemySupport};
    const bool isUnit = random.below(4) > 0;
    const auto value = [&] { return isUnit ? random.below(highest + 1) : random.below(2 * highest + 1) - highest; };
    const engine::Values values{value(), value(), value()};
    const Role role = isUnit ? Role::Unit : roles[random.below(roles.size())];
    const int resources = random.below(highest / 2 + 2);
    return cardOf(role, resources, values, static_cast<engine::TerrainBits>(1 + random.below(7)));
}

engine::Setup anySetup(engine::Random& random)
{
    constexpr std::array highests{1, 5, 5, 5, 99};
    const int highest = highests[random.below(highests.size())];
    const int seats = random.below(2) == 0 ? 2 : 2 + random.below(5);
    const int sides = 2 + random.below(seats - 1);
    engine::Setup setup;
    engine::CardId nextId = 0;
    for (int seat = 0; seat < seats; ++seat)
        setup.players.push_back({seat < sides ? seat : random.below(sides), anyDeck(random, highest, nextId)});
    setup.battles.resize(1 + random.below(7));
    for (engine::CardId id = 0; engine::Location & battle : setup.battles) {
        battle = {id++, static_cast<engine::TerrainBits>(1 << random.below(3)),
                  std::min(random.below(2 * highest + 3), engine::maxResources), 1 + random.below(4)};
        battle.turns = random.below(10) == 0 ? 20 : battle.turns;
    }
    setup.commandPoints = 10 * (1 + random.below(3));
    setup.options = {random.below(2) == 0, random.below(2) == 0};
    return setup;
}

void deployAll(State& state)
{
    while (state.step() == engine::Step::Mulligan)
        bots::playBotMove(state, {state.seatToMove(), engine::Action::Keep});
    while (state.step() == engine::Step::Deployment)
        bots::playBotMove(state, {state.seatToMove(), engine::Action::Deploy, state.player(state.seatToMove()).hand});
}

void playAll(State& state, engine::Action action, const std::vector<engine::SlotSet>& cards)
{
    for (const engine::SlotSet named : cards)
        bots::playBotMove(state, {state.seatToMove(), action, named});
}

void playRandomly(const engine::Setup& setup, engine::Seed seed, const std::function<void(const Progression&)>& inspect)
{
    State state(setup, seed);
    engine::Random random(seed, 99);
    std::vector<engine::Move> moves;
    std::size_t stepStart = 0;
    while (true) {
        inspect({setup, seed, state, moves, stepStart});
        if (state.isOver())
            return;
        moves.push_back(bots::randomMove(engine::View(state, state.seatToMove()), random));
        // A move that is announced has taken effect; a secret one is not, until its step ends.
        engine::EventLog log;
        const engine::Step step = state.step();
        bots::playBotMove(state, moves.back(), &log);
        if (!log.events.empty() || state.step() != step)
            stepStart = moves.size();
    }
}

Disguise::Disguise(const Progression& original, int viewer, engine::Random& random)
    : m_setup(withUnseenCardsChanged(original, viewer, random)), m_state(m_setup, original.seed)
{
    for (std::size_t at = 0; at < original.moves.size(); ++at) {
        const engine::Move& move = original.moves[at];
        const bool isSecret = at >= original.stepStart && move.seat != viewer;
        bots::playBotMove(m_state, isSecret ? bots::randomMove(engine::View(m_state, move.seat), random) : move);
    }
    for (int seat = 0; seat < m_state.seatCount(); ++seat) {
        // No move can do what follows, so it reaches into this copy of the state.
        auto& player = const_cast<engine::Player&>(m_state.player(seat));
        const auto deck = std::span(player.order).first(player.deckEnd).subspan(player.deckTop);
        random.shuffle(deck);
        player.shuffler = engine::Random(random.next());
        if (seat == viewer || deck.empty() || original.stepStart < original.moves.size())
            continue;
        for (const int slot : (player.hand | player.faceDown) & engine::armySlots) {
            const engine::DeckIndex index =
                std::exchange(deck[random.below(static_cast<int>(deck.size()))], player.indexes[slot]);
            player.put(slot, m_setup.players[seat].deck[index], index, m_state.location().terrain);
        }
    }
}

std::vector<int> timesEachCardIsFound(const engine::Player& player, std::size_t deckSize)
{
    std::vector<int> found(deckSize);
    for (const engine::SlotSet zone : {player.hand, player.faceDown, player.active, player.inactive, player.supports}) {
        for (const int slot : zone)
            ++found.at(player.indexes[slot]);
    }
    for (const int index : player.armyDeck())
        ++found.at(index);
    player.retreat.forEach([&](int index) { ++found.at(index); });
    player.fallen.forEach([&](int index) { ++found.at(index); });
    return found;
}

std::vector<int> everythingIn(const engine::View& view)
{
    const engine::Holding& own = view.own();
    const engine::Location& location = view.location();
    std::vector<int> numbers{static_cast<int>(view.step()),
                             view.seatToMove(),
                             view.winner().value_or(-1),
                             view.battle(),
                             view.battleCount(),
                             view.turn(),
                             view.hasClashed(),
                             view.canMulligan(),
                             view.onlyMove().has_value(),
                             location.id,
                             location.terrain,
                             location.resources,
                             location.turns};
    for (const engine::SmallSet set : {view.inBattle(), view.enemies(), view.choosable(), own.hand, own.faceDown,
                                       own.active, own.inactive, own.supports, own.units, own.suiting})
        numbers.push_back(static_cast<int>(set.bits()));
    appendCards(numbers, own.cards);
    appendCards(numbers, view.ownDeckList());
    appendCards(numbers, view.ownRetreatPile());
    for (int seat = 0; seat < view.seatCount(); ++seat)
        appendSeat(numbers, view, seat);
    return numbers;
}

} // namespace everzone::test
