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
        trackGlimpses(event, state);
        const bool forms = std::holds_alternative<engine::ArmyFormed>(event);
        if (forms) {
            const bool isFirstArmy = !std::holds_alternative<engine::ArmyFormed>(events.back());
            clash =
                Clash{state, isFirstArmy ? events.size() : clash->firstEvent, events.size(), 0, m_course.m_glimpses};
        }
        // Abilities too can eliminate a side or make a card endure, but only after an event of their own.
        const bool followsOn = clash && clash->endEvent == events.size();
        events.push_back(event);
        if (followsOn &&
            (forms || std::holds_alternative<engine::Struck>(event) || std::holds_alternative<engine::Fell>(event) ||
             std::holds_alternative<engine::Endured>(event) || std::holds_alternative<engine::Eliminated>(event))) {
            clash->endEvent = events.size();
            clash->moveCount = m_course.moveCount() + 1;
        }
    }

private:
    /// Whether, after the event, someone who had looked at that player's cards could no longer tell where they are.
    static std::optional<int> whoseCardsMingle(const engine::Event& event, const engine::State& state)
    {
        if (const auto* drew = std::get_if<engine::Drew>(&event); drew && drew->count > 0)
            return drew->seat;
        if (const auto* moved = std::get_if<engine::CardMoved>(&event); moved && !engine::isOpen(moved->to))
            return moved->seat;
        if (const auto* deployed = std::get_if<engine::Deployed>(&event); deployed && deployed->count > 0) {
            const engine::Player& player = state.player(deployed->seat);
            if (!player.hand.empty() || player.faceDown.size() > deployed->count)
                return deployed->seat;
        }
        if (const auto* retreated = std::get_if<engine::Retreated>(&event))
            return retreated->seat;
        return std::nullopt;
    }

    void trackGlimpses(const engine::Event& event, const engine::State& state)
    {
        if (const auto owner = whoseCardsMingle(event, state)) {
            for (auto& byOwner : m_course.m_glimpses)
                byOwner.at(*owner) = {};
        } else if (const auto* looked = std::get_if<engine::Looked>(&event)) {
            const engine::Player& player = state.player(looked->owner);
            for (const int slot : looked->zone == engine::Zone::Hand ? player.hand : player.faceDown)
                m_course.m_glimpses.at(looked->seat).at(looked->owner).include(player.indexes[slot]);
        }
    }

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
    return m_state.step() == engine::Step::Target ||
           (m_state.step() == engine::Step::Surrender && !hasChangedSinceClash());
}

bool MatchCourse::hasChangedSinceClash() const
{
    if (!m_clash || m_clash->endEvent == m_events.size())
        return false;
    const engine::Event& next = m_events[m_clash->endEvent];
    return std::holds_alternative<engine::AbilityFired>(next) || std::holds_alternative<engine::MadeByHand>(next);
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
