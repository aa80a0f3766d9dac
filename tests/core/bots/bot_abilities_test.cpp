#include "core/bots/bot.h"
#include "tests/support/ability_table.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;
using engine::Action;

namespace {

engine::Move choiceAt(const AbilityTable& table, bots::BotKind kind = bots::BotKind::Standard)
{
    const int seat = table.state().seatToMove();
    return bots::Bot(kind, 1, seat).choose(table.view(seat));
}

/// Whether the standard bot, against a goldfish, activates just these of the deck's cards.
bool activates(const std::vector<int>& deck, const std::map<SmallCard, QByteArray>& abilities,
               const std::vector<int>& units)
{
    AbilityTable table(deck, {}, abilities);
    table.deploy();
    return choiceAt(table).cards == table.slotsOf(0, units);
}

} // namespace

class BotAbilitiesTest : public QObject {
    Q_OBJECT

private slots:
    void weakCardsAreFieldedWhereTheyWorkTogether()
    {
        const std::vector<int> deck{Lancer, Wall, Scout, Scout, Scout, Scout};
        QVERIFY(activates(deck, {}, {0, 1}));
        QVERIFY(activates(
            deck, {{Scout, "{'when':'always','do':'modify','attack':2,'per':{'type':'Drone','which':'other'}}"}},
            {2, 3, 4, 5}));
    }

    void roomIsLeftUnusedWhereAnAbilityWantsIt()
    {
        const auto alone = "{'when':'always','if':[{'cards':{},'count':[1,1]}],'do':'modify','attack':15}";
        QVERIFY(activates({Wall, Wall, Scout}, {{Scout, alone}}, {2}));
        QVERIFY(activates({Wall, Scout}, {{Scout, "{'when':'enters','do':'points','amount':-5}"}}, {0}));
    }

    void changedCostsAndTerrainsAreUsed()
    {
        QVERIFY(activates({Wall, Wall, Wall, Wall},
                          {{Wall, "{'when':'always','do':'cost','amount':-1,'cards':{'which':'self'}}"}},
                          {0, 1, 2, 3}));
        QVERIFY(activates({Boat}, {{Boat, "{'when':'always','do':'any-terrain','cards':{'which':'self'}}"}}, {0}));
    }

    void anArmyCanBeLargerThanAHand()
    {
        AbilityTable table(std::vector<int>(40, Scout), {},
                           {{Field, "{'when':'battle-start','do':'draw','amount':30},"
                                    "{'when':'always','do':'resources','amount':99}"}});
        table.deploy();
        QCOMPARE(table.state().player(0).faceDown.size(), 30);
        QVERIFY(table.view(0).armyAfter(choiceAt(table)).attack >= 20);
    }

    void theEnemyUnitThatDecidesTheClashIsDestroyed()
    {
        for (const bots::BotKind kind : {bots::BotKind::Standard, bots::BotKind::Strong}) {
            AbilityTable table({Wall}, {Scout, Lancer},
                               {{Wall, "{'when':'enters','do':'move','to':'fallen','cards':{'who':'enemy'}}"}});
            table.deploy();
            table.fight({0}, {0, 1});
            QVERIFY(choiceAt(table, kind) == table.move(Action::Choose, {1}));
        }
    }

    void theCardThatIsNoUseHereIsGivenUp()
    {
        AbilityTable table(
            {Lancer, Boat, Wall}, {Scout},
            {{Scout, "{'when':'enters','do':'move','to':'retreat','cards':{'who':'enemy','zones':['faceDown']}}"}});
        table.deploy();
        table.fight({2}, {0});
        QVERIFY(choiceAt(table) == table.move(Action::Choose, {1}));
    }

    void pointsArePaidOnlyForWhatIsWorthMore()
    {
        for (const auto& [attack, answer] : {std::pair("1", Action::Decline), {"9", Action::Accept}}) {
            AbilityTable table(
                {Wall}, {},
                {{Wall, QByteArray("{'when':'enters','pay':{'points':3},'do':'modify','attack':") + attack + '}'}});
            table.deploy();
            table.fight({0}, {});
            QCOMPARE(choiceAt(table).action, answer);
        }
    }

    void aCardIsKeptInHandToPayWith()
    {
        AbilityTable table(
            {Scout, Boat}, {},
            {{Scout, "{'when':'enters','pay':{'cards':{'zones':['hand']},'to':'retreat'},'do':'modify','attack':9}"}});
        table.play(Action::Keep);
        table.play(Action::Keep);
        QVERIFY(choiceAt(table) == table.move(Action::Deploy, {0}));
    }

    void anEnemysAbilityInSightIsExpected()
    {
        const auto answerTo = [](const QByteArray& enemyAbility) {
            const QByteArray endures = "{'when':'always','do':'endure','cards':{'which':'self'}},";
            AbilityTable table({Lancer, Lancer}, {Wall}, {{Wall, endures + enemyAbility}});
            table.deploy();
            table.fight({0, 1}, {0});
            return choiceAt(table).action;
        };
        QCOMPARE(answerTo("{'when':'always','do':'shield','amount':0}"), Action::Stay);
        QCOMPARE(answerTo("{'when':'always','do':'shield','amount':20}"), Action::Surrender);
        QCOMPARE(answerTo("{'when':'falls','do':'points','who':'enemy','amount':-15}"), Action::Surrender);
    }
};

EVERZONE_TEST(BotAbilitiesTest)
#include "bot_abilities_test.moc"
