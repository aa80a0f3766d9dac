#include "core/match/match_course.h"

#include "core/match/match_words.h"

namespace everzone {

class MatchCourse::Recorder : public engine::Listener {
public:
    explicit Recorder(MatchCourse& course) : m_course(course) {}

    void notice(const engine::Event& event, const engine::State& state) override
    {
        auto& events = m_course.m_events;
        auto& clash = m_course.m_clash;
        const bool forms = std::holds_alternative<engine::ArmyFormed>(event);
        if (forms) {
            const bool isFirstArmy = !std::holds_alternative<engine::ArmyFormed>(events.back());
            clash = Clash{state, isFirstArmy ? events.size() : clash->firstEvent};
        }
        events.push_back(event);
        if (forms || std::holds_alternative<engine::Struck>(event) || std::holds_alternative<engine::Fell>(event) ||
            std::holds_alternative<engine::Eliminated>(event)) {
            clash->endEvent = events.size();
            clash->moveCount = m_course.moveCount() + 1;
        }
    }

private:
    MatchCourse& m_course;
};

MatchCourse::MatchCourse(Match match, std::shared_ptr<const engine::Setup> setup)
    : m_match(std::move(match)), m_setup(std::move(setup)), m_state(deal())
{
    m_match.moves.clear();
}

engine::State MatchCourse::deal()
{
    Recorder recorder(*this);
    return {*m_setup, m_match.seed, &recorder};
}

Result<MatchCourse> MatchCourse::of(Match match)
{
    auto setup = setupOf(match);
    RETURN_IF_ERROR(setup);
    const std::vector<engine::Move> moves = std::exchange(match.moves, {});
    MatchCourse course(std::move(match), std::make_shared<const engine::Setup>(*std::move(setup)));
    for (const engine::Move& move : moves) {
        if (const Status played = course.play(move); !played)
            return played.error().within(placeOfMove(course.moveCount() + 1));
    }
    return course;
}

bool MatchCourse::isAskingAboutClash() const
{
    return m_state.step() == engine::Step::Target || m_state.step() == engine::Step::Surrender;
}

engine::Refusal MatchCourse::record(const engine::Move& move)
{
    Recorder recorder(*this);
    const engine::Refusal refusal = m_state.play(move, &recorder);
    if (refusal == engine::Refusal::None)
        m_match.moves.push_back(move);
    return refusal;
}

Status MatchCourse::play(const engine::Move& move)
{
    return record(move) == engine::Refusal::None ? Status() : explainMove(m_match, m_state, move);
}

MatchCourse MatchCourse::rewound(int moveCount) const
{
    MatchCourse course(m_match, m_setup);
    for (const engine::Move& move : std::span(m_match.moves).first(moveCount))
        course.record(move);
    return course;
}

} // namespace everzone
