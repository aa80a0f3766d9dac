#include "core/bots/army_search.h"

#include "core/bots/tuning.h"

#include <algorithm>
#include <limits>

namespace everzone::bots {
namespace {

using engine::SlotSet;
using engine::Values;

/// Some units with their sums, in one word, so that adding a unit is one addition.
class Group {
public:
    Group() = default;
    static Group none() { return Group(0); }
    static Group of(const engine::Card& unit, int slot)
    {
        return Group(field(1 << slot, 0) | field(1, countAt) | field(unit.attack, attackAt) |
                     field(unit.defence, defenceAt) | field(unit.range, rangeAt) | field(unit.resources, resourcesAt));
    }

    Group operator+(Group other) const { return Group(m_bits + other.m_bits); }
    SlotSet units() const { return SlotSet::fromBits(m_bits & ((1U << countAt) - 1)); }
    int count() const { return static_cast<int>((m_bits >> countAt) & 0xF); }
    Values values() const { return {sumAt(attackAt), sumAt(defenceAt), sumAt(rangeAt)}; }
    int resources() const { return static_cast<int>(m_bits >> resourcesAt); }

private:
    // Twelve bits hold eleven times 99.
    static constexpr int countAt = 12, attackAt = 16, defenceAt = 28, rangeAt = 40, resourcesAt = 52;

    explicit Group(std::uint64_t bits) : m_bits(bits) {}
    static std::uint64_t field(int value, int at) { return static_cast<std::uint64_t>(value) << at; }
    int sumAt(int at) const { return static_cast<int>((m_bits >> at) & 0xFFF); }

    std::uint64_t m_bits;
};

constexpr int maxGroups = 1 << engine::slotCount;
constexpr int maxResources = 99;

/// Weighs plans in batches and keeps the best; of equals, the first.
class Scales {
public:
    Scales(const engine::View& view, const Outlook& outlook, std::vector<Plan>* all)
        : m_own(view.own()),
          m_options(view.options()),
          m_fromEnemies(view.effectOn(view.seat())),
          m_outlook(outlook),
          m_all(all)
    {
    }

    void add(std::span<const Group> groups, SlotSet support);
    Plan best();

private:
    void weigh();
    int highestRange(SlotSet units) const;

    const engine::Holding& m_own;
    engine::Options m_options;
    Values m_fromEnemies;
    const Outlook& m_outlook;
    std::vector<Plan>* m_all;
    ArmyBatch m_batch;
    std::array<unsigned, ArmyBatch::capacity> m_cards; ///< The bits of each army's units and new support.
    Plan m_best{{}, {}, std::numeric_limits<float>::lowest()};
};

void Scales::add(std::span<const Group> groups, SlotSet support)
{
    // What supports add grows by the same step with each unit after the first.
    Values withOneUnit = m_fromEnemies;
    Values perUnit;
    for (const int slot : m_own.supports | support) {
        const Values one = m_own.cards[slot].effectOnOwnArmy(1, m_options);
        withOneUnit = withOneUnit + one;
        perUnit = perUnit + m_own.cards[slot].effectOnOwnArmy(2, m_options) + one * -1;
    }
    const Estimate onEnemies = Estimate::of(m_own.effectOnEnemies(m_own.supports | support));
    const std::array stakes{tuning::armyWorth, tuning::armyWorth + m_outlook.leaderWorth()};
    const SlotSet exposed = m_own.faceUp();

    for (const Group group : groups) {
        Values sums = group.values();
        if (m_options.rangeHighest)
            sums.range = highestRange(group.units());
        const Values army = sums + withOneUnit + perUnit * (group.count() - 1);
        const int at = m_batch.size++;
        m_batch.attack[at] = static_cast<float>(std::max(army.attack, 0));
        m_batch.defence[at] = static_cast<float>(std::max(army.defence, 0));
        m_batch.range[at] = static_cast<float>(std::max(army.range, 0));
        m_batch.enemyAttack[at] = onEnemies.attack;
        m_batch.enemyDefence[at] = onEnemies.defence;
        m_batch.enemyRange[at] = onEnemies.range;
        m_batch.stake[at] = stakes[(group.units() | exposed).has(engine::leaderSlot)];
        m_cards[at] = (group.units() | support).bits();
        if (m_batch.size == ArmyBatch::capacity)
            weigh();
    }
}

int Scales::highestRange(SlotSet units) const
{
    int highest = 0;
    for (const int slot : units)
        highest = std::max<int>(highest, m_own.cards[slot].range);
    return highest;
}

void Scales::weigh()
{
    m_outlook.weigh(m_batch);
    const auto planAt = [&](std::ptrdiff_t at) {
        const SlotSet cards = SlotSet::fromBits(m_cards[at]);
        return Plan{cards & m_own.units, cards - m_own.units, m_batch.worth[at]};
    };
    const auto worths = std::span(m_batch.worth).first(m_batch.size);
    if (const auto top = std::ranges::max_element(worths); *top > m_best.worth)
        m_best = planAt(top - worths.begin());
    for (int at = 0; m_all && at < m_batch.size; ++at)
        m_all->push_back(planAt(at));
    m_batch.size = 0;
}

Plan Scales::best()
{
    if (m_batch.size > 0)
        weigh();
    return m_best.units.empty() ? Plan{{}, {}, m_outlook.worthOfNoArmy()} : m_best;
}

/// Every group of the units that fits the limit.
class Groups {
public:
    Groups(const engine::Holding& own, SlotSet units, int limit);

    /// Those that fit a limit no higher than the first and have no room for another unit. Room for the leader doesn't
    /// count, since it may be better kept safe. The list holds until the next call.
    std::span<const Group> fullWithin(int limit);

private:
    std::array<Group, maxGroups + 1> m_groups;
    std::array<Group, maxGroups + 1> m_full;
    int m_size = 1;
    /// By room + 1: the bits of the units that fit it. A group that is over the limit meets all bits, at 0.
    std::array<unsigned, maxResources + 2> m_fitting;
};

Groups::Groups(const engine::Holding& own, SlotSet units, int limit)
{
    std::fill_n(m_fitting.begin(), limit + 2, 0U);
    m_groups[0] = Group::none();
    int size = 1;
    for (const int slot : units) {
        const int resources = own.cards[slot].resources;
        if (resources > limit)
            continue;
        const Group unit = Group::of(own.cards[slot], slot);
        const auto before = std::span(m_groups).first(size);
        if (resources == 0 && slot != engine::leaderSlot) {
            for (Group& group : before)
                group = group + unit;
            continue;
        }
        for (const Group group : before) {
            m_groups[size] = group + unit;
            size += m_groups[size].resources() <= limit;
        }
        m_fitting[resources + 1] |= (SlotSet::of(slot) & engine::armySlots).bits();
    }
    m_size = size;
    for (int room = 1; room <= limit; ++room)
        m_fitting[room + 1] |= m_fitting[room];
    m_fitting[0] = ~0U;
}

std::span<const Group> Groups::fullWithin(int limit)
{
    std::size_t count = 0;
    for (const Group group : std::span(m_groups).first(m_size).subspan(m_groups[0].count() == 0 ? 1 : 0)) {
        m_full[count] = group;
        count += (m_fitting[std::max(limit + 1 - group.resources(), 0)] & ~group.units().bits()) == 0;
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
    scales.add(groups.fullWithin(limit), {});
    for (SlotSet supports = own.supportsWithin(limit); !supports.empty();) {
        const int resources = own.cards[supports.first()].resources;
        const auto full = groups.fullWithin(limit - resources);
        for (const int slot : supports) {
            if (own.cards[slot].resources == resources) {
                scales.add(full, SlotSet::of(slot));
                supports.remove(slot);
            }
        }
    }
    return scales.best();
}

SlotSet bestSupport(const engine::View& view, const Outlook& outlook, SlotSet supports)
{
    Group active = Group::none();
    for (const int slot : view.own().active)
        active = active + Group::of(view.own().cards[slot], slot);
    Scales scales(view, outlook, nullptr);
    scales.add({&active, 1}, {});
    for (const int slot : supports)
        scales.add({&active, 1}, SlotSet::of(slot));
    return scales.best().support;
}

} // namespace everzone::bots
