#include "core/match/decision.h"

#include "core/base/fill.h"
#include "core/match/match_words.h"

namespace everzone {

using engine::Action;
using engine::SlotSet;
using engine::Step;

namespace {

/// The action that carries a step's picks, or lets it go on.
Action mainActionOf(Step step)
{
    constexpr std::array actions{Action::Keep,    Action::Deploy, Action::Activate, Action::Deactivate,
                                 Action::Support, Action::Target, Action::Stay};
    return actions.at(static_cast<size_t>(step));
}

} // namespace

std::optional<engine::Move> forcedMove(const engine::State& state)
{
    const engine::View view(state, state.seatToMove());
    if (view.step() == Step::Activation && (view.choosable() & view.own().suiting).empty())
        return engine::Move{view.seat(), Action::Activate};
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
    return {m_view.seat(), mainActionOf(m_view.step()), m_picks.cards, m_picks.target.value_or(0)};
}

Picks Decision::withCardToggled(int slot) const
{
    Picks picks{m_picks.cards, m_picks.target};
    const Action action = mainActionOf(m_view.step());
    if (!engine::carriesCards(action) || slot >= engine::slotCount) {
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
    return {move.cards, move.action == Action::Target ? std::optional(move.target) : std::nullopt, move};
}

SlotSet Decision::inviting() const
{
    if (m_view.step() != Step::Activation)
        return m_view.choosable();
    // Any unit may be named, but only these would fight, and within the limit.
    SlotSet fitting;
    for (const int slot : m_view.choosable() & m_view.own().suiting) {
        const engine::Move move{m_view.seat(), Action::Activate, m_picks.cards | SlotSet::of(slot)};
        fitting.addIf(m_view.loadAfter(move) <= m_view.location().resources, slot);
    }
    return fitting;
}

void Decision::mark(Scene& scene) const
{
    SceneSeat& own = scene.seats[m_view.seat()];
    const SlotSet invited = inviting();
    for (SceneCard& card : own.cards) {
        card.choosable = invited.has(card.slot);
        card.chosen = m_picks.cards.has(card.slot);
        card.sidelined =
            engine::carriesCards(pickedMove().action) && !card.choosable && !card.chosen && card.zone >= Zone::FaceDown;
    }
    if (!scene.showsClash) {
        own.army = m_view.armyAfter(pickedMove());
        own.load = m_view.loadAfter(pickedMove());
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
    prompt.lesson = lesson();
    std::tie(prompt.remark, prompt.tone) = remark();
    for (Offer offer : offers()) {
        if (m_picks.hint)
            offer.answer.isDefault = offer.move == *m_picks.hint;
        prompt.answers.append(offer.answer);
    }
    return prompt;
}

QString Decision::instruction() const
{
    const std::array texts{tr("Keep this hand, or take a mulligan."),
                           tr("Deploy your cards face down."),
                           tr("Choose the units of your army."),
                           tr("You are over the limit: choose units to deactivate."),
                           tr("Choose one support, or go on without."),
                           tr("Choose the player to strike."),
                           tr("Stay for the next turn, or surrender this battle.")};
    return texts.at(static_cast<size_t>(m_view.step()));
}

QString Decision::lesson() const
{
    const std::array texts{
        tr("Dimmed cards are of no use on this terrain. A mulligan swaps your hand for one card fewer; the leader "
           "stays."),
        tr("Deploying takes no resources and face-down cards cannot be hit. Only deployed units can be activated."),
        tr("Active units add up their attack, defence and range. Everyone chooses in secret, then the longest range "
           "strikes first."),
        tr("Active units and supports may not take more resources than the location gives."),
        tr("A support must work on this terrain and fit in the resources that are left. It stays for the whole "
           "battle."),
        tr("A strike destroys an army whose defence is no higher than your attack, and the difference is damage."),
        tr("Surrender costs no command points: your cards retreat and you sit out the rest of this battle.")};
    return texts.at(static_cast<size_t>(m_view.step()));
}

std::pair<QString, Prompt::Tone> Decision::remark() const
{
    using Tone = Prompt::Tone;
    if (!m_picks.refusal.isEmpty())
        return {m_picks.refusal, Tone::Bad};
    if (m_picks.hint)
        return {hintRemark(), Tone::Good};

    const engine::Holding& own = m_view.own();
    const int spare = m_view.location().resources - m_view.loadAfter(pickedMove());
    switch (m_view.step()) {
    case Step::Mulligan: {
        const int fighters = (own.hand & own.units & own.suiting).size();
        if (fighters == 0)
            return {tr("None of your units can fight here."), Tone::Warning};
        return {tr("%n of your units can fight here.", nullptr, fighters), Tone::Neutral};
    }
    case Step::Deployment:
        return {tr("Deploy all, or pick the cards that you want on the table."), Tone::Neutral};
    case Step::Activation:
        return activationRemark();
    case Step::Deactivation:
    case Step::Support:
        if (spare < 0)
            return {tr("Free %n more resource(s).", nullptr, -spare), Tone::Warning};
        return {tr("%n resource(s) left.", nullptr, spare), Tone::Neutral};
    case Step::Target:
        return {targetRemark(), Tone::Neutral};
    case Step::Surrender:
    case Step::Over:
        break;
    }
    if (own.fighters().empty())
        return {tr("You have no unit left that can fight here."), Tone::Warning};
    return {lesson(), Tone::Neutral};
}

std::pair<QString, Prompt::Tone> Decision::activationRemark() const
{
    const int spare = m_view.location().resources - m_view.loadAfter(pickedMove());
    if (spare < 0)
        return {tr("%n resource(s) over the limit: you would have to deactivate units.", nullptr, -spare),
                Prompt::Tone::Warning};
    if (const SlotSet unfit = m_picks.cards - m_view.own().suiting; !unfit.empty()) {
        const Card& card = m_course.match().cards[m_view.own().cards[unfit.first()].id];
        return {fill(tr("%1 cannot fight on this terrain: it would lie inactive, and could fall."), card.name.shown()),
                Prompt::Tone::Warning};
    }
    return {tr("%n resource(s) left.", nullptr, spare), Prompt::Tone::Neutral};
}

QString Decision::targetRemark() const
{
    const int attack = m_view.army(m_view.seat()).attack;
    if (!m_picks.target)
        return fill(tr("Your attack is %1. Pick one of the marked players."), attack);
    return fill(tr("Your attack is %1; the defence of %2 is %3."), attack,
                playerName(m_course.match(), *m_picks.target), m_view.army(*m_picks.target).defence);
}

QString Decision::hintRemark() const
{
    const engine::Move& hint = *m_picks.hint;
    switch (hint.action) {
    case Action::Mulligan:
        return tr("Hint: take a mulligan.");
    case Action::Keep:
        return tr("Hint: keep this hand.");
    case Action::Target:
        return fill(tr("Hint: strike %1."), playerName(m_course.match(), hint.target));
    case Action::Stay:
        return tr("Hint: stay in the battle.");
    case Action::Surrender:
        return tr("Hint: surrender this battle.");
    default:
        return hint.cards.empty() ? tr("Hint: choose no card this time.") : tr("Hint: go on with the ticked cards.");
    }
}

} // namespace everzone
