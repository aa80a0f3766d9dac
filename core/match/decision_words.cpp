// What a Decision says. Its picks and moves are in decision.cpp.
#include "core/base/alternatives.h"
#include "core/base/fill.h"
#include "core/match/abilities/ability_question.h"
#include "core/match/abilities/ability_scene.h"
#include "core/match/decision.h"
#include "core/match/forecast.h"
#include "core/match/match_words.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace everzone {

using engine::Action;
using engine::SlotSet;
using engine::Step;

QString Decision::instruction() const
{
    if (m_course.state().isAsking())
        return AbilityQuestion(m_course, m_picks.offered).instruction();
    const std::array texts{tr("Keep this hand, or take a mulligan."),
                           tr("Deploy your cards face down."),
                           tr("Choose the units of your army."),
                           tr("You are over the limit: choose units to deactivate."),
                           tr("Choose one support, or go on without."),
                           tr("Choose the player to strike."),
                           tr("Stay for the next turn, or surrender this battle.")};
    return texts.at(static_cast<size_t>(m_view.step()));
}

QString Decision::news() const
{
    if (m_course.state().isAsking())
        return AbilityQuestion(m_course, m_picks.offered).sentence();
    QStringList lines = forecast();
    if (const QStringList effects = effectsOn(m_course.match(), m_course.state(), m_view.seat()); !effects.isEmpty())
        lines << effects.join(u' ');
    return lines.join(u'\n');
}

/// Only against someone who has an army to look at, or nothing that could make one.
QStringList Decision::forecast() const
{
    const Forecast coming = forecastOf(m_course.state(), pickedMove());
    QStringList lines = coming.armies ? forecastAmongMany(*coming.armies) : QStringList();
    for (const engine::Struck& strike : coming.strikes) {
        const int other = strike.seat == m_view.seat() ? strike.target : strike.seat;
        const bool mayYetActivate = m_view.step() == Step::Activation && m_view.reserves(other) > 0;
        if (mayYetActivate && !m_view.army(other).exists())
            return {};
        if (strike.seat == m_view.seat() || strike.target == m_view.seat())
            lines << explainStrike(m_course.match(), strike, {m_view.seat()});
    }
    if (!lines.isEmpty())
        lines.first() = fill(tr("Forecast from what is face up. %1"), lines.first());
    return lines;
}

/// Nobody can tell whom each will strike, so it says who could destroy whom.
QStringList Decision::forecastAmongMany(std::span<const engine::Army> armies) const
{
    const engine::Army& own = armies[m_view.seat()];
    QStringList prey;
    QStringList threats;
    bool anyArmy = false;
    for (const int enemy : m_view.enemies()) {
        const engine::Army& army = armies[enemy];
        if (!army.exists())
            continue;
        anyArmy = true;
        const QString name = playerName(m_course.match(), enemy);
        if (own.attack >= army.defence)
            prey << name;
        if (army.attack >= own.defence)
            threats << (army.range > own.range ? fill(tr("%1 (before you)"), name) : name);
    }
    if (!anyArmy || !own.exists())
        return {};
    return {prey.isEmpty() ? tr("You could destroy no army.") : fill(tr("You could destroy: %1."), joinedNames(prey)),
            threats.isEmpty() ? tr("No army could destroy yours.")
                              : fill(tr("Could destroy your army: %1."), joinedNames(threats))};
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
        return {(hintRemark() + u' ' + hintReason()).trimmed(), Tone::Good};

    const engine::Holding& own = m_view.own();
    const int spare = m_view.resources(m_view.seat()) - m_view.loadAfter(pickedMove());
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
    case Step::Choice:
    case Step::Consent:
        return {AbilityQuestion(m_course, m_picks.offered).remark(), Tone::Neutral};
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
    const int spare = m_view.resources(m_view.seat()) - m_view.loadAfter(pickedMove());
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
    case Action::Accept:
        return tr("Hint: use the ability.");
    case Action::Decline:
        return tr("Hint: do not use the ability.");
    default:
        return hint.cards.empty() && hint.picks.empty() ? tr("Hint: choose no card this time.")
                                                        : tr("Hint: go on with the ticked cards.");
    }
}

/// The figures that speak for the move, from what the player can see.
QString Decision::hintReason() const
{
    const engine::Move& hint = *m_picks.hint;
    const engine::Holding& own = m_view.own();
    const int limit = m_view.resources(m_view.seat());
    const engine::Army army = m_view.armyAfter(hint);
    switch (hint.action) {
    case Action::Mulligan:
    case Action::Keep: {
        const SlotSet fighters = own.hand & own.units & own.suiting;
        return fill(tr("%n unit(s) can fight here, taking %1 resources; the limit is %2.", nullptr, fighters.size()),
                    own.resourcesOf(fighters), limit);
    }
    case Action::Deploy:
        return tr("Face-down cards take no resources and cannot be hit.");
    case Action::Activate:
    case Action::Deactivate:
    case Action::Support:
        if (hint.cards.empty())
            return tr("A card that stays hidden cannot fall in this clash.");
        return fill(tr("The army then has attack %1, defence %2 and range %3, with %4 of %5 resources."), army.attack,
                    army.defence, army.range, m_view.loadAfter(hint), limit);
    case Action::Target:
        return targetRemark();
    case Action::Stay:
    case Action::Surrender: {
        int threat = 0;
        for (const int enemy : m_view.enemies())
            threat = std::max(threat, m_view.army(enemy).attack);
        return fill(tr("You have %n unit(s) left to fight with, against attack %1.", nullptr, own.fighters().size()),
                    threat);
    }
    default:
        return tr("Of the answers that the bot tried, it led to the best position.");
    }
}

QString Decision::hintChances() const
{
    if (!m_picks.hint || !m_picks.chances)
        return {};
    const HintChances& chances = *m_picks.chances;
    const auto percent = [](double chance) {
        const long whole = std::lround(100 * chance);
        return fill(whole == 0 ? "<%1%" : whole == 100 ? ">%1%" : "%1%", std::clamp(whole, 1L, 99L));
    };
    QString first = fill(tr("Chances to win: %1"), percent(chances.withHint));
    if (!chances.other)
        return first;
    const std::map<Action, QString> others{
        {Action::Keep, tr("keeping the hand: %1")}, {Action::Mulligan, tr("with a mulligan: %1")},
        {Action::Stay, tr("staying: %1")},          {Action::Surrender, tr("surrendering: %1")},
        {Action::Accept, tr("using it: %1")},       {Action::Decline, tr("not using it: %1")}};
    QString other = chances.otherWasPicked ? tr("with your picks: %1") : tr("the next best: %1");
    if (const auto named = others.find(chances.other->action); named != others.end())
        other = named->second;
    else if (chances.other->action == Action::Support && chances.other->cards.empty())
        other = tr("with no support: %1");
    return first + u'\n' + fill(other, chances.isTooClose() ? tr("much the same") : percent(chances.withOther));
}

} // namespace everzone
