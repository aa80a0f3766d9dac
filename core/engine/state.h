#pragma once

#include "core/engine/abilities/ability_state.h"
#include "core/engine/event.h"
#include "core/engine/move.h"
#include "core/engine/player.h"

#include <optional>

namespace everzone::engine {

struct Transfer;

/// One match at one moment, hidden cards and all; players and bots get a View of it instead. It is a plain value that
/// allocates nothing: copy it to take a move back or to think on another thread. The Setup must outlive every copy.
///
/// Decisions are asked one seat at a time. In a step that is taken together, a choice stays secret and has no effect
/// until the last seat has chosen.
class State {
public:
    /// Deals, and runs up to the first decision. With no seed nothing is ever shuffled.
    State(const Setup& setup, std::optional<Seed> seed, Listener* listener = nullptr);
    State(Setup&&, std::optional<Seed>, Listener* = nullptr) = delete;

    Step step() const { return m_step; }
    bool isOver() const { return m_step == Step::Over; }
    /// -1 once the match is over.
    int seatToMove() const { return m_waiting.empty() ? -1 : m_waiting.first(); }

    [[nodiscard]] Refusal check(const Move& move) const;
    /// Plays the move and runs up to the next decision or the end. A refused move changes nothing.
    [[nodiscard]] Refusal play(const Move& move, Listener* listener = nullptr);

    const Setup& setup() const { return *m_setup; }
    int seatCount() const { return m_seatCount; }
    int sideCount() const { return m_sideCount; }
    int sideOf(int seat) const { return m_sides[seat]; }
    int commandPoints(int side) const { return m_points[side]; }
    /// A side; none for a draw or an unfinished match.
    std::optional<int> winner() const;
    /// False once all sides but one, or all, are eliminated.
    bool hasRivalsLeft() const { return holdsTwoSides(m_alive); }

    /// From 1.
    int battle() const { return m_battle; }
    const Location& location() const { return m_location; }
    /// The combat turn last begun in this battle; 0 before the first.
    int turn() const { return m_turn; }
    /// The combat turns begun in the whole match.
    int turnsPlayed() const { return m_turnsPlayed; }
    SeatSet inBattle() const { return m_inBattle; }
    /// The players of other sides who are in the battle: those whom this seat can strike.
    SeatSet enemiesOf(int seat) const { return m_inBattle - m_allies[seat]; }

    const Player& player(int seat) const { return m_players[seat]; }
    /// During a clash, the army as it stands in that clash; otherwise what its cards make now.
    Army army(int seat) const;
    /// What other sides' `enemy` supports add to this seat's army.
    Values effectOn(int seat) const;
    /// What abilities, standing or fired, add to this seat's army.
    Values abilityEffectOn(int seat) const;
    /// What the seat's cards make now, even in mid-clash.
    Army formedArmy(int seat) const;
    /// What the location gives that seat in this turn, abilities included.
    int resources(int seat) const { return m_resources[seat]; }
    Bans bansOn(int seat) const { return m_rules ? readBansOn(seat) : Bans(); }
    /// Whether this battle's first clash is over.
    bool hasClashed() const { return m_hasClashed; }

    /// Null while the match has had neither abilities nor moves by hand; abilityState() needs one.
    const Rulebook* rulebook() const { return m_rules; }
    const AbilityState& abilityState() const { return *m_abilities; }
    /// Whether an ability is waiting for an answer.
    bool isAsking() const { return m_step == Step::Choice || m_step == Step::Consent; }

private:
    friend class Guess;
    friend class View;

    /// A seat's secret choice in a step that is taken together.
    struct Chosen {
        Action action = Action::Keep;
        SlotSet cards;
        int target = 0;
    };

    template <typename MakeEvent>
    void announce(MakeEvent make) const
    {
        if (m_listener && m_listener->wants<decltype(make())>()) [[unlikely]]
            m_listener->notice(make(), *this);
    }
    Refusal checkSupport(int seat, SlotSet cards) const;
    Refusal checkAnswer(const Move& move) const;
    void ask(Step step, SeatSet seats)
    {
        m_step = step;
        m_asked = m_waiting = seats;
    }
    void finishStep();
    bool holdsTwoSides(SeatSet seats) const { return !seats.empty() && !seats.within(m_allies[seats.first()]); }

    void deal(int seat);
    void draw(int seat, int count);
    void reshuffle(int seat);
    void formArmyDeck(Player& player, std::size_t count) const;
    void mulligan(int seat);
    void show(int seat, SlotSet cards);
    void show(int seat, DeckIndex index);
    void retreat(int seat);

    void beginBattle();
    void deploy();
    void beginTurn();
    void activate();
    void askWhoIsOverTheLimit();
    void deactivate();
    void playSupports();
    void endTurn();
    void surrender();
    void endBattle();
    void endMatch(bool byElimination);

    void beginClash();
    void continueClash();
    SeatSet nextStrikers() const;
    void strike();
    void destroyArmy(int seat);
    void eliminateSideOf(int seat);

    // abilities/state_standing.cpp
    void forgetLastBattle();
    void readTurnTerms();
    void readProtection();
    void readClashTerms();
    Bans readBansOn(int seat) const;

    // abilities/state_waves.cpp
    void beginWaves(AbilityState::Next next);
    bool readWave(bool isFirst);
    void continueWaves();
    void settlePoints();
    void changePoints(int side, int change);
    void eliminateSpentSides();
    void goOnAfterWaves();

    // abilities/state_effects.cpp
    bool beginEffect(Copy copy, int number);
    bool canPay() const;
    void answerConsent(bool accepted);
    void answerChoice(const Pile& picks);
    bool performEffect();
    void modify(int seat, Values values, Until until);
    void look(int seat, int owner, Zone zone);
    bool continueMoving();
    Pile offeredBy(int owner, const Transfer& transfer) const;
    bool transfer(int owner, const Transfer& transfer, bool isPayment);
    void moveCards(int seat, const Pile& cards, Zone to, bool mayEndure);
    void moveCard(int seat, DeckIndex index, Place from, Zone to);
    bool endures(int seat, int slot);
    void noteFall(int seat, DeckIndex index);

    // abilities/state_by_hand.cpp
    Refusal checkByHand(const Move& move) const;
    void playByHand(const Move& move);

    const Setup* m_setup;
    const Rulebook* m_rules;
    Listener* m_listener = nullptr; ///< Only while a move is being played.
    bool m_shuffles = false;
    int m_seatCount = 0;
    int m_sideCount = 0;
    std::array<int, maxSeats> m_sides{};
    std::array<SeatSet, maxSeats> m_allies{}; ///< By seat, that seat included.
    std::array<int, maxSeats> m_points{};
    std::array<std::uint8_t, maxBattles> m_battleOrder{};

    int m_battle = 0;
    int m_lastBattle = 0;
    int m_turn = 0;
    int m_turnsPlayed = 0;
    bool m_hasClashed = false;
    Location m_location;
    std::array<int, maxSeats> m_resources{};
    SeatSet m_alive;
    SeatSet m_inBattle;

    Step m_step = Step::Mulligan;
    SeatSet m_asked;
    SeatSet m_waiting;
    std::array<Chosen, maxSeats> m_choices{};

    std::array<Army, maxSeats> m_armies{};
    SeatSet m_yetToStrike;
    SeatSet m_strikers;
    int m_moment = 0;

    std::array<Player, maxSeats> m_players{};
    std::optional<AbilityState> m_abilities; ///< There whenever m_rules is.
};

} // namespace everzone::engine
