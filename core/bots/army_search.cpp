#include "core/bots/army_search.h"

#include <algorithm>
#include <limits>

namespace everzone::bots {
namespace {

using engine::SlotSet;

constexpr int maxGroups = (1 << engine::slotCount) + Outlook::lanes;
constexpr int maxResources = 99;

/// Weighs plans and keeps the best; of equals, the first.
class Scales {
public:
    Scales(const engine::View& view, const Outlook& outlook, std::vector<Plan>* all)
        : m_own(view.own()), m_options(view.options()), m_outlook(outlook), m_all(all)
    {
        m_backing.once = Estimate::of(view.effectOn(view.seat()));
        for (const int slot : m_own.supports)
            m_backing.add(m_own.cards[slot], m_options);
    }

    /// The groups must be followed by room for Outlook::lanes more.
    void weigh(std::span<Group> groups, SlotSet support);
    Plan best() const { return m_best.units.empty() ? Plan{{}, {}, m_outlook.worthOfNoArmy()} : m_best; }

private:
    Group withHighestRange(Group group) const;

    const engine::Holding& m_own;
    engine::Options m_options;
    const Outlook& m_outlook;
    std::vector<Plan>* m_all;
    Backing m_backing;
    Plan m_best{{}, {}, std::numeric_limits<float>::lowest()};
};

void Scales::weigh(std::span<Group> groups, SlotSet support)
{
    if (groups.empty())
        return;
    if (m_options.rangeHighest)
        std::ranges::transform(groups, groups.begin(), [this](Group group) { return withHighestRange(group); });
    std::fill_n(groups.data() + groups.size(), Outlook::lanes, Group::none());
    Backing backing = m_backing;
    if (!support.empty())
        backing.add(m_own.cards[support.first()], m_options);
    std::array<float, maxGroups> worths;
    m_outlook.weigh(groups.data(), static_cast<int>(groups.size()), backing, worths.data());

    float top = worths[0];
    for (const float worth : std::span(worths).first(groups.size()))
        top = std::max(top, worth);
    if (top > m_best.worth)
        m_best = {groups[std::ranges::find(worths, top) - worths.begin()].units(), support, top};
    for (std::size_t at = 0; m_all && at < groups.size(); ++at)
        m_all->push_back({groups[at].units(), support, worths[at]});
}

Group Scales::withHighestRange(Group group) const
{
    int highest = 0;
    for (const int slot : group.units())
        highest = std::max<int>(highest, m_own.cards[slot].range);
    return group.withRange(highest);
}

/// Every group of the units that fits the limit.
class Groups {
public:
    Groups(const engine::Holding& own, SlotSet units, int limit);

    /// Those that fit a limit no higher than the first, and have no room for another unit. The list holds until the
    /// next call.
    std::span<Group> fullWithin(int limit);

private:
    std::array<Group, maxGroups> m_groups;
    std::array<Group, maxGroups> m_full;
    std::span<const Group> m_armies; ///< The groups that are not empty.
    /// The slots of the units that fit a room, which is counted from the middle: all bits are set for a negative one.
    std::array<std::uint16_t, 2 * maxResources + 1> m_fitting;
};

Groups::Groups(const engine::Holding& own, SlotSet units, int limit)
{
    std::uint16_t* const fitting = &m_fitting[maxResources];
    for (int room = 0; room <= limit; ++room) {
        fitting[-room] = std::numeric_limits<std::uint16_t>::max();
        fitting[room] = 0;
    }
    m_groups[0] = Group::none();
    std::size_t size = 1;
    for (const int slot : units) {
        const int resources = own.cards[slot].resources;
        if (resources > limit)
            continue;
        const Group unit = Group::of(own.cards[slot], slot);
        const auto before = std::span(m_groups).first(size);
        if (resources == 0) {
            for (Group& group : before)
                group = group + unit;
            continue;
        }
        for (const Group group : before) {
            m_groups[size] = group + unit;
            size += m_groups[size].resources() <= limit;
        }
        fitting[resources] |= SlotSet::of(slot).bits();
    }
    for (int room = 1; room <= limit; ++room)
        fitting[room] |= fitting[room - 1];
    m_armies = std::span(m_groups).first(size).subspan(m_groups[0].count() == 0 ? 1 : 0);
}

std::span<Group> Groups::fullWithin(int limit)
{
    const std::uint16_t* const fitting = &m_fitting[maxResources + limit];
    std::size_t count = 0;
    for (const Group group : m_armies) {
        m_full[count] = group;
        count += (fitting[-group.resources()] & ~group.slotBits()) == 0;
    }
    return std::span(m_full).first(count);
}

} // namespace

Plan bestPlan(const engine::View& view, const Outlook& outlook, SlotSet units, std::vector<Plan>* all)
{
    const engine::Holding& own = view.own();
    const int limit = view.location().resources - own.resourcesOf(own.supports);
    Groups groups(own, units, limit);
    Scales scales(view, outlook, all);
    scales.weigh(groups.fullWithin(limit), {});
    for (SlotSet supports = own.supportsWithin(limit); !supports.empty();) {
        const int resources = own.cards[supports.first()].resources;
        const auto full = groups.fullWithin(limit - resources);
        const engine::Card* previous = nullptr;
        for (const int slot : supports) {
            const engine::Card& support = own.cards[slot];
            if (support.resources != resources)
                continue;
            if (!previous || *previous != support)
                scales.weigh(full, SlotSet::of(slot));
            previous = &support;
            supports.remove(slot);
        }
    }
    return scales.best();
}

SlotSet bestSupport(const engine::View& view, const Outlook& outlook, SlotSet supports)
{
    std::array<Group, 1 + Outlook::lanes> active{Group::none()};
    for (const int slot : view.own().active)
        active[0] = active[0] + Group::of(view.own().cards[slot], slot);
    Scales scales(view, outlook, nullptr);
    scales.weigh(std::span(active).first(1), {});
    for (const int slot : supports)
        scales.weigh(std::span(active).first(1), SlotSet::of(slot));
    return scales.best().support;
}

} // namespace everzone::bots
