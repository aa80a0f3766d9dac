#include "core/base/json.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace everzone;
using namespace everzone::test;

namespace {

/// Whether `found` has all of `wanted`, and perhaps more keys.
bool holds(const QJsonValue& found, const QJsonValue& wanted)
{
    const auto holdsKey = [&](const QString& key) { return holds(found[key], wanted[key]); };
    return wanted.isObject() ? std::ranges::all_of(wanted.toObject().keys(), holdsKey) : found == wanted;
}

QJsonValue listed(const ScratchLibrary& library, const QStringList& query = {})
{
    return library.run(QStringList{"cards", "list", "--json"} + query).json();
}

} // namespace

class CardsCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void importsTheCardLists_data()
    {
        QTest::addColumn<QJsonValue>("wanted");
        const QJsonObject cases = (*parseJson(contentsOf(dataPath("card-lists/expected.json")))).toObject();
        for (const QString& name : cases.keys())
            QTest::newRow(qPrintable(name)) << cases[name];
    }
    void importsTheCardLists()
    {
        QFETCH(const QJsonValue, wanted);
        const ScratchLibrary library;
        const QString path = dataPath(QString("card-lists/") + QTest::currentDataTag());
        const QJsonValue before = listed(library);
        CliRun run = library.run({"cards", "import", path, "--json"});
        if (wanted["refused"].isArray()) {
            QCOMPARE(run.status, 2);
            for (const auto& word : wanted["refused"].toArray())
                QVERIFY2(run.messages.remove(path).contains(word.toString()), qPrintable(run.messages));
            QCOMPARE(listed(library), before);
            return;
        }
        QCOMPARE(run.json()["added"], wanted["added"]);
        QCOMPARE(run.json()["updated"], wanted["updated"]);
        const QJsonArray after = listed(library).toArray();
        for (const auto& card : wanted["cards"].toArray())
            QVERIFY(
                std::any_of(after.begin(), after.end(), [&](const QJsonValue& found) { return holds(found, card); }));
        QVERIFY(
            holds(library.run({"cards", "import", path, "--json"}).json(), QJsonObject{{"added", 0}, {"updated", 0}}));
    }

    void aDryRunShowsTheChangesAndWritesNothing()
    {
        const ScratchLibrary library;
        const QJsonValue before = listed(library);
        const CliRun run = library.run({"cards", "import", dataPath("card-lists/erratum-by-code.csv"), "--dry-run"});
        QVERIFY(QString(run.output).contains("~ T-N01 Orbital Trooper: Attack: 3 → 2"));
        QCOMPARE(listed(library), before);
    }

    void badRowsAreSkippedOnlyOnRequest()
    {
        const ScratchLibrary library;
        const CliRun run = library.run({"cards", "import", dataPath("card-lists/refused-unknown-race.csv"),
                                        "--skip-bad-rows", "--set", "Mine", "--json"});
        QVERIFY(holds(run.json(), QJsonObject{{"added", 1}, {"skipped", 1}}));
        QVERIFY(run.messages.contains("elf"));
        QCOMPARE(listed(library, {"set=mine"})[0]["code"].toString(), "Q-1");
    }

    void listsWhatAQueryFinds()
    {
        const ScratchLibrary library;
        QCOMPARE(listed(library).toArray().size(), 20);
        QCOMPARE(listed(library, {"-terrain:space", "kind:leader"})[0]["code"].toString(), "T-N09");
        QVERIFY(library.run({"cards", "list", "fante"}).output.contains("Orbital Trooper"));
        const CliRun broken = library.run({"cards", "list", "a race:elf"});
        QCOMPARE(broken.status, 2);
        QVERIFY2(broken.messages.contains("  a race:elf\n         ^^^"), qPrintable(broken.messages));
    }

    void anExportFillsAnotherLibrary()
    {
        const ScratchLibrary library;
        for (const char* name : {"slurr.csv", "slurr.xlsx", "slurr.json"}) {
            const ScratchLibrary other(Seed::Empty);
            QCOMPARE(
                library.run({"cards", "export", library.file(name), "race:slurr", "--json"}).json()["cards"].toInt(),
                4);
            QCOMPARE(other.run({"cards", "import", library.file(name)}).status, 0);
            QCOMPARE(listed(other), listed(library, {"race:slurr"}));
        }
        QCOMPARE(library.run({"cards", "export", library.file("cards.xml")}).status, 0);
        QVERIFY(contentsOf(library.file("cards.xml")).contains("<cockatrice_carddatabase"));
        QCOMPARE(library.run({"cards", "export", library.file("blank.csv"), "--template"}).status, 0);
        QCOMPARE(contentsOf(library.file("blank.csv")).count('\n'), 1);
        QCOMPARE(library.run({"cards", "export", library.path()}).status, 2);
    }
};

EVERZONE_TEST(CardsCommandsTest)
#include "cards_commands_test.moc"
