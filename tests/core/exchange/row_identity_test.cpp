#include "core/exchange/card_lists/card_import.h"
#include "tests/support/card_lists.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

namespace {

const QString whole = "Codice;Nome;Tipo;Razza;Risorse;Attacco;Difesa;Gittata;Terreno\n";

Card boxedUnit(const QString& code, const QString& name, const QString& set = "Scatola base")
{
    return {.code = code,
            .name = {name},
            .race = Race::Slurr,
            .terrain = Terrain::Sea,
            .resources = 1,
            .attack = 1,
            .defence = 1,
            .range = 1,
            .set = set};
}

const Catalogue& myCards()
{
    static const Catalogue catalogue =
        Catalogue({boxedUnit("SB-001", "Larva vorace"), boxedUnit("SB-002", "Predone"), boxedUnit("007", "Spia"),
                   boxedUnit("3-12", "Medusa"), boxedUnit("4-5", "Polpo"), boxedUnit("5-4", "Seppia"),
                   boxedUnit("1-45", "Murena"), boxedUnit("1.10", "Granchio"), boxedUnit("12", "Riccio"),
                   boxedUnit("È-1", "Città"), boxedUnit("EZ-S01", "Drone", "Starter")})
            .withFormerCodes({{"OLD-2", "SB-002"}});
    return catalogue;
}

/// "~CODE" for each card changed and "+CODE" for each one added, then "!" for each conflict; or the refusal.
QString landings(const QString& list, const Catalogue& catalogue = myCards(),
                 ConflictChoice choice = ConflictChoice::Replace)
{
    const Result<ImportPlan> plan = planImport(list.toUtf8(), catalogue, {.onConflict = choice});
    if (const Status status = plan ? plan->check() : plan.error(); !status)
        return status.error().text();
    QStringList codes;
    for (const auto& [before, after] : plan->edits)
        codes << (before ? u'~' : u'+') + after->code;
    return codes.join(u' ') + QString(plan->conflicts.size(), u'!');
}

} // namespace

class RowIdentityTest : public QObject {
    Q_OBJECT

private slots:
    void aRowLandsOnItsCard_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("landing");
        const auto add = [](const char* name, const QString& list, const QString& landing) {
            QTest::newRow(name) << list << landing;
        };
        add("another card's code", whole + "SB-001;Fante;Unità;Numan;2;3;2;1;Terra", "~SB-001!");
        add("another name and its copies", "Codice;Nome;Copie\nSB-001;Fante;2", "~SB-001!");
        add("another card in English", "code;name;kind;race\nSB-001;Trooper;unit;numan", "~SB-001!");
        add("a corrected name", "Codice;Nome;Attacco\nSB-001;Larva voraca;2", "~SB-001");
        add("a new name for the same values", whole + "SB-001;Verme;Unità;Slurr;1;1;1;1;Mare", "~SB-001");
        add("a translation", "code;name\nSB-001;Hungry Larva", "~SB-001");
        add("an erratum", whole + "SB-001;Larva vorace;Unità;Numan;2;3;2;1;Terra", "~SB-001");
        add("a former code", "Codice;Copie\nold-2;1", "~SB-002");
        add("a former code of another card", whole + "OLD-2;Fante;Unità;Numan;2;3;2;1;Terra", "+OLD-2");
        add("a loose accent", "Codice;Copie\nE\u0300-1;1", "~È-1");
        add("a loose accent in a name", "Nome;Copie\nCitta\u0300;1", "~È-1");

        add("lost zeros", whole + "7;Spia;Unità;Slurr;1;2;1;1;Mare", "~007");
        add("lost zeros and no name", "Codice;Copie\n7;1", "~007");
        add("a card that is really 7", whole + "7;Fante;Unità;Numan;2;3;2;1;Terra", "+7");
        add("a lost decimal", "Codice;Copie\n1,1;1", "~1.10");
        for (const char* date : {"03-dic", "12-Mar", "3-Dec", "03/12/2026", "12/3/26", "2026-12-03", "03.12.2026"})
            add(date, QString("Codice;Copie\n%1;1").arg(date), "~3-12");
        for (const char* date : {"gen-45", "01/01/1945"})
            add(date, QString("Codice;Copie\n%1;1").arg(date), "~1-45");
        add("a date told by its name", "Codice;Nome;Copie\n04-mag;Seppia;1", "~5-4");
        add("a code that is no date", whole + "12-3;Medusa;Unità;Slurr;1;1;1;1;Mare", "+12-3");

        add("a collector number", "Count,Name,Edition,Collector Number\n2,Predone,Scatola base,31", "~SB-002");
        add("a number that is another's code", "Numero;Nome;Copie\n12;Predone;2", "~SB-002");
        add("a number under Codice", "Codice;Nome;Copie\n31/120;Predone;2", "~SB-002");
        add("a whole card beside its number",
            QString(whole).replace("Codice", "Numero") + "31;Predone;Unità;Slurr;1;2;1;1;Mare", "~SB-002");

        add("a starter card's name", whole + ";Drone;Unità;Slurr;1;2;1;1;Mare", '+' + madeUpCode("Drone"));
        add("a starter card's name and set", "Nome;Set;Copie\nDrone;Starter;1", "~EZ-S01");
    }
    void aRowLandsOnItsCard()
    {
        QFETCH(QString, list);
        QTEST(landings(list), "landing");
    }

    void whatCannotBeToldIsRefusedWithItsCause()
    {
        QVERIFY(landings("Codice;Copie\n04-mag;1").contains("out of the code 4-5 / 5-4"));
        QVERIFY(landings("Nome;Copie\nDrone;1").contains("starter card EZ-S01"));
    }

    void aConflictIsSettledAsChosen()
    {
        const QString list =
            whole + "SB-001;Fante;Unità;Numan;2;3;2;1;Terra\nSB-002;Larva vorace;Unità;Slurr;1;4;1;1;Mare";
        QCOMPARE(landings(list, myCards(), ConflictChoice::Skip), "!!");
        QCOMPARE(landings(list, myCards(), ConflictChoice::KeepBoth), '+' + madeUpCode("Fante") + " ~SB-001!!");
        const auto plan = planImport(list.toUtf8(), myCards(), {.onConflict = ConflictChoice::KeepBoth});
        QCOMPARE(landings(list, myCards().edited(plan->edits, {}), ConflictChoice::KeepBoth), "!!");
    }

    void rowsOfOneCardAddUp_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<int>("owned");
        QTest::addColumn<QString>("condition");
        QTest::newRow("by condition")
            << "Nome;Copie;Stato\nFante orbitale;3;Nuova\nFante orbitale;2;Usata\nFante orbitale;;Nuova" << 5
            << "Nuova, Usata";
        QTest::newRow("by language") << "code;name;qty\nT-N01;Orbital Trooper;1\nT-N01;Fante orbitale;1" << 2 << "";
        QTest::newRow("by edition") << "Name;Set;Qty\nOrbital Trooper;Promo;1\nOrbital Trooper;Test;2" << 3 << "";
        QTest::newRow("in JSON") << R"([{"code": "T-N01", "owned": 1}, {"code": "T-N01", "owned": 6}])" << 7 << "";
    }
    void rowsOfOneCardAddUp()
    {
        QFETCH(QString, list);
        QFETCH(QString, condition);
        const auto plan = planImport(list.toUtf8(), catalogueOfTestCards());
        VERIFY_OK(plan->check());
        Card wanted = *catalogueOfTestCards().find(u"T-N01");
        wanted.owned = plan->edits.at(0).after->owned;
        if (!condition.isEmpty())
            wanted.extra = {{"Stato", condition}};
        QTEST(wanted.owned, "owned");
        QCOMPARE(*plan->edits.at(0).after, wanted);
        QCOMPARE(landings(list, catalogueOfTestCards().edited(plan->edits, {})), "");
    }

    void rowsOfANewCardAddUpUnlessTheyDisagree()
    {
        const QString list = "Nome;Tipo;Risorse;Copie;Lingua\nScudo;Supporto;1;2;IT\nScudo;Supporto;%1;%2;EN";
        QCOMPARE(planImport(list.arg(1).arg(2).toUtf8(), {})->edits.at(0).after->owned, 4);
        QVERIFY(landings(list.arg(3).arg(2)).contains("also in row 2"));
        QVERIFY(landings(list.arg(1).arg(9999)).contains("from 0 to 9999"));
    }

    void unknownCopiesAreNotZero()
    {
        QVERIFY(landings(R"([{"code": "007", "owned": "n/a"}])").contains("column “owned”, value “n/a”"));
    }

    void saysWhichFieldsChange()
    {
        const auto plan = planImport("Name,Edition,Count\nPredone,Base,1\nSpia,Base,0", myCards());
        QCOMPARE(plan->describeChangedFields(), "Fields that change: “Set” (2), “Owned” (1).");
    }
};

EVERZONE_TEST(RowIdentityTest)
#include "row_identity_test.moc"
