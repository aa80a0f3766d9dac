#include "core/base/json.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace everzone;
using namespace everzone::test;

namespace {

const QString legalDeck = "decks/legal-exactly-50.txt";
const QString league = "formats/club-league.json";

QStringList problemIds(const CliRun& run)
{
    QStringList ids;
    for (const auto& problem : run.json()["problems"].toArray())
        ids << problem.toObject()["id"].toString();
    ids.sort();
    return ids;
}

} // namespace

class DeckCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void judgesEveryCase()
    {
        const ScratchLibrary library;
        const QJsonObject cases = parseJson(contentsOf(dataPath("decks/expected.json")))->toObject();
        QVERIFY(cases.size() >= 27);
        for (const QString& file : cases.keys()) {
            const QJsonValue expected = cases[file];
            const QStringList problems = expected["problems"].toVariant().toStringList();
            const CliRun check = library.run({"deck", "check", dataPath("decks/" + file), "--json"});
            QCOMPARE(QStringList{file} + problemIds(check), QStringList{file} + problems);
            QCOMPARE(check.status, problems.isEmpty() ? 0 : 1);
            QCOMPARE(check.json()["legal"].toBool(), problems.isEmpty());
            if (expected["cards"].isNull())
                continue;
            QJsonObject counts;
            const CliRun exported = library.run({"deck", "export", dataPath("decks/" + file), "--as", "json"});
            for (const auto& card : exported.json()["cards"].toArray())
                counts[card.toObject()["code"].toString()] = card.toObject()["count"];
            QVERIFY2(counts == expected["cards"].toObject(), qPrintable(file));
        }
    }

    void offersTheClosestNames()
    {
        const ScratchLibrary library;
        const QStringList check{"deck", "check", dataPath("decks/misspelt-card.txt")};
        QVERIFY(QString::fromUtf8(library.run(check).output).contains("Closest to “Fante orbitalle”: Orbital Trooper"));
        QCOMPARE(library.run(check + QStringList{"--json"}).json()["unknown"][0]["closest"][0].toString(), "T-N01");
    }

    void importsAndListsDecks()
    {
        const ScratchLibrary library;
        QCOMPARE(library.run({"deck", "import", dataPath("decks/typed-with-headings.txt")}).status, 0);
        QCOMPARE(library.run({"deck", "import", dataPath("decks/only-49.txt")}).status, 0);
        QCOMPARE(library.run({"deck", "import", dataPath(legalDeck), "--name", "only-49"}).status, 0);
        QStringList decks;
        for (const auto& deck : library.run({"deck", "list", "--json"}).json().toArray())
            decks << deck.toObject()["name"].toString() + (deck.toObject()["legal"].toBool() ? " yes" : " no");
        QCOMPARE(decks, QStringList({"Assalto orbitale yes", "only-49 no", "only-49 (2) yes"}));
        QCOMPARE(library.run({"deck", "check", "assalto ORBITALE"}).status, 0);
    }

    void refusesWithoutChangingAnything()
    {
        const ScratchLibrary library;
        const CliRun absurd =
            library.run({"deck", "import", writtenFile(library.file("a.txt"), "1 T-N00\n5000 T-N01")});
        QCOMPARE(absurd.status, 2);
        QVERIFY(absurd.messages.contains("a.txt, line 2"));
        QCOMPARE(library.run({"deck", "import", writtenFile(library.file("b.txt"), "# nothing")}).status, 2);
        QCOMPARE(library.run({"deck", "import", dataPath(legalDeck), "--name", " "}).status, 2);
        QCOMPARE(library.run({"deck", "import", dataPath(legalDeck), "--format", "Nothing"}).status, 2);
        QCOMPARE(library.run({"deck", "check", "No such deck"}).status, 2);
        QCOMPARE(library.run({"deck", "list", "--json"}).json(), QJsonArray());
    }

    void takesAFormatByFileByNameOrFromTheDeck()
    {
        const ScratchLibrary library;
        const QStringList problems{"banned-card", "too-many-copies"};
        QCOMPARE(
            problemIds(library.run({"deck", "check", dataPath(legalDeck), "--format", dataPath(league), "--json"})),
            problems);
        QCOMPARE(library.run({"format", "import", dataPath(league)}).status, 0);
        QCOMPARE(
            library.run({"deck", "import", dataPath(legalDeck), "--name", "D", "--format", "lega del circolo"}).status,
            0);
        QCOMPARE(problemIds(library.run({"deck", "check", "D", "--json"})), problems);
        QCOMPARE(library.run({"deck", "check", "D", "--format", "standard"}).status, 0);
    }

    void listsUpdatesAndExportsFormats()
    {
        const ScratchLibrary library;
        const QString earlier = writtenFile(library.file("old.json"), "{\"name\": \"Lega del circolo\"}");
        for (const QString& file : {earlier, dataPath(league), dataPath(league)})
            QCOMPARE(library.run({"format", "import", file}).status, 0);
        const QJsonValue sample = *parseJson(contentsOf(dataPath(league)));
        const QJsonArray formats = library.run({"format", "list", "--json"}).json().toArray();
        QCOMPARE(formats.size(), 2);
        QCOMPARE(formats[1], sample);
        QCOMPARE(library.run({"format", "export", "Lega del circolo", "-o", library.file("out.json")}).status, 0);
        QCOMPARE(*parseJson(contentsOf(library.file("out.json"))), sample);
    }

    void printsStatisticsAndOdds()
    {
        const ScratchLibrary library;
        const QJsonValue stats =
            library.run({"deck", "stats", dataPath(legalDeck), "--odds", "kind:unit terrain:sea", "--json"}).json();
        QCOMPARE(stats["canFight"]["sea"].toDouble(), 1 - 1'121'099'408.0 / 8'217'822'536.0);
        QCOMPARE(stats["odds"]["hands"][0]["chance"], stats["canFight"]["sea"]);
        QCOMPARE(stats["locations"].toArray().size(), 6);
        QVERIFY(library.run({"deck", "stats", dataPath(legalDeck)}).output.contains("86.4%"));
        QCOMPARE(library.run({"deck", "stats", dataPath(legalDeck), "--odds", "attack>"}).status, 2);
    }
};

EVERZONE_TEST(DeckCommandsTest)
#include "deck_commands_test.moc"
