#include "core/bots/abilities/ability_search.h"

#include "core/bots/abilities/army_judge.h"
#include "core/bots/tuning.h"

#include <limits>

namespace everzone::bots {
namespace {

using engine::SlotSet;

/// Every set of this many units is weighed. Any further ones join the best of those sets one by one.
constexpr int mostSearched = 11;

SlotSet withoutCopies(const engine::Holding& own, SlotSet cards)
{
    SlotSet distinct;
    for (const int slot : cards) {
        bool isNew = true;
        for (const int earlier : distinct)
            isNew = isNew && !(own.cards[earlier] == own.cards[slot]);
        distinct.addIf(isNew, slot);
    }
    return distinct;
}

class Search {
public:
    Search(const engine::View& view, const ArmyJudge& judge, std::vector<Plan>* all)
        : m_own(view.own()), m_options(view.options()), m_judge(judge), m_all(all)
    {
        m_limit = view.resources(view.seat()) - m_own.resourcesOf(m_own.supports);
        if (!view.bansOn(view.seat()).supports)
            m_supports = withoutCopies(m_own, m_own.supportsWithin(m_limit));
    }

    /// Has no units if none fits.
    Plan run(SlotSet units)
    {
        for (const int slot : units) {
            if (m_own.costOf(slot) <= m_limit)
                m_units[m_count++] = {slot, m_own.costOf(slot), false};
        }
        const auto fitting = std::span(m_units).first(m_count);
        if (m_count > mostSearched) {
            std::ranges::sort(fitting, std::greater(), [&](const Unit& unit) {
                const engine::Card& card = m_own.cards[unit.slot];
                return std::pair((card.attack + card.defence + card.range) * 100 / (unit.cost + 1), unit.slot);
            });
            m_count = mostSearched;
        }
        // Copies side by side, so that no army comes up twice.
        std::ranges::sort(fitting.first(m_count), {},
                          [&](const Unit& unit) { return m_own.cards[unit.slot].id * engine::maxSlots + unit.slot; });
        for (int at = 1; at < m_count; ++at)
            m_units[at].isCopy = areAlike(m_units[at - 1], m_units[at]);
        extend(0, {}, {}, m_limit, std::numeric_limits<int>::max());
        for (const Unit& unit : fitting.subspan(m_count))
            tryToAdd(unit);
        return m_best;
    }

private:
    struct Unit {
        int slot;
        int cost;
        bool isCopy; ///< Of the one before.
    };

    bool areAlike(const Unit& left, const Unit& right) const
    {
        // One that is still face down has yet to enter.
        return m_own.cards[left.slot] == m_own.cards[right.slot] && left.cost == right.cost &&
               m_own.faceDown.has(left.slot) == m_own.faceDown.has(right.slot);
    }

    /// Weighs the army so far, and every one that adds units from `from` on.
    void extend(int from, SlotSet units, const engine::Army& army, int room, int cheapestLeftOut)
    {
        for (int at = from; at < m_count; ++at) {
            const Unit& unit = m_units[at];
            if (unit.cost <= room && (at == from || !unit.isCopy))
                extend(at + 1, units | SlotSet::of(unit.slot), withUnit(army, m_own.cards[unit.slot], m_options),
                       room - unit.cost, cheapestLeftOut);
            cheapestLeftOut = std::min(cheapestLeftOut, unit.cost);
        }
        if (units.empty())
            return;
        const auto isWorthWeighing = [&](int spare) { return spare < cheapestLeftOut || m_judge.mayPreferFewer(); };
        if (isWorthWeighing(room))
            weigh(units, {}, army);
        for (const int slot : m_supports) {
            if (const int spare = room - m_own.cards[slot].resources; spare >= 0 && isWorthWeighing(spare))
                weigh(units, SlotSet::of(slot), army);
        }
    }

    void tryToAdd(const Unit& unit)
    {
        const SlotSet units = m_best.units | SlotSet::of(unit.slot);
        if (m_own.resourcesOf(units | m_best.support) <= m_limit)
            weigh(units, m_best.support, m_own.armyOf(units, {}, {}, m_options));
    }

    void weigh(SlotSet units, SlotSet support, const engine::Army& army)
    {
        const Plan plan{units, support, m_judge.worthOf(army, units | support | m_own.supports)};
        if (plan.worth > m_best.worth)
            m_best = plan;
        if (m_all)
            m_all->push_back(plan);
    }

    const engine::Holding& m_own;
    engine::Options m_options;
    const ArmyJudge& m_judge;
    std::vector<Plan>* m_all;
    int m_limit = 0;
    SlotSet m_supports;
    int m_count = 0;
    std::array<Unit, engine::maxSlots> m_units;
    Plan m_best{{}, {}, std::numeric_limits<float>::lowest()};
};

} // namespace

bool isPlain(const engine::View& view, const engine::Prospect& prospect)
{
    const engine::Holding& own = view.own();
    return prospect.terms().empty() && own.repriced.empty() && own.all().within(SlotSet::below(engine::slotCount)) &&
           view.resources(view.seat()) == view.location().resources &&
           own.resourcesOf(own.supports) <= view.location().resources &&
           view.firedEffectOn(view.seat()) == engine::Values() && !view.bansOn(view.seat()).supports;
}

Plan bestPlanWith(const engine::Prospect& prospect, const engine::View& view, const Outlook& outlook, SlotSet units,
                  std::vector<Plan>* all)
{
    const ArmyJudge judge(view, outlook, prospect);
    const Plan best = Search(view, judge, all).run(units);
    const Plan none{{}, {}, outlook.worthOfNoArmy()};
    return best.units.empty() || (judge.mayPreferFewer() && best.worth < none.worth - tuning::noArmyMargin) ? none
                                                                                                            : best;
}

Plan bestSupportWith(const engine::Prospect& prospect, const engine::View& view, const Outlook& outlook,
                     SlotSet supports)
{
    const engine::Holding& own = view.own();
    const ArmyJudge judge(view, outlook, prospect);
    const engine::Army units = own.armyOf(own.active, {}, {}, view.options());
    Plan best{own.active, {}, judge.worthOf(units, own.working())};
    for (const int slot : withoutCopies(own, view.bansOn(view.seat()).supports ? SlotSet() : supports)) {
        if (const float worth = judge.worthOf(units, own.working() | SlotSet::of(slot)); worth > best.worth)
            best = {own.active, SlotSet::of(slot), worth};
    }
    return best;
}

} // namespace everzone::bots
