#pragma once

#include "core/match/prompt.h"
#include "core/match/scene.h"

#include <QCoreApplication>

namespace everzone {

/// A recorded match to step through, forward and back. Each stop shows something new: a secret choice has none until
/// it takes effect, and a clash has one of its own. The last stop is the position after all the moves.
class MatchReview {
    Q_DECLARE_TR_FUNCTIONS(MatchReview)

public:
    /// Begins at the first stop.
    static Result<MatchReview> of(Match match);

    const Match& match() const { return m_whole.match(); }
    /// The match up to this stop, to play on from.
    const MatchCourse& soFar() const { return m_soFar; }

    int stop() const { return m_stop; }
    int stopCount() const { return static_cast<int>(m_stops.size()); }
    /// A stop beyond either end is that end.
    void goTo(int stop);
    /// The stop that shows the table as it was after that many moves.
    int stopAfter(int moveCount) const;
    /// The match's first moves, to play on from, with a person in that seat; -1 leaves the seats as they are.
    Match takenOver(int moveCount, int seat) const;

    Scene scene(Viewpoint viewpoint) const;
    /// The table as the player saw it who was to move after that many moves, with the cards of this move ticked.
    Scene sceneOfChoice(int moveCount, const engine::Move& move) const;
    /// Who won, or that the record ends before anyone did.
    QString result() const;
    /// Says where the review is and what has just happened; it has no answers.
    Prompt prompt(const Scene& scene) const;

private:
    struct Stop {
        int moveCount = 0;
        Moment moment = Moment::Now;
    };

    explicit MatchReview(MatchCourse whole);

    MatchCourse m_whole;
    MatchCourse m_soFar;
    std::vector<Stop> m_stops;
    int m_stop = 0;
};

} // namespace everzone
