#include "core/bots/standard_bot.h"

#include "core/bots/abilities/answers.h"
#include "core/bots/army_search.h"
#include "core/bots/tuning.h"

#include <algorithm>
#include <limits>

namespace everzone::bots {
namespace {

using engine::Action;
using engine::SlotSet;
using engine::View;

float worthOfStriking(const View& view, int target)
{
    const engine::Army own = view.army(view.seat());
    const engine::Army other = view.army(target);
    const int points = view.commandPoints(view.sideOf(target));
    const int margin = own.attack - other.defence;
    if (margin < 0)
        return static_cast<float>(margin);
    // The match goes to the side with the most points, so damage counts for more against the one in front.
    const float standing = static_cast<float>(points) / static_cast<float>(bestRivalPoints(view));
    float worth = static_cast<float>(std::min(margin, points)) * (0.5F + 0.5F * standing);
    worth += margin >= points ? tuning::eliminationWorth : 0;
    worth += other.exists() ? tuning::armyWorth : 0;
    if (other.exists() && other.range < own.range && other.attack >= own.defence)
        worth += (static_cast<float>(other.attack - own.defence) + tuning::armyWorth) /
                 static_cast<float>(view.enemies().size());
    return worth;
}

int chooseTarget(const View& view)
{
    int best = 0;
    float bestWorth = std::numeric_limits<float>::lowest();
    // Equal targets are taken in turn round the table, so that no seat draws more fire than the others.
    for (int step = 1; step < view.seatCount(); ++step) {
        const int seat = (view.seat() + step) % view.seatCount();
        if (!view.enemies().has(seat))
            continue;
        if (const float worth = worthOfStriking(view, seat); worth > bestWorth) {
            best = seat;
            bestWorth = worth;
        }
    }
    return best;
}

bool feedsOnOwnHand(const engine::Ability& ability)
{
    const auto isOwnHand = [](const engine::Choice& choice) {
        return choice.who == engine::Who::Own && choice.zones == bitOf(engine::Zone::Hand);
    };
    return (ability.per && isOwnHand(*ability.per)) || (ability.cardsToPay && isOwnHand(ability.cardsToPay->cards));
}

/// Face-down cards are safe, and under keepHand a card in hand would only take a fresh card's place. So everything is
/// deployed, unless an ability needs cards in hand: then supports, and units that can't fight here, stay there.
SlotSet chooseDeployment(const View& view)
{
    const engine::Holding& own = view.own();
    if (!view.hasRulebook())
        return own.hand;
    const auto needsHand = [&](engine::CardId id) {
        return std::ranges::any_of(view.traitsOf(id).abilities, feedsOnOwnHand);
    };
    bool isNeeded = needsHand(view.location().id);
    for (const int slot : own.all() & own.suiting)
        isNeeded = isNeeded || needsHand(own.cards[slot].id);
    if (!isNeeded)
        return own.hand;
    SlotSet fighters;
    for (const int slot : own.hand& own.units)
        fighters.addIf(likelyTermsOf(own.cards[slot], view).suits, slot);
    return fighters;
}

SlotSet chooseArmy(const View& view, const DeckProfile& profile, SlotSet units)
{
    return units.empty() ? units : bestPlan(view, Outlook(view, profile), units).units;
}

bool onlyHelps(const engine::Card& support)
{
    const auto [lowest, highest] = std::minmax({support.attack, support.defence, support.range});
    return support.role == engine::Role::EnemySupport ? lowest < 0 && highest <= 0 : highest > 0 && lowest >= 0;
}

SlotSet chooseSupport(const View& view, const DeckProfile& profile)
{
    const SlotSet playable = view.choosable();
    if (playable.empty() || view.own().active.empty())
        return {};
    if (const engine::Card& only = view.own().cards[playable.first()]; !playable.several() && onlyHelps(only) &&
                                                                       view.traitsOf(only.id).signs == 0 &&
                                                                       view.army(view.enemies().first()).exists())
        return playable;
    return bestSupport(view, Outlook(view, profile), playable).support;
}

bool wantsToStay(const View& view, const DeckProfile& profile)
{
    if (view.bansOn(view.seat()).surrender)
        return true;
    const SlotSet units = view.own().fighters();
    const Outlook outlook(view, profile);
    if (!outlook.isThreatened())
        return true;
    if (units.empty())
        return false;
    if (view.battle() == view.battleCount()) {
        // Points are seldom regained: leaving the last battle keeps a lead for good, and a deficit too.
        const int lead = view.commandPoints(view.sideOf(view.seat())) - bestRivalPoints(view);
        if (lead != 0)
            return lead < 0;
    }
    // Both sides may change armies that have met, and nobody can tell who gains by that; so it is judged as it stands.
    const engine::Holding& own = view.own();
    const Plan next = own.active.empty() ? bestPlan(view, outlook, units)
                                         : bestSupport(view, outlook, own.supportsWithin(view.room()));
    return next.worth > tuning::stayMargin;
}

} // namespace

engine::Move StandardBot::choose(const View& view)
{
    const int seat = view.seat();
    const engine::Holding& own = view.own();
    switch (view.step()) {
    case engine::Step::Mulligan:
        return {seat, wantsMulligan(view) ? Action::Mulligan : Action::Keep};
    case engine::Step::Deployment:
        return {seat, Action::Deploy, chooseDeployment(view)};
    case engine::Step::Activation:
        return {seat, Action::Activate, chooseArmy(view, m_profile, own.fighters())};
    case engine::Step::Deactivation:
        return {seat, Action::Deactivate, own.active - chooseArmy(view, m_profile, own.active)};
    case engine::Step::Support:
        return {seat, Action::Support, chooseSupport(view, m_profile)};
    case engine::Step::Target:
        return {seat, Action::Target, {}, chooseTarget(view)};
    case engine::Step::Choice:
    case engine::Step::Consent:
        return answerAbility(view, m_profile);
    case engine::Step::Surrender:
    case engine::Step::Over:
        break;
    }
    return {seat, wantsToStay(view, m_profile) ? Action::Stay : Action::Surrender};
}

bool StandardBot::wantsMulligan(const View& view)
{
    if (!m_judge || m_judge->battle() != view.battle())
        m_judge.emplace(view, m_profile);
    const engine::Counts counts = view.counts(view.seat());
    const bool wanted = view.canMulligan() && counts.deck + counts.retreat > 0 && !m_judge->likes(view.own());
    if (!wanted)
        m_judge.reset();
    return wanted;
}

} // namespace everzone::bots
