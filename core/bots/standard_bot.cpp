#include "core/bots/standard_bot.h"

#include "core/bots/army_search.h"
#include "core/bots/tuning.h"

#include <algorithm>
#include <limits>

namespace everzone::bots {
namespace {

using engine::Action;
using engine::SlotSet;
using engine::View;

float coverOf(const engine::Holding& holding, SlotSet cards, int limit)
{
    int cover = 0;
    for (const int slot : cards& holding.units& holding.suiting)
        cover += holding.cards[slot].resources <= limit ? bots::coverOf(holding.cards[slot]) : 0;
    return static_cast<float>(cover);
}

bool wantsMulligan(const View& view, const DeckProfile& profile)
{
    const engine::Holding& own = view.own();
    if (!own.canMulligan() || !isThinHand(own, view.location()))
        return false;
    const SlotSet discarded = own.hand & engine::armySlots;
    const engine::Counts counts = view.counts(view.seat());
    const float promised = static_cast<float>(discarded.size() - 1) * profile.coverPerCard(view.location().terrain);
    return counts.deck + counts.retreat > 0 &&
           promised > tuning::mulliganGain * coverOf(own, discarded, view.location().resources);
}

SlotSet fighters(const engine::Holding& own)
{
    return own.table() & own.units & own.suiting;
}

SlotSet chooseArmy(const View& view, const DeckProfile& profile, SlotSet units)
{
    return units.empty() ? units : bestPlan(view, Outlook(view, profile), units).units;
}

SlotSet chooseSupport(const View& view, const DeckProfile& profile)
{
    const SlotSet playable = view.choosable();
    return playable.empty() || view.own().active.empty() ? SlotSet()
                                                         : bestSupport(view, Outlook(view, profile), playable);
}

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

bool wantsToStay(const View& view, const DeckProfile& profile)
{
    const SlotSet units = fighters(view.own());
    const Outlook outlook(view, profile);
    if (!outlook.isThreatened())
        return true;
    if (units.empty())
        return false;
    if (view.battle() == view.battleCount()) {
        // Points are never regained: leaving the last battle keeps a lead for good, and a deficit too.
        const int lead = view.commandPoints(view.sideOf(view.seat())) - bestRivalPoints(view);
        if (lead != 0)
            return lead < 0;
    }
    return bestPlan(view, outlook, units).worth > tuning::stayMargin;
}

} // namespace

bool isThinHand(const engine::Holding& holding, const engine::Location& location)
{
    return coverOf(holding, holding.all(), location.resources) <
           tuning::handCover * static_cast<float>(std::max(location.resources, 1));
}

engine::Move standardMove(const View& view, const DeckProfile& profile)
{
    const int seat = view.seat();
    const engine::Holding& own = view.own();
    switch (view.step()) {
    case engine::Step::Mulligan:
        return {seat, wantsMulligan(view, profile) ? Action::Mulligan : Action::Keep};
    case engine::Step::Deployment:
        // Face-down cards are safe. Under keepHand, a card that stayed in hand would only take a fresh card's place.
        return {seat, Action::Deploy, own.hand};
    case engine::Step::Activation:
        return {seat, Action::Activate, chooseArmy(view, profile, fighters(own))};
    case engine::Step::Deactivation:
        return {seat, Action::Deactivate, own.active - chooseArmy(view, profile, own.active)};
    case engine::Step::Support:
        return {seat, Action::Support, chooseSupport(view, profile)};
    case engine::Step::Target:
        return {seat, Action::Target, {}, chooseTarget(view)};
    case engine::Step::Surrender:
    case engine::Step::Over:
        break;
    }
    return {seat, wantsToStay(view, profile) ? Action::Stay : Action::Surrender};
}

} // namespace everzone::bots
