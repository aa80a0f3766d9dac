#pragma once

#include "core/match/match.h"

#include <span>

namespace everzone {

/// A match with all that its moves have led to: the state, every event, and the latest clash.
/// It is a value: a copy can go on by itself, on any thread.
class MatchCourse {
public:
    /// By the seat that has looked, then by owner: the cards seen, for as long as it is plain where they are.
    using Glimpses = std::array<std::array<engine::Pile, engine::maxSeats>, engine::maxSeats>;

    /// The engine runs through a clash and on to the next decision; this is what a table needs to stop and show it.
    struct Clash {
        engine::State before; ///< With the armies formed and no strike made. For looking at, not for playing on.
        size_t firstEvent = 0;
        size_t endEvent = 0;
        int moveCount = 0; ///< How many moves had been made when it last went on.
        Glimpses glimpses;
    };

    /// Refuses what replay() refuses.
    static Result<MatchCourse> of(Match match);

    const Match& match() const { return m_match; }
    int moveCount() const { return static_cast<int>(m_match.moves.size()); }
    const engine::State& state() const { return m_state; }
    std::span<const engine::Event> events() const { return m_events; }

    const std::optional<Clash>& clash() const { return m_clash; }
    /// Whether the last move began a clash or took it further.
    bool hasJustClashed() const { return m_clash && m_clash->moveCount == moveCount(); }
    /// Whether the engine is asking about that clash: for targets, or who surrenders after it with nothing changed.
    bool isAskingAboutClash() const;
    /// Whether an ability or a move by hand came right after that clash.
    bool hasChangedSinceClash() const;
    const Glimpses& glimpses() const { return m_glimpses; }

    /// Adds the move, or says why it is illegal and changes nothing.
    Status play(const engine::Move& move);

    /// The same match after only its first moves.
    MatchCourse rewound(int moveCount) const;

private:
    class Recorder;
    MatchCourse(Match match, std::shared_ptr<const engine::Setup> setup);
    engine::State deal();
    engine::Refusal record(const engine::Move& move);

    Match m_match;
    std::shared_ptr<const engine::Setup> m_setup;
    std::vector<engine::Event> m_events;
    std::optional<Clash> m_clash;
    Glimpses m_glimpses;
    engine::State m_state; ///< Last, since dealing records events.
};

} // namespace everzone
