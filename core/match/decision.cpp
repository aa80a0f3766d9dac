#include "core/match/decision.h"

#include "core/match/abilities/ability_question.h"
#include "core/match/abilities/ability_scene.h"
#include "core/match/forecast.h"
#include "core/match/match_words.h"

namespace everzone {

using engine::Action;
using engine::SlotSet;
using engine::Step;

namespace {

/// The action that carries a step's picks, or lets it go on.
Action mainActionOf(Step step)
{
    constexpr std::array actions{Action::Keep,   Action::Deploy, Action::Activate, Action::Deactivate, Action::Support,
                                 Action::Target, Action::Stay,   Action::Stay,     Action::Choose,     Action::Accept};
    return actions.at(static_cast<size_t>(step));
}

} // namespace

std::optional<engine::Move> forcedMove(const engine::State& state)
{
    const engine::View view(state, state.seatToMove());
    if (view.step() == Step::Activation && (view.choosable() & view.own().suiting).empty())
        return engine::Move{view.seat(), Action::Activate};
    if (view.step() == Step::Choice)
        return AbilityQuestion::indifferentChoice(view);
    return view.onlyMove();
}

Decision::Decision(const MatchCourse& course) : Decision(course, {})
{
    if (m_view.step() == Step::Activation)
        m_picks.cards = m_view.own().active;
}

Decision::Decision(const MatchCourse& course, Picks picks)
    : m_course(course), m_view(course.state(), course.state().seatToMove()), m_picks(std::move(picks))
{
}

engine::Move Decision::pickedMove() const
{
    return {m_view.seat(), mainActionOf(m_view.step()), m_picks.cards, m_picks.target.value_or(0), m_picks.offered};
}

Picks Decision::withCardToggled(int seat, int slot) const
{
    if (!m_course.state().isAsking())
        return seat == m_view.seat() ? withCardToggled(slot) : m_picks;
    const auto picked = AbilityQuestion(m_course, m_picks.offered).withCardToggled(seat, slot);
    return picked ? Picks{.offered = *picked} : Picks{.refusal = picked.error().message, .offered = m_picks.offered};
}

Picks Decision::withCardToggled(int slot) const
{
    if (m_course.state().isAsking())
        return withCardToggled(m_view.seat(), slot);
    Picks picks{m_picks.cards, m_picks.target};
    const Action action = mainActionOf(m_view.step());
    if (!engine::carriesCards(action) || slot >= engine::maxSlots) {
        picks.refusal = tr("There is no card to choose in this step.");
    } else if (!m_view.choosable().has(slot)) {
        const Status status =
            explainMove(m_course.match(), m_course.state(), {m_view.seat(), action, SlotSet::of(slot)});
        picks.refusal = status ? QString() : status.error().message;
    } else {
        if (action == Action::Support)
            picks.cards &= SlotSet::of(slot);
        picks.cards.toggle(slot);
    }
    return picks;
}

Picks Decision::withTarget(int seat) const
{
    if (m_view.step() != Step::Target)
        return m_picks;
    const Status status = explainMove(m_course.match(), m_course.state(), {m_view.seat(), Action::Target, {}, seat});
    return status ? Picks{{}, seat} : Picks{{}, m_picks.target, {}, status.error().message};
}

Picks Decision::hinting(const engine::Move& move)
{
    return {
        move.cards, move.action == Action::Target ? std::optional(move.target) : std::nullopt, move, {}, move.picks};
}

SlotSet Decision::inviting() const
{
    if (m_view.step() != Step::Activation)
        return m_view.choosable();
    // Any unit may be named, but only these would fight, and within the limit.
    SlotSet fitting;
    for (const int slot : m_view.choosable() & m_view.own().suiting) {
        const engine::Move move{m_view.seat(), Action::Activate, m_picks.cards | SlotSet::of(slot)};
        fitting.addIf(m_view.loadAfter(move) <= m_view.resources(m_view.seat()), slot);
    }
    return fitting;
}

void Decision::mark(Scene& scene) const
{
    if (m_course.state().isAsking()) {
        AbilityQuestion(m_course, m_picks.offered).mark(scene);
        return;
    }
    SceneSeat& own = scene.seats[m_view.seat()];
    const SlotSet invited = inviting();
    for (SceneCard& card : own.cards) {
        card.choosable = invited.has(card.slot);
        card.chosen = m_picks.cards.has(card.slot);
        card.sidelined =
            engine::carriesCards(pickedMove().action) && !card.choosable && !card.chosen && card.zone >= Zone::FaceDown;
    }
    if (!scene.showsClash) {
        const engine::Army before = std::exchange(own.army, m_view.armyAfter(pickedMove()));
        own.load = m_view.loadAfter(pickedMove());
        if (const auto after = forecastOf(m_course.state(), pickedMove()).afterMove)
            own.armyTerms = armyTermsOf(m_course.match(), *after, m_course.events(), m_view.seat());
        else if (own.army != before) // The picks are not a legal move yet.
            own.armyTerms.push_back({tr("Your picks"), own.army + before * -1});
    }
    if (m_view.step() != Step::Target)
        return;
    for (const int enemy : m_view.enemies()) {
        scene.seats[enemy].army = m_view.army(enemy);
        scene.seats[enemy].targetable = true;
        scene.seats[enemy].targeted = m_picks.target == enemy;
    }
}

QList<Decision::Offer> Decision::offers() const
{
    const engine::Move picked = pickedMove();
    const int seat = m_view.seat();
    const int count = m_picks.cards.size();
    const SlotSet hand = m_view.own().hand;
    const auto offer = [&](const QString& label, const engine::Move& move, bool isDefault) {
        return Offer{{idOf(move.action), label, isDefault, m_view.check(move) == engine::Refusal::None}, move};
    };
    switch (m_view.step()) {
    case Step::Mulligan: {
        const int next = (hand - SlotSet::of(engine::leaderSlot)).size() - 1;
        return {offer(tr("Mulligan to %n card(s)", nullptr, next), {seat, Action::Mulligan}, false),
                offer(tr("Keep the hand"), picked, true)};
    }
    case Step::Deployment: {
        const Offer all{{"deployAll", tr("Deploy all"), count == 0 || m_picks.cards == hand},
                        {seat, Action::Deploy, hand}};
        if (m_picks.cards == hand)
            return {all};
        return {offer(count == 0 ? tr("Deploy nothing") : tr("Deploy %n card(s)", nullptr, count), picked, count > 0),
                all};
    }
    case Step::Activation:
        return {
            offer(count == 0 ? tr("Activate nothing") : tr("Activate %n unit(s)", nullptr, count), picked, count > 0)};
    case Step::Deactivation:
        return {offer(tr("Deactivate %n unit(s)", nullptr, count), picked, true)};
    case Step::Support:
        return {offer(count == 0 ? tr("No support") : tr("Play the support"), picked, true)};
    case Step::Target:
        return {{{idOf(Action::Target), tr("Strike"), true, m_picks.target.has_value()}, picked}};
    case Step::Choice:
        return {offer(tr("Confirm"), picked, true)};
    case Step::Consent:
        return {offer(tr("Do not use it"), {seat, Action::Decline}, false), offer(tr("Use it"), picked, true)};
    case Step::Surrender:
    case Step::Over:
        break;
    }
    const bool canFight = !m_view.own().fighters().empty();
    return {offer(tr("Surrender"), {seat, Action::Surrender}, !canFight), offer(tr("Stay"), picked, canFight)};
}

std::optional<engine::Move> Decision::moveFor(const QString& answerId) const
{
    for (const Offer& offer : offers()) {
        if (offer.answer.id == answerId && offer.answer.enabled)
            return offer.move;
    }
    return {};
}

Prompt Decision::prompt() const
{
    Prompt prompt;
    prompt.instruction = instruction();
    prompt.lesson = news();
    prompt.lessonIsNews = !prompt.lesson.isEmpty();
    if (!prompt.lessonIsNews)
        prompt.lesson = lesson();
    std::tie(prompt.remark, prompt.tone) = remark();
    prompt.chances = hintChances();
    for (Offer offer : offers()) {
        if (m_picks.hint)
            offer.answer.isDefault = offer.move == *m_picks.hint;
        prompt.answers.append(offer.answer);
    }
    return prompt;
}

} // namespace everzone
