#include "core/match/match_review.h"

#include "core/base/fill.h"
#include "core/match/decision.h"
#include "core/match/match_words.h"

#include <algorithm>

namespace everzone {

MatchReview::MatchReview(MatchCourse whole) : m_whole(std::move(whole)), m_soFar(m_whole.rewound(0)), m_stops(1)
{
    MatchCourse course = m_soFar;
    for (const engine::Move& move : match().moves) {
        const size_t eventsBefore = course.events().size();
        if (!course.play(move))
            break;
        const bool clashed = course.hasJustClashed();
        if (clashed)
            m_stops.push_back({course.moveCount(), Moment::LatestClash});
        const bool changed = course.events().size() > eventsBefore && !(clashed && course.isAskingAboutClash());
        if (changed || course.moveCount() == m_whole.moveCount())
            m_stops.push_back({course.moveCount(), Moment::Now});
    }
}

Result<MatchReview> MatchReview::of(Match match)
{
    auto course = MatchCourse::of(std::move(match));
    RETURN_IF_ERROR(course);
    return MatchReview(*std::move(course));
}

void MatchReview::goTo(int stop)
{
    m_stop = std::clamp(stop, 0, stopCount() - 1);
    m_soFar = m_whole.rewound(m_stops[m_stop].moveCount);
}

int MatchReview::stopAfter(int moveCount) const
{
    return static_cast<int>(std::ranges::upper_bound(m_stops, moveCount, {}, &Stop::moveCount) - m_stops.begin()) - 1;
}

Match MatchReview::takenOver(int moveCount, int seat) const
{
    Match start = match();
    start.moves.resize(static_cast<size_t>(moveCount));
    if (seat >= 0 && !start.players[seat].deck.empty())
        start.players[seat].bot.reset();
    return start;
}

Scene MatchReview::sceneOfChoice(int moveCount, const engine::Move& move) const
{
    const MatchCourse course = m_whole.rewound(moveCount);
    Scene scene =
        sceneOf(course, course.isAskingAboutClash() ? Moment::LatestClash : Moment::Now, {move.seat}, move.seat);
    Decision(course, Decision::hinting(move)).mark(scene);
    return scene;
}

Scene MatchReview::scene(Viewpoint viewpoint) const
{
    return sceneOf(m_soFar, m_stops[m_stop].moment, viewpoint, std::max(viewpoint.seat, 0));
}

QString MatchReview::result() const
{
    if (!m_whole.state().isOver())
        return tr("This match is not finished.");
    return narrate(match(), m_whole.events().last(1), {}).last().text;
}

Prompt MatchReview::prompt(const Scene& scene) const
{
    Prompt prompt;
    prompt.instruction = m_soFar.moveCount() == 0 ? tr("The start of the match. Step forward to see it played.")
                                                  : fill(tr("Move %1 of %2"), m_soFar.moveCount(), m_whole.moveCount());
    if (m_soFar.state().isOver())
        prompt.remark = scene.log.last().text;
    else if (m_stop == stopCount() - 1)
        prompt.remark = tr("The record ends here, before the end of the match.");
    else
        prompt.remark = fill(tr("Next step: %1."), nameOf(m_soFar.state().step()));
    prompt.lesson = scene.log.last().text;
    return prompt;
}

} // namespace everzone
