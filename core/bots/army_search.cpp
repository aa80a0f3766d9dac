#include "core/bots/army_search.h"

#include "core/bots/abilities/ability_search.h"
#include "core/bots/tuning.h"

#include <algorithm>
#include <limits>

namespace everzone::bots {
namespace {

using engine::maxResources;
using engine::SlotSet;

constexpr int maxGroups = (1 << engine::slotCount) + lanes;

/// Takes the first card out of the set, with its copies.
inline SlotSet takeCopies(const engine::Holding& own, SlotSet& cards)
{
    const int first = cards.takeFirst();
    SlotSet copies = SlotSet::of(first);
    for (const int slot : cards)
        copies.addIf(own.cards[slot] == own.cards[first], slot);
    cards -= copies;
    return copies;
}

/// What the supports in play, the enemies' too, do to this seat's army.
Backing backingInPlay(const engine::View& view)
{
    Backing backing{LikelyValues::of(view.effectOn(view.seat()))};
    for (const int slot : view.own().supports)
        backing.add(view.own().cards[slot], view.options());
    return backing;
}

/// Every group of the units that fits the limit.
class Groups {
public:
    Groups(const engine::Holding& own, SlotSet units, int limit, engine::Options options);

    /// Those that fit a limit no higher than the first, and have no room for another unit. The list holds until the
    /// next call, and is followed by enough padding for Outlook::weigh().
    std::span<const Group> fullWithin(int limit);

private:
    std::array<Group, maxGroups> m_groups;
    std::array<Group, maxGroups> m_full;
    std::span<const Group> m_armies; ///< The groups that are not empty.
    /// The slots of the units that fit a room, at `maxResources - room`. Where a room is negative, Group::everything.
    std::array<std::uint64_t, 2 * maxResources + 1> m_fitting;
};

Groups::Groups(const engine::Holding& own, SlotSet units, int limit, engine::Options options)
{
    std::uint64_t* const fitting = &m_fitting[maxResources];
    for (int room = 0; room <= limit; ++room) {
        fitting[room] = Group::everything;
        fitting[-room] = 0;
    }
    m_groups[0] = Group::none();
    std::size_t size = 1;
    while (!units.empty()) {
        const engine::Card card = own.cards[units.first()];
        const SlotSet copies = takeCopies(own, units);
        if (card.resources > limit)
            continue;
        // A further copy joins only the groups that took the one before, so no army comes up twice.
        std::size_t from = 0;
        for (const int slot : copies) {
            const Group unit = Group::of(card, slot);
            const auto joined = std::span(m_groups).first(size).subspan(from);
            if (card.resources == 0) {
                for (Group& group : joined)
                    group = group + unit;
                continue;
            }
            from = size;
            for (const Group group : joined) {
                m_groups[size] = group + unit;
                size += (group + unit).fits(limit);
            }
        }
        fitting[-card.resources] |= copies.bits();
    }
    for (int room = 1; room <= limit; ++room)
        fitting[-room] |= fitting[1 - room];
    for (std::size_t at = 0; options.rangeHighest && at < size; ++at)
        m_groups[at] = withHighestRange(m_groups[at], own);
    m_armies = std::span(m_groups).first(size).subspan(m_groups[0].count() == 0 ? 1 : 0);
}

std::span<const Group> Groups::fullWithin(int limit)
{
    const std::uint64_t* const fittingAfter = &m_fitting[maxResources - limit];
    std::size_t count = 0;
    for (const Group group : m_armies) {
        m_full[count] = group;
        count += group.holds(fittingAfter[group.resources()]);
    }
    std::fill_n(&m_full[count], lanes, Group::none());
    return std::span(m_full).first(count);
}

/// Of equal plans, the first stays the best.
void weigh(std::span<const Group> groups, SlotSet support, const Backing& backing, const Outlook& outlook, Plan& best,
           std::vector<Plan>* all)
{
    std::array<float, maxGroups> worths;
    const int count = static_cast<int>(groups.size());
    std::fill_n(worths.begin(), roundedUpToLanes(count), 0.0F);
    outlook.weigh(groups.data(), count, backing, worths.data());
    float top = best.worth;
    for (const float worth : std::span(worths).first(count))
        top = larger(top, worth);
    if (top > best.worth)
        best = {groups[std::ranges::find(worths, top) - worths.begin()].units(), support, top};
    for (int at = 0; all && at < count; ++at)
        all->push_back({groups[at].units(), support, worths[at]});
}

} // namespace

Plan bestPlan(const engine::View& view, const Outlook& outlook, SlotSet units, std::vector<Plan>* all)
{
    if (view.hasRulebook()) {
        if (const engine::Prospect prospect(view, tuning::unseenUnits); !isPlain(view, prospect))
            return bestPlanWith(prospect, view, outlook, units, all);
    }
    const engine::Holding& own = view.own();
    const int limit = view.location().resources - own.resourcesOf(own.supports);
    const Backing inPlay = backingInPlay(view);
    Groups groups(own, units, limit, view.options());
    int room = limit;
    std::span<const Group> full = groups.fullWithin(room);
    if (full.empty())
        return {{}, {}, outlook.worthOfNoArmy()};

    Plan best{{}, {}, std::numeric_limits<float>::lowest()};
    weigh(full, {}, inPlay, outlook, best, all);
    for (SlotSet supports = own.supportsWithin(limit); !supports.empty();) {
        const int slot = takeCopies(own, supports).first();
        if (const int rest = limit - own.cards[slot].resources; rest != room) {
            room = rest;
            full = groups.fullWithin(room);
        }
        Backing backing = inPlay;
        backing.add(own.cards[slot], view.options());
        weigh(full, SlotSet::of(slot), backing, outlook, best, all);
    }
    return best;
}

Plan bestSupport(const engine::View& view, const Outlook& outlook, SlotSet supports)
{
    if (view.hasRulebook()) {
        if (const engine::Prospect prospect(view, tuning::unseenUnits); !isPlain(view, prospect))
            return bestSupportWith(prospect, view, outlook, supports);
    }
    const engine::Holding& own = view.own();
    Group active = Group::none();
    for (const int slot : own.active)
        active = active + Group::of(own.cards[slot], slot);
    if (view.options().rangeHighest)
        active = withHighestRange(active, own);
    const Backing inPlay = backingInPlay(view);
    Plan best{own.active, {}, outlook.worthOf(active, inPlay)};
    while (!supports.empty()) {
        const int slot = takeCopies(own, supports).first();
        Backing backing = inPlay;
        backing.add(own.cards[slot], view.options());
        if (const float worth = outlook.worthOf(active, backing); worth > best.worth)
            best = {own.active, SlotSet::of(slot), worth};
    }
    return best;
}

} // namespace everzone::bots
