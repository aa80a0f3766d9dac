#pragma once

#include "core/engine/abilities/rulebook.h"
#include "core/engine/view.h"

namespace everzone::engine {

class AbilityReader;

/// Which abilities would act around the coming clash, and how many times over, for any army that a seat could field.
/// It knows what the seat's view does: its own cards, the location, and the enemies' armies as they stand. After a
/// clash it looks to the next turn.
class Prospect {
public:
    /// More terms or conditions than this are left out.
    static constexpr std::size_t capacity = 64;

    /// What has to happen, seen from the seat.
    enum class Moment : std::uint8_t { BeforeClash, OwnHit, EnemyHit, OwnMiss, EnemyMiss };

    /// A count of cards, as it depends on the seat's active units and supports in play.
    struct Tally {
        int base;
        unsigned plus; ///< Bits of slots.
        unsigned minus;

        int with(SlotSet army) const
        {
            const auto among = [army](unsigned bits) { return (SlotSet::fromBits(bits) & army).size(); };
            return base + (plus != 0 ? among(plus) : 0) - (minus != 0 ? among(minus) : 0);
        }
    };

    struct Term {
        const Ability* ability;
        int seat;         ///< Whose it is.
        int index;        ///< Of its card; see Copy.
        unsigned carrier; ///< The bit of its slot, if the army decides whether it works.
        Moment moment;
        std::uint8_t firstCondition;
        std::uint8_t endCondition;
        Tally per;
    };

    /// An enemy whose army is still unseen is taken to field `unseenUnits`, of which half fit a narrow choice.
    Prospect(const View& view, int unseenUnits);

    std::span<const Term> terms() const { return {m_terms.data(), m_termCount}; }
    /// 0 if the ability would not act with these active units and supports in play.
    int timesOf(const Term& term, SlotSet army) const
    {
        if ((term.carrier & ~army.bits()) != 0)
            return 0;
        for (int at = term.firstCondition; at < term.endCondition; ++at) {
            if (const int count = m_conditions[at].tally.with(army);
                count < m_conditions[at].least || count > m_conditions[at].most)
                return 0;
        }
        return term.per.with(army);
    }
    /// Whether one more card in the army can stop the ability or lessen it.
    bool canShrink(const Term& term) const;

    /// The cards of that seat that the term's `move` could take before the clash, if they are in sight.
    SlotSet reachOf(const Term& term, int seat) const;
    /// The card in such a slot.
    const Card& cardAt(int seat, int slot) const { return m_state.player(seat).cards[slot]; }
    /// How many cards the term's `move` or payment would find, going by what is in sight. A hidden zone of another
    /// seat is taken to be half made of such cards, and so is the own deck.
    int supplyFor(const Term& term, const Transfer& transfer) const;

private:
    struct Condition {
        Tally tally;
        int least;
        int most;
    };

    void addCopy(const AbilityReader& reader, Copy copy, CardId card, SlotSet carrier);
    void addTerm(const AbilityReader& reader, const Ability& ability, Copy copy, SlotSet carrier);
    bool addCondition(Tally tally, Span span);
    Tally tallyOf(const AbilityReader& reader, const Choice& choice, Copy source) const;
    Tally enteringTally(const AbilityReader& reader, const Choice& choice, Copy source) const;
    int unseenCount(int seat, const Choice& choice) const;

    const State& m_state;
    int m_seat;
    int m_unseenUnits;
    int m_turn;
    SlotSet m_candidates; ///< The own cards that could be in the army.
    std::size_t m_termCount = 0;
    std::size_t m_conditionCount = 0;
    std::array<Term, capacity> m_terms;
    std::array<Condition, capacity> m_conditions;
};

} // namespace everzone::engine
