#include "core/bots/simple_bots.h"

namespace everzone::bots {
namespace {

using engine::Action;
using engine::SmallSet;
using engine::Step;

SmallSet anySubset(SmallSet set, engine::Random& random)
{
    return set & SmallSet::fromBits(static_cast<unsigned>(random.next()));
}

SmallSet withoutFirst(SmallSet set, int count)
{
    for (; count > 0; --count)
        set.takeFirst();
    return set;
}

int anyMember(SmallSet set, engine::Random& random)
{
    return withoutFirst(set, random.below(set.size())).first();
}

SmallSet anyMemberOrNone(SmallSet set, engine::Random& random)
{
    const SmallSet rest = withoutFirst(set, random.below(set.size() + 1));
    return rest.empty() ? rest : SmallSet::of(rest.first());
}

SmallSet anyDeactivation(const engine::View& view, engine::Random& random)
{
    const engine::Holding& own = view.own();
    SmallSet kept = anySubset(own.active, random);
    while (!kept.empty() && own.resourcesOf(kept | own.supports) > view.resources(view.seat()))
        kept.remove(anyMember(kept, random));
    return own.active - kept;
}

/// Each offered card is taken with the chance that leaves every choice as likely as any other.
engine::Move anyChoice(const engine::View& view, engine::Random& random)
{
    engine::Move move{view.seat(), Action::Choose};
    const engine::Pile offered = view.offered();
    const int wanted = view.question()->wanted;
    int left = offered.size();
    offered.forEach([&](engine::DeckIndex index) {
        if (random.below(left--) < wanted - move.picks.size())
            move.picks.add(index);
    });
    return move;
}

bool isLegal(const engine::View& view, Action action)
{
    return view.check({view.seat(), action}) == engine::Refusal::None;
}

} // namespace

engine::Move goldfishMove(const engine::View& view)
{
    const int seat = view.seat();
    switch (view.step()) {
    case Step::Mulligan:
        return {seat, Action::Keep};
    case Step::Deployment:
        return {seat, Action::Deploy};
    case Step::Activation:
        return {seat, Action::Activate};
    case Step::Deactivation:
        return {seat, Action::Deactivate, view.own().active};
    case Step::Support:
        return {seat, Action::Support};
    case Step::Target:
        return {seat, Action::Target, {}, view.enemies().first()};
    case Step::Choice: {
        engine::Random fixed;
        return anyChoice(view, fixed);
    }
    case Step::Consent:
        return {seat, Action::Decline};
    case Step::Surrender:
    case Step::Over:
        break;
    }
    return {seat, Action::Stay};
}

engine::Move randomMove(const engine::View& view, engine::Random& random)
{
    const int seat = view.seat();
    switch (view.step()) {
    case Step::Mulligan:
        return {seat, view.canMulligan() && random.below(2) == 0 ? Action::Mulligan : Action::Keep};
    case Step::Deployment:
        return {seat, Action::Deploy, anySubset(view.choosable(), random)};
    case Step::Activation:
        return {seat, Action::Activate, anySubset(view.choosable(), random)};
    case Step::Deactivation:
        return {seat, Action::Deactivate, anyDeactivation(view, random)};
    case Step::Support:
        return {seat, Action::Support, anyMemberOrNone(view.choosable(), random)};
    case Step::Target:
        return {seat, Action::Target, {}, anyMember(view.enemies(), random)};
    case Step::Choice:
        return anyChoice(view, random);
    case Step::Consent:
        return {seat, random.below(2) == 0 && isLegal(view, Action::Accept) ? Action::Accept : Action::Decline};
    case Step::Surrender:
    case Step::Over:
        break;
    }
    return {seat, random.below(2) == 0 || view.bansOn(seat).surrender ? Action::Stay : Action::Surrender};
}

} // namespace everzone::bots
