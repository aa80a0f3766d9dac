#pragma once

#include "core/engine/view.h"
#include "tests/support/small_match.h"

#include <map>

namespace everzone::test {

/// A smallMatch() of two decks whose cards have the given abilities (see abilitiesOf()), played move by move. Cards are
/// named by their index in the deck.
class AbilityTable {
public:
    AbilityTable(const std::vector<int>& first, const std::vector<int>& second,
                 const std::map<SmallCard, QByteArray>& abilities);

    const engine::State& state() const { return m_position.state; }
    engine::View view(int seat) const { return {state(), seat}; }
    const std::vector<engine::Event>& events() const { return m_log.events; }
    engine::Zone zoneOf(int seat, int index) const;
    engine::SlotSet slotsOf(int seat, const std::vector<int>& indexes) const;

    /// A move of the seat whose turn it is, with cards of its own or, for a choice, of the player concerned.
    engine::Move move(engine::Action action, const std::vector<int>& indexes = {}) const;
    /// An illegal move throws.
    void play(const engine::Move& move);
    void play(engine::Action action, const std::vector<int>& indexes = {}) { play(move(action, indexes)); }

    /// Both keep, and deploy everything but for the first seat's cards named here.
    void deploy(const std::vector<int>& keptInHand = {});
    /// Both activate these units and play no support.
    void fight(const std::vector<int>& first, const std::vector<int>& second);

private:
    engine::EventLog m_log;
    Position m_position;
};

} // namespace everzone::test
