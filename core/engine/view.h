#pragma once

#include "core/engine/abilities/rulebook.h"
#include "core/engine/state.h"

#include <vector>

namespace everzone::engine {

/// How many cards a player has in each place. Everyone can count them.
struct Counts {
    int deck = 0;
    int hand = 0;
    int faceDown = 0;
    int faceUp = 0;
    int retreat = 0;
    int fallen = 0;

    bool operator==(const Counts&) const = default;
};

/// A card that a player has turned up, or retreated from the table, and how often; copies count together.
struct Sighting {
    Card card;
    int times = 0;

    bool operator==(const Sighting&) const = default;
};

/// A card that an ability offers to be chosen.
struct Offer {
    DeckIndex index = 0; ///< What a Choose move names it by.
    Card card;
    Place place;
};

/// What one seat may know of a match, and nothing else. It is a window on the State, which must outlive it, and so
/// costs nothing to make. Lists of cards are ordered by id.
class View {
public:
    View(const State& state, int seat) : m_state(&state), m_seat(seat) {}
    View(State&&, int) = delete;

    int seat() const { return m_seat; }
    Step step() const { return m_state->step(); }
    int seatToMove() const { return m_state->seatToMove(); }
    std::optional<int> winner() const { return m_state->winner(); }

    Options options() const { return m_state->setup().options; }
    int startingPoints() const { return m_state->setup().commandPoints; }
    int seatCount() const { return m_state->seatCount(); }
    int sideCount() const { return m_state->sideCount(); }
    int sideOf(int seat) const { return m_state->sideOf(seat); }
    int commandPoints(int side) const { return m_state->commandPoints(side); }
    int battle() const { return m_state->battle(); }
    int battleCount() const { return static_cast<int>(m_state->setup().battles.size()); }
    const Location& location() const { return m_state->location(); }
    int turn() const { return m_state->turn(); }
    /// Whether this battle's first clash is over.
    bool hasClashed() const { return m_state->hasClashed(); }
    SeatSet inBattle() const { return m_state->inBattle(); }
    /// The players of other sides who are in the battle: the possible targets.
    SeatSet enemies() const { return m_state->enemiesOf(m_seat); }

    const Holding& own() const { return m_state->player(m_seat); }
    const std::vector<Card>& ownDeckList() const { return m_state->setup().players[m_seat].deck; }
    std::vector<Card> ownRetreatPile() const;

    Counts counts(int seat) const
    {
        const Player& other = player(seat);
        return {other.deckEnd - other.deckTop, other.hand.size(),    other.faceDown.size(),
                other.faceUp().size(),         other.retreat.size(), other.fallen.size()};
    }
    /// How many cards that seat might still field in this battle, as far as anyone else can tell.
    int reserves(int seat) const
    {
        const Player& other = player(seat);
        return ((turn() == 0 ? other.hand : SlotSet()) | other.faceDown | other.inactive).size();
    }
    Cards active(int seat) const { return player(seat).cardsIn(player(seat).active); }
    Cards inactive(int seat) const { return player(seat).cardsIn(player(seat).inactive); }
    Cards supports(int seat) const { return player(seat).cardsIn(player(seat).supports); }
    std::vector<Card> fallen(int seat) const;
    int activeCount(int seat) const { return player(seat).active.size(); }
    int load(int seat) const { return player(seat).load(); }
    Army army(int seat) const { return m_state->army(seat); }
    /// What other sides' `enemy` supports add to that seat's army.
    Values effectOn(int seat) const { return m_state->effectOn(seat); }
    std::vector<Sighting> seen(int seat) const;
    const Record& record(int seat) const { return player(seat).record; }

    /// What the location gives that seat in this turn, abilities included.
    int resources(int seat) const { return m_state->resources(seat); }
    /// What the seat has left of them; below 0 if it is over the limit.
    int room() const { return resources(m_seat) - own().load(); }
    Bans bansOn(int seat) const { return m_state->bansOn(seat); }
    /// What abilities that have fired, and moves by hand, add to that seat's coming army.
    Values firedEffectOn(int seat) const;
    /// The abilities and types of a card or a location that the seat has seen.
    const Traits& traitsOf(CardId id) const { return (hasRulebook() ? *m_state->rulebook() : Rulebook::blank).of(id); }
    /// False where nothing in the match has an ability. It may spare work, but must not sway a decision.
    bool hasRulebook() const { return m_state->rulebook() != nullptr; }
    /// That seat's hidden cards as this one last looked at them in this battle, less those turned up since.
    Cards glimpsed(int seat) const;

    /// What an ability is asking, of whichever seat; none outside the steps Choice and Consent.
    std::optional<Question> question() const;
    /// The cards to choose from. Empty unless this seat is the one to choose.
    Pile offered() const;
    /// One of offered().
    Offer offer(DeckIndex index) const;
    /// Whether the armies are complete, with only the abilities now under way between them and the clash.
    bool isClashNext() const
    {
        return m_state->isAsking() && m_state->abilityState().next == AbilityState::Next::Clash;
    }
    /// Calls `judge` with the view as it would be if just these offered cards had moved.
    template <typename Judge>
    auto ifChosen(const Pile& picks, Judge judge) const
    {
        if (picks.empty() || !picks.within(offered()))
            return judge(*this);
        State after = *m_state;
        const Question& asked = after.abilityState().question;
        after.moveCards(asked.owner, picks, asked.to, !asked.isPayment);
        return judge(View(after, m_seat));
    }

    /// The cards that this step lets the seat name. For a support, only those that are legal to play.
    SlotSet choosable() const;
    bool canMulligan() const { return own().canMulligan(); }
    /// The seat's move if it is to move and has just one that is legal.
    std::optional<Move> onlyMove() const;
    /// As State::check(); any move for another seat is refused as WrongSeat.
    [[nodiscard]] Refusal check(const Move& move) const;

    /// The seat's army and load if it made this Activate, Deactivate or Support move, within the limit or not, and
    /// nobody else did anything. For any other move, as they are now.
    Army armyAfter(const Move& move) const;
    int loadAfter(const Move& move) const;

private:
    friend class Guess;
    friend class Prospect;

    const Player& player(int seat) const { return m_state->player(seat); }

    const State* m_state;
    int m_seat;
};

} // namespace everzone::engine
