#pragma once

#include "core/engine/abilities/rulebook.h"
#include "core/engine/state.h"

namespace everzone::engine {

/// Reads abilities against a position, and changes nothing: who has which, whether its conditions hold, and what it
/// counts. The state must have a rulebook.
class AbilityReader {
public:
    explicit AbilityReader(const State& state) : m_state(state), m_rules(*state.rulebook()) {}

    SeatSet concerned(Who who, int seat) const { return who == Who::Own ? SeatSet::of(seat) : m_state.enemiesOf(seat); }
    /// Whether the choice takes in that copy, wherever it lies.
    bool aimsAt(const Choice& choice, Copy source, Copy copy) const
    {
        return concerned(choice.who, source.seat).has(copy.seat) && m_rules.fits(choice, cardOf(copy), copy == source);
    }
    /// Those of the seat's slots whose cards fit.
    SlotSet fitting(const Choice& choice, Copy source, int seat, SlotSet among) const;

    int count(const Choice& choice, Copy source) const;
    int countOf(int seat, const Choice& choice, Copy source) const;
    /// As the cards lay when the wave under way was read.
    int countAtWaveStart(const Choice& choice, Copy source) const;
    int timesOf(const Ability& ability, Copy source) const { return ability.per ? count(*ability.per, source) : 1; }

    /// The conditions that count no cards.
    bool suitsTheMoment(const Ability& ability, int seat, int turn) const
    {
        return (ability.terrains & m_state.location().terrain) != 0 && ability.turn.has(turn) &&
               ability.points.has(m_state.commandPoints(m_state.sideOf(seat)));
    }
    bool holds(const Ability& ability, Copy source) const;
    bool isSilenced(Copy copy) const
    {
        return m_rules.mentions(signOf(Effect::Silence)) && !copy.isLocation() && findSilence(copy);
    }

    /// Calls `visit(source, ability)` for the copy's abilities with one of these signs whose conditions hold.
    template <typename Visit>
    void forEachOf(Copy copy, CardId card, Signs signs, Visit&& visit) const
    {
        const Traits& traits = m_rules.of(card);
        if ((traits.signs & signs) == 0 || (signs != signOf(Effect::Silence) && isSilenced(copy)))
            return;
        for (int number = 0; const Ability& ability : traits.abilities) {
            if ((signOf(ability) & signs) != 0 && holds(ability, copy))
                visit(Source{copy, card, number}, ability);
            ++number;
        }
    }

    /// The same for the location and the cards that work, of every player in the battle.
    template <typename Visit>
    void forEachWorking(Signs signs, Visit&& visit) const
    {
        if (!m_rules.mentions(signs))
            return;
        for (const int seat : m_state.inBattle()) {
            const Player& player = m_state.player(seat);
            if ((m_rules.of(m_state.location().id).signs & signs) != 0)
                forEachOf({seat}, m_state.location().id, signs, visit);
            for (const int slot : withSigns(player, player.working(), signs))
                forEachOf({seat, player.indexes[slot]}, player.cards[slot].id, signs, visit);
        }
    }

    const Card& cardOf(Copy copy) const { return m_state.setup().players[copy.seat].deck[copy.index]; }

private:
    /// Without a branch for each card, which a processor could not predict.
    SlotSet withSigns(const Player& player, SlotSet among, Signs signs) const
    {
        SlotSet found;
        for (const int slot : among)
            found.addIf((m_rules.of(player.cards[slot].id).signs & signs) != 0, slot);
        return found;
    }

    template <typename Layout>
    int countIn(const Layout& layout, int seat, const Choice& choice, Copy source) const;
    bool findSilence(Copy copy) const;

    const State& m_state;
    const Rulebook& m_rules;
};

/// The slots of those zones that are part of the table and open.
template <typename Layout>
SlotSet faceUpIn(const Layout& layout, ZoneBits zones)
{
    const auto only = [zones](Zone zone, SlotSet cards) { return (zones & bitOf(zone)) != 0 ? cards : SlotSet(); };
    return only(Zone::Active, layout.active) | only(Zone::Inactive, layout.inactive) |
           only(Zone::Supports, layout.supports);
}

} // namespace everzone::engine
