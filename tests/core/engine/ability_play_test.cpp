#include "tests/support/ability_table.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;
using engine::Action;
using engine::Refusal;
using engine::Step;
using engine::Zone;

namespace {

constexpr auto destroysAUnit = "{'when':'enters','do':'move','to':'fallen','cards':{'who':'enemy'}}";

} // namespace

// The stored matches in tests/data/abilities cover the core of the language; these cover the rest.
class AbilityPlayTest : public QObject {
    Q_OBJECT

private slots:
    void mayAsksAndDoesNothingIfDeclined()
    {
        for (const bool accepts : {true, false}) {
            AbilityTable table({Scout}, {Wall},
                               {{Scout, "{'when':'enters','may':true,'do':'points','who':'enemy','amount':-3}"}});
            table.deploy();
            table.fight({0}, {0});
            QCOMPARE(table.state().step(), Step::Consent);
            table.play(accepts ? Action::Accept : Action::Decline);
            QCOMPARE(table.state().commandPoints(1), accepts ? 17 : 20);
        }
    }

    void aPaymentInCardsIsChosenBeforeTheEffect()
    {
        const auto ability =
            "{'when':'enters','pay':{'cards':{'zones':['hand']},'to':'retreat'},'do':'modify','attack':9}";
        AbilityTable table({Scout, Boat, Banner}, {Wall}, {{Scout, ability}});
        table.deploy({1, 2});
        table.fight({0}, {0});
        table.play(Action::Accept);
        QVERIFY(table.view(0).question()->isPayment);
        QCOMPARE(table.view(0).offered().size(), 2);
        QVERIFY(table.view(1).offered().empty());
        QCOMPARE(table.state().check(table.move(Action::Choose, {0})), Refusal::NotOffered);
        QCOMPARE(table.state().check(table.move(Action::Choose, {1, 2})), Refusal::WrongNumberOfCards);
        table.play(Action::Choose, {1});
        QCOMPARE(table.zoneOf(0, 1), Zone::Retreat);
        QCOMPARE(table.state().commandPoints(1), 19);

        AbilityTable emptyHanded({Scout}, {Wall}, {{Scout, ability}});
        emptyHanded.deploy();
        emptyHanded.fight({0}, {0});
        QCOMPARE(emptyHanded.state().check(emptyHanded.move(Action::Accept)), Refusal::CannotPay);
        QCOMPARE(emptyHanded.view(0).onlyMove()->action, Action::Decline);
    }

    void theLastCommandPointCannotBePaid()
    {
        AbilityTable table({Scout, Scout}, {},
                           {{Scout, "{'when':'enters','pay':{'points':10},'do':'draw','amount':1}"}});
        table.deploy();
        table.fight({0, 1}, {});
        table.play(Action::Accept);
        QCOMPARE(table.state().commandPoints(0), 20);
        QCOMPARE(table.state().check(table.move(Action::Accept)), Refusal::CannotPay);
        table.play(Action::Decline);
        QCOMPARE(table.state().commandPoints(0), 10);
    }

    void aWatcherFiresOnceATurnForOthersThatFit()
    {
        const auto pointsAfter = [](const std::vector<int>& units) {
            const auto watches = "{'when':'other-enters','of':{'type':'dròne'},'do':'points','amount':2}";
            AbilityTable table({Wall, Scout, Scout}, {}, {{Wall, watches}, {Scout, watches}});
            table.deploy();
            table.fight(units, {});
            return table.state().commandPoints(0);
        };
        QCOMPARE(pointsAfter({1}), 20);
        QCOMPARE(pointsAfter({0, 1}), 22);
        QCOMPARE(pointsAfter({0, 1, 2}), 26);
    }

    void aWatcherOfFallsMustOutliveThem()
    {
        const auto watches = "{'when':'other-falls','of':{'who':'enemy'},'do':'points','amount':5}";
        AbilityTable table({Lancer}, {Wall}, {{Lancer, watches}, {Wall, watches}});
        table.deploy();
        table.fight({0}, {0});
        QCOMPARE(table.state().commandPoints(0), 25);
        QCOMPARE(table.state().commandPoints(1), 17);
    }

    void protectedCardsAreOutOfAnEnemysReach()
    {
        AbilityTable table(
            {Scout}, {Wall, Lancer},
            {{Scout, destroysAUnit}, {Wall, "{'when':'always','do':'protect','cards':{'which':'self'}}"}});
        table.deploy();
        table.fight({0}, {0, 1});
        QCOMPARE(table.state().step(), Step::Surrender);
        QCOMPARE(table.zoneOf(1, 0), Zone::Active);
        QCOMPARE(table.zoneOf(1, 1), Zone::Fallen);
    }

    void aCardEnduresOnceABattleAndItsArmyIsStillBeaten()
    {
        AbilityTable table({Lancer}, {Wall}, {{Wall, "{'when':'always','do':'endure','cards':{'which':'self'}}"}});
        table.deploy();
        table.fight({0}, {0});
        QCOMPARE(table.zoneOf(1, 0), Zone::Active);
        QCOMPARE(table.state().commandPoints(0), 20);
        table.play(Action::Stay);
        table.play(Action::Stay);
        table.fight({0}, {0});
        QCOMPARE(table.zoneOf(1, 0), Zone::Fallen);
        QCOMPARE(table.state().commandPoints(1), 14);
    }

    void whatIsForbiddenIsRefused()
    {
        AbilityTable table({Wall}, {Scout, Banner, Wall},
                           {{Wall, "{'when':'always','do':'forbid','who':'enemy','what':['surrender','supports']}"}});
        table.deploy();
        table.play(Action::Activate, {0});
        table.play(Action::Activate, {0});
        table.play(Action::Support);
        QCOMPARE(table.state().check(table.move(Action::Support, {1})), Refusal::Forbidden);
        table.play(*table.view(1).onlyMove());
        QCOMPARE(table.state().check(table.move(Action::Surrender)), Refusal::None);
        table.play(Action::Stay);
        QCOMPARE(table.state().check(table.move(Action::Surrender)), Refusal::Forbidden);
    }

    void silenceTakesAllAbilitiesButSilence()
    {
        const QByteArray both =
            "{'when':'always','do':'silence','cards':{'who':'enemy'}},"
            "{'when':'always','do':'modify','attack':30},{'when':'enters','do':'points','amount':9}";
        AbilityTable table({Wall}, {Wall}, {{Wall, both}});
        table.deploy();
        table.fight({0}, {0});
        QCOMPARE(table.state().army(0).attack, 6);
        QCOMPARE(table.state().commandPoints(0), 20);
        QCOMPARE(table.state().commandPoints(1), 20);
    }

    void aLookIsSeenByItsPlayerAlone()
    {
        AbilityTable table({Wall}, {Wall, Lancer, Boat},
                           {{Field, "{'when':'always','do':'shield','amount':1}"},
                            {Wall, "{'when':'enters','do':'look','cards':{'who':'enemy','zones':['faceDown']}}"}});
        table.deploy();
        table.fight({0}, {0});
        QCOMPARE(table.view(0).glimpsed(1).size(), 2);
        QVERIFY(table.view(1).glimpsed(1).empty());
        table.play(Action::Stay);
        table.play(Action::Stay);
        table.play(Action::Activate, {0});
        table.play(Action::Activate, {1});
        QCOMPARE(table.view(0).glimpsed(1).size(), 1);
        QCOMPARE(table.view(0).glimpsed(1).begin()->id, Boat);
    }

    void oneOfTheTopCardsIsKeptAndTheRestStayInOrder()
    {
        std::vector<int> deck(15, Boat);
        deck[0] = Scout;
        AbilityTable table(deck, {},
                           {{Scout, "{'when':'enters','do':'move','to':'hand','top':3,'cards':{'zones':['deck']}}"}});
        table.deploy();
        table.fight({0}, {});
        QCOMPARE(table.state().check(table.move(Action::Choose, {13})), Refusal::NotOffered);
        table.play(Action::Choose, {11});
        QCOMPARE(table.zoneOf(0, 11), Zone::Hand);
        QVERIFY(std::ranges::equal(table.state().player(0).armyDeck(), std::array{10, 12, 13, 14}));
    }

    void movesByHandWorkWithNoAbilityInTheMatch()
    {
        AbilityTable table({Scout, Boat}, {Wall, Lancer}, {});
        table.deploy();
        table.play(Action::Activate, {0});
        table.play({.seat = 1, .action = Action::ModifyByHand, .target = 0, .byHand = {.attack = 10}});
        QCOMPARE(table.state().seatToMove(), 0);
        table.play(Action::Activate, {0});
        table.play(Action::Activate, {0});
        QCOMPARE(table.state().army(0).attack, 11);

        engine::Move destroy = table.move(Action::MoveByHand, {1});
        destroy.target = 1;
        QCOMPARE(table.state().check(destroy), Refusal::NotOffered);
        destroy.picks = table.move(Action::MoveByHand, {0}).picks;
        table.play(destroy);
        QCOMPARE(table.zoneOf(1, 0), Zone::Fallen);
        table.play({.seat = 0, .action = Action::PointsByHand, .target = 1, .byHand = {.amount = -20}});
        QVERIFY(table.state().winner() == 0);
    }
};

EVERZONE_TEST(AbilityPlayTest)
#include "ability_play_test.moc"
