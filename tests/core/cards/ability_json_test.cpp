#include "core/base/json.h"
#include "core/cards/abilities/ability_json.h"
#include "core/cards/abilities/ability_warnings.h"
#include "tests/support/random_abilities.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

namespace {

/// Single quotes stand for double ones.
QJsonValue listOf(QString abilities)
{
    return *parseJson(QString("[" + abilities.replace(u'\'', u'"') + "]").toUtf8());
}

} // namespace

class AbilityJsonTest : public QObject {
    Q_OBJECT

private slots:
    void randomAbilitiesComeBackTheSame()
    {
        engine::Random random(14);
        for (int round = 0; round < 1500; ++round) {
            const Kind kind = allKinds[round % allKinds.size()];
            const QList<Ability> abilities = randomAbilities(random, kind, 3, {.isExtreme = round % 2 == 0});
            const auto read = abilitiesFromJson(abilitiesToJson(abilities), kind);
            VERIFY_OK(read);
            QVERIFY2(*read == abilities, jsonBytes(abilitiesToJson(abilities)));
        }
    }

    void defaultsAreTakenAndLeftOut()
    {
        const auto read = abilitiesFromJson(
            listOf("{'when':'enters','if':[],'may':false,'do':'move','to':'hand','pick':'choice',"
                   " 'cards':{'who':'own','zones':['active'],'attack':[-5,500]}},"
                   "{'when':'enters','do':'modify','who':'own','attack':2.0,'range':0,'until':'turn'},"
                   "{'when':'hits','do':'move','to':'fallen','count':150,'may':true,'pay':{'points':2}}"));
        VERIFY_OK(read);
        QCOMPARE(QJsonValue(abilitiesToJson(*read)),
                 listOf("{'when':'enters','do':'move','to':'hand','count':1,'cards':{'attack':[-5,500]}},"
                        "{'when':'enters','do':'modify','attack':2},"
                        "{'when':'hits','do':'move','to':'fallen','count':150,'cards':{},'pay':{'points':2}}"));
    }

    void aFaultNamesItsAbilityAndKey_data()
    {
        QTest::addColumn<QString>("ability");
        QTest::addColumn<QString>("key");
        QTest::addColumn<bool>("isOnALocation");
        const auto row = [](const char* key, const char* ability, bool isOnALocation = false) {
            QTest::newRow(ability) << QString(ability) << QString(key) << isOnALocation;
        };
        row("when", "'do':'draw'");
        row("when", "'when':'never','do':'draw'");
        row("when", "'when':'always','do':'draw'");
        row("when", "'when':'hits','do':'shield'");
        row("when", "'when':'battle-start','do':'draw'");
        row("when", "'when':'falls','do':'draw'", true);
        row("colour", "'when':'hits','do':'draw','colour':1");
        row("who", "'when':'always','do':'shield','who':'own'");
        row("amount", "'when':'hits','do':'draw','amount':1.5");
        row("amount", "'when':'hits','do':'draw','amount':'1'");
        row("amount", "'when':'hits','do':'draw','amount':-1");
        row("attack", "'when':'hits','do':'modify','attack':100");
        row("until", "'when':'hits','do':'modify','until':'turn'");
        row("until", "'when':'always','do':'modify','until':'battle'");
        row("count", "'when':'hits','do':'move','to':'hand','count':0");
        row("per", "'when':'hits','do':'move','to':'hand','per':{}");
        row("to", "'when':'hits','do':'move','to':'deck'");
        row("to", "'when':'hits','do':'move','to':'hand','cards':{'zones':['hand']}");
        row("top", "'when':'hits','do':'move','to':'hand','top':2");
        row("cards.zones", "'when':'hits','do':'move','to':'hand','cards':{'zones':['deck','active']}");
        row("cards.zones", "'when':'always','do':'cost','cards':{'zones':['active']}");
        row("cards.zones", "'when':'hits','do':'look','cards':{'who':'enemy','zones':['deck']}");
        row("cards.which", "'when':'always','do':'cost','cards':{'who':'enemy','which':'self'}");
        row("cards.which", "'when':'always','do':'cost','cards':{'which':'other'}", true);
        row("cards.who", "'when':'always','do':'protect','cards':{'who':'enemy'}");
        row("cards.type", "'when':'always','do':'cost','cards':{'type':' '}");
        row("per.race", "'when':'hits','do':'draw','per':{'zones':['hand'],'race':'numan'}");
        row("of.which", "'when':'other-falls','do':'draw','of':{'which':'other'}");
        row("if[2].turn", "'when':'hits','do':'draw','if':[{'terrain':['sea']},{'turn':[3,2]}]");
        row("if[1].count", "'when':'hits','do':'draw','if':[{'cards':{}}]");
        row("if[1].turn", "'when':'hits','do':'draw','if':[{'terrain':['sea'],'turn':[1,2]}]");
        row("may", "'when':'always','do':'modify','may':true");
        row("may", "'when':'hits','do':'draw','may':false,'pay':{'points':1}");
        row("pay.points", "'when':'hits','do':'draw','pay':{'points':0}");
        row("pay.cards.who", "'when':'hits','do':'draw','pay':{'cards':{'who':'enemy'},'to':'fallen'}");
        row("what", "'when':'always','do':'forbid','what':[]");
    }

    void aFaultNamesItsAbilityAndKey()
    {
        QFETCH(QString, ability);
        QFETCH(QString, key);
        QFETCH(bool, isOnALocation);
        const auto read = abilitiesFromJson(listOf("{'when':'always','do':'shield'},{" + ability + "}"),
                                            isOnALocation ? Kind::Location : Kind::Unit);
        QVERIFY(!read);
        QCOMPARE(read.error().place, "ability 2, “" + key + "”");
    }

    void aCardHasAtMostEight()
    {
        const auto repeated = [](int count) {
            return abilitiesFromJson(listOf(QStringList(count, "{'when':'always','do':'shield'}").join(u',')));
        };
        VERIFY_OK(repeated(8));
        QCOMPARE(repeated(9).error().text(), "ability 9: A card has at most 8 abilities.");
    }

    void whatCanNeverActDrawsAWarning()
    {
        const auto warnings = [](const char* ability) {
            return warningsOf(abilitiesFromJson(listOf(ability))->first(), Kind::Unit).size();
        };
        QCOMPARE(warnings("{'when':'always','do':'cost','amount':-1,'cards':{'kind':'unit'}}"), 0);
        QCOMPARE(warnings("{'when':'always','do':'cost','amount':-1,'cards':{'kind':'support'}}"), 1);
        QCOMPARE(warnings("{'when':'hits','do':'draw'}"), 1);
        QCOMPARE(warnings("{'when':'hits','do':'draw','amount':1,'if':[{'turn':[0,0]}]}"), 1);
        QCOMPARE(warnings("{'when':'hits','do':'draw','amount':1,'if':[{'terrain':['sea']},{'terrain':['land']}]}"), 1);
        QCOMPARE(warnings("{'when':'hits','do':'move','to':'fallen','cards':{'kind':'support'}}"), 1);
        QCOMPARE(warnings("{'when':'hits','do':'move','to':'fallen','cards':{'kind':'leader','zones':['hand']}}"), 1);
    }
};

EVERZONE_TEST(AbilityJsonTest)
#include "ability_json_test.moc"
