#pragma once

#include "core/engine/abilities/source.h"
#include "core/engine/holding.h"
#include "core/engine/move.h"

#include <optional>
#include <variant>
#include <vector>

namespace everzone::engine {

class State;

/// Comes before the battle's draws. Battles count from 1.
struct BattleBegan {
    int battle;
    Location location;
};
/// The retreat pile became the army deck; the Drew that needed it follows.
struct Reshuffled {
    int seat;
    int count;
};
struct Drew {
    int seat;
    int count;
    Cards cards; ///< Secret.
};
/// The Drew of the new hand follows.
struct Mulliganed {
    int seat;
    int count;
    Cards discarded; ///< Secret.
};
struct Kept {
    int seat;
    int count;  ///< With the leader.
    Cards hand; ///< Secret.
};
struct Deployed {
    int seat;
    int count;
    Cards cards; ///< Secret.
};
struct TurnBegan {
    int turn;
};
struct Activated {
    int seat;
    Cards active;
    Cards unfit; ///< Named, but unable to fight on this terrain.
};
struct Deactivated {
    int seat;
    Cards cards;
};
struct SupportPlayed {
    int seat;
    Card card;
};
/// One for each player in the battle, with or without an army, before the first strike of a clash.
struct ArmyFormed {
    int seat;
    Army army;
    int load;
    Cards cards; ///< Its active units and supports in play.
};
struct Struck {
    int seat;
    int target;
    int moment; ///< From 1 in each clash; strikes of one moment are simultaneous.
    Army army;
    Army targetArmy; ///< As it stood before this moment: all 0 if it was destroyed earlier.
    bool succeeded;
    int damage;     ///< Attack less defence and shields; 0 if the strike failed.
    int pointsLost; ///< The damage, or the points that the target's side had if those were fewer.
    int pointsLeft;
    int shielded = 0; ///< The damage that shields took away.
};
struct Fell {
    int seat;
    Cards cards;
};
struct Eliminated {
    int side;
};
struct Surrendered {
    int seat;
};
struct Retreated {
    int seat;
    Cards fromTable; ///< Without the leader, who returns to hand.
    int discarded;   ///< How many cards went from hand to the retreat pile.
};
struct MatchEnded {
    std::optional<int> winner; ///< A side, or none for a draw.
    bool byElimination;        ///< Otherwise the battles ran out.
};

/// The events of what the ability does follow, unless it is declined. Its `points` wait for the end of the wave.
struct AbilityFired {
    Source source;
    int times; ///< What its `per` counted, or 1.
};
struct Answered {
    Source source;
    bool accepted;
};
/// By an ability or by hand.
struct CardMoved {
    int seat;
    Zone from;
    Zone to;
    Card card; ///< Secret unless isSeen(), and so is the index.
    DeckIndex index;

    bool isSeen() const { return isOpen(from) || isOpen(to); }
};
struct Modified {
    int seat;
    Values values;
    Until until;
};
/// By a wave or by hand; strikes tell their own.
struct PointsChanged {
    int side;
    int change;
    int pointsLeft;
};
struct Endured {
    int seat;
    Card card;
    DeckIndex index;
};
struct Looked {
    int seat;
    int owner;
    Zone zone;
    Cards cards; ///< Secret from all but those two.
};
/// The events of what the move does follow.
struct MadeByHand {
    int seat;
    Action action;
};

using Event = std::variant<BattleBegan, Reshuffled, Drew, Mulliganed, Kept, Deployed, TurnBegan, Activated, Deactivated,
                           SupportPlayed, ArmyFormed, Struck, Fell, Eliminated, Surrendered, Retreated, MatchEnded,
                           AbilityFired, Answered, CardMoved, Modified, PointsChanged, Endured, Looked, MadeByHand>;

/// Hears everything, secrets too. Where nobody listens, no event is made.
class Listener {
public:
    virtual ~Listener() = default;
    /// The state is in mid-move: its cards, points, battle and turn are right, its step and seat to move are not.
    virtual void notice(const Event& event, const State& state) = 0;

    template <typename Type>
    bool wants() const
    {
        return (m_wanted & bitOf<Type>) != 0;
    }

protected:
    /// Spares a simulation the cost of making any other event.
    template <typename... Types>
    void wantOnly()
    {
        m_wanted = (bitOf<Types> | ...);
    }

private:
    template <typename Type>
    static constexpr unsigned bitOf = 1U << Event(Type{}).index();

    unsigned m_wanted = ~0U;
};

class EventLog : public Listener {
public:
    void notice(const Event& event, const State& /*state*/) override { events.push_back(event); }

    std::vector<Event> events;
};

} // namespace everzone::engine
