#pragma once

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
    bool hasClashed() const { return turn() > 1 || step() == Step::Surrender; }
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
        return (step() <= Step::Deployment ? other.hand : other.faceDown | other.inactive).size();
    }
    Cards active(int seat) const { return player(seat).cardsIn(player(seat).active); }
    Cards inactive(int seat) const { return player(seat).cardsIn(player(seat).inactive); }
    Cards supports(int seat) const { return player(seat).cardsIn(player(seat).supports); }
    std::vector<Card> fallen(int seat) const;
    int load(int seat) const { return player(seat).load(); }
    Army army(int seat) const { return m_state->army(seat); }
    /// What other sides' `enemy` supports add to that seat's army.
    Values effectOn(int seat) const { return m_state->effectOn(seat); }
    std::vector<Sighting> seen(int seat) const;
    const Record& record(int seat) const { return player(seat).record; }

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

    const Player& player(int seat) const { return m_state->player(seat); }

    const State* m_state;
    int m_seat;
};

} // namespace everzone::engine
