#pragma once

#include "core/engine/view.h"

#include <functional>
#include <vector>

namespace everzone::test {

inline constexpr engine::TerrainBits land = 1;
inline constexpr engine::TerrainBits sea = 2;

engine::Card unit(int resources, engine::Values values, engine::TerrainBits terrain = land);
engine::Card leader(int resources, engine::Values values);
engine::Card support(engine::Role role, int resources, engine::Values values, engine::TerrainBits terrain = land);

/// Each deck on a side of its own, on land. Unshuffled, a deck's first cards are in slots 1, 2…
engine::Setup fieldFor(const std::vector<std::vector<engine::Card>>& decks, int resources = 6, int turns = 2,
                       int battles = 1);

/// Any number of seats, sides and options; decks from empty to the largest, with ordinary or extreme cards.
engine::Setup anySetup(engine::Random& random);
engine::Card anyCard(engine::Random& random, int highest);

/// Everyone keeps and deploys the whole hand.
void deployAll(engine::State& state);
/// Each seat in turn names these cards.
void playAll(engine::State& state, engine::Action action, const std::vector<engine::SlotSet>& cards);

/// Plays a match with random bots and shows each position, the last too. `stepStart` counts the moves that were made
/// before the step now under way.
struct Progression {
    const engine::Setup& setup;
    engine::Seed seed;
    const engine::State& state;
    const std::vector<engine::Move>& moves;
    std::size_t stepStart;
};
void playRandomly(const engine::Setup& setup, engine::Seed seed,
                  const std::function<void(const Progression&)>& inspect);

/// The same position as far as the viewer can tell, in which everything hidden from that seat differs: other decks'
/// cards, hands and face-down cards, the order of every deck, later battles, later shuffles, and choices still secret.
class Disguise {
public:
    Disguise(const Progression& original, int viewer, engine::Random& random);
    Disguise(const Disguise&) = delete;
    Disguise& operator=(const Disguise&) = delete;

    const engine::State& state() const { return m_state; }

private:
    engine::Setup m_setup;
    engine::State m_state;
};

/// For each index of the deck list, in how many places it lies.
std::vector<int> timesEachCardIsFound(const engine::Player& player, std::size_t deckSize);

/// Everything that the view answers, as numbers.
std::vector<int> everythingIn(const engine::View& view);

} // namespace everzone::test
