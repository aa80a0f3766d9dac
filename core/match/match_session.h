#pragma once

#include "core/base/progress.h"
#include "core/match/decision.h"

namespace everzone {

/// A match as people play it at one screen: what it is waiting for, what may be shown, and what can be done about it.
/// Steps with no real choice pass by themselves. It is a value, so the bots can think in a copy on another thread.
class MatchSession {
    Q_DECLARE_TR_FUNCTIONS(MatchSession)

public:
    enum class Wait {
        Decision, ///< For the person whose cards are on show.
        Cover,    ///< For the next of several people to take the screen.
        Clash,    ///< For someone to have looked at the clash.
        Bots,     ///< For runBots().
        Nothing,  ///< The match is over.
    };

    /// Takes the match up after its last move.
    static Result<MatchSession> of(Match match);

    const Match& match() const { return m_course.match(); }
    const engine::State& state() const { return m_course.state(); }
    Wait wait() const;
    /// A lone person sees their own cards, and with none at the table nothing is hidden.
    Scene scene() const;
    /// It has no answers while the bots think, or once the match is over.
    Prompt prompt() const;

    /// These do nothing where they don't apply; the prompt says why a pick was turned down.
    void toggleCard(int slot);
    void toggleCard(int seat, int slot);
    void pickTarget(int seat);
    void answer(const QString& answerId);

    /// Whether the person who is deciding may now make a move by hand.
    bool canActByHand() const;
    /// Such a move counts as a decision, to be taken back like any other. An illegal one changes nothing.
    Status actByHand(const engine::Move& move);

    /// Plays the bots' moves until something else is waited for. The same position always gets the same moves.
    void runBots(const Progress& progress);
    /// Picks what the strong bot would do in this decision, and works out the chances of winning with it.
    void takeHint();
    /// Plays to the end, with the standard bot in every person's seat.
    void playTheRest(const Progress& progress);

    bool canTakeBack() const { return !m_decisions.empty(); }
    /// Goes back to the last decision that a person had to make.
    void takeBack();

private:
    explicit MatchSession(MatchCourse course);
    std::optional<engine::Move> unaskedMove() const;
    bool isPaused() const;
    bool showsClash() const;
    Viewpoint viewpoint() const;
    Prompt decisionPrompt() const;
    Prompt clashPrompt() const;
    Prompt endPrompt() const;
    engine::Move botMove(bots::BotKind kind, int effort) const;
    Status play(const engine::Move& move);
    void playLegal(const engine::Move& move);
    void settle();

    MatchCourse m_course;
    engine::SeatSet m_people;
    std::vector<int> m_decisions; ///< How many moves came before each decision of a person.
    Picks m_picks;
    int m_nearSeat = 0;
    bool m_covered = false;
    bool m_clashUnseen = false;
};

} // namespace everzone
