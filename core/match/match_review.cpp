#include "core/match/match_review.h"

#include "core/base/fill.h"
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

Scene MatchReview::scene(Viewpoint viewpoint) const
{
    return sceneOf(m_soFar, m_stops[m_stop].moment, viewpoint, std::max(viewpoint.seat, 0));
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
