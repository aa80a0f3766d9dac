#include "core/bots/outlook.h"
#include "tests/support/engine_setups.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

namespace {

engine::Values anyValues(int least)
{
    const auto value = rc::gen::inRange(least, 100);
    return {*value, *value, *value};
}

/// The bots' packed sums against the engine's plain ones, for any hand within a location's resources.
void checkAnyArmy(bool rangeHighest)
{
    const engine::Options options{rangeHighest};
    const engine::Values fromEnemies = anyValues(-99);
    const int units = *rc::gen::inRange(1, engine::slotCount + 1);
    const int cards = *rc::gen::inRange(units, engine::slotCount + 1);
    engine::Holding holding;
    bots::Group group = bots::Group::none();
    bots::Backing backing{bots::LikelyValues::of(fromEnemies)};
    for (int slot = 0; slot < units; ++slot) {
        holding.cards[slot] = unit(*rc::gen::inRange(0, 10), anyValues(0));
        group = group + bots::Group::of(holding.cards[slot], slot);
    }
    for (int slot = units; slot < cards; ++slot) {
        using enum engine::Role;
        holding.cards[slot] = support(*rc::gen::element(ArmySupport, EachSupport, EnemySupport), 0, anyValues(-99));
        backing.add(holding.cards[slot], options);
    }
    const auto fighting = engine::SlotSet::below(units);
    const auto supporting = engine::SlotSet::below(cards) - fighting;
    const auto whole = [](bots::LikelyValues values) {
        return engine::Values{static_cast<int>(values.attack), static_cast<int>(values.defence),
                              static_cast<int>(values.range)};
    };
    const engine::Values plain = holding.armyOf(fighting, supporting, fromEnemies, options);
    RC_ASSERT(whole(backing.armyOf(rangeHighest ? withHighestRange(group, holding) : group)) == plain);
    RC_ASSERT(whole(backing.onEnemies) == holding.effectOnEnemies(supporting));
    RC_ASSERT(static_cast<int>(group.resources()) == holding.resourcesOf(fighting));
}

} // namespace

class QuickArmiesTest : public QObject {
    Q_OBJECT

private slots:
    void theQuickSumsAreTheEngines() { VERIFY_PROPERTY(1000, &checkAnyArmy); }
};

EVERZONE_TEST(QuickArmiesTest)
#include "quick_armies_test.moc"
