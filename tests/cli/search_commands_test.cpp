#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace everzone::test {

class SearchCommandsTest : public QObject {
    Q_OBJECT

    const ScratchLibrary m_library{Seed::Starter};

    CliRun run(const QString& words, const QStringList& more = {}) const
    {
        return m_library.run(words.split(' ') + more);
    }

    static int copiesOf(const QJsonValue& cards, const QString& code = {})
    {
        int copies = 0;
        for (const QJsonValue card : cards.toArray())
            copies += code.isEmpty() || card["code"] == code ? card["count"].toInt() : 0;
        return copies;
    }

    static QStringList namesIn(const QJsonValue& opponents)
    {
        QStringList names;
        for (const QJsonValue opponent : opponents.toArray())
            names << opponent["name"].toString();
        return names;
    }

private slots:
    void optimiseExplainsAndSavesItsDeck()
    {
        const QString path = m_library.file("best.txt");
        const CliRun found =
            run("optimise Armada --against Golem Miasma --weights 3,1 --matches 2500 --json -o", {path});
        QCOMPARE(found.status, 0);
        const QJsonValue json = found.json();
        QVERIFY(json["score"]["low"].toDouble() > json["startScore"]["high"].toDouble());
        QCOMPARE(json["copyLimit"], 4);
        QCOMPARE(namesIn(json["opponents"]), (QStringList{"Golem", "Miasma"}));
        QCOMPARE(namesIn(json["changes"][0]["opponents"]), namesIn(json["opponents"]));
        QVERIFY(json["changes"][0]["gain"]["value"].toDouble() > 0);
        QVERIFY(json["strongBot"]["verdict"].isString());
        QVERIFY(copiesOf(json["freeReply"]["cards"]) >= 50);
        QCOMPARE(copiesOf(json["toGet"]), copiesOf(json["cards"]));
        QCOMPARE(json["played"].toArray().size(), 3);
        QCOMPARE(run("deck check", {path}).status, 0);
        const QJsonValue compared = run("compare --against Golem --matches 20 --json", {path, "Armada"}).json();
        QCOMPARE(compared["changes"].toArray().size(), json["changes"].toArray().size());
        QCOMPARE(run("deck export --as json", {path}).json()["cards"], json["cards"]);
    }

    void optimiseStartsFromALockedCard()
    {
        const QString report = m_library.file("best.csv");
        const QString words =
            "optimise --new --against Golem --lock EZ-N22 --copies any --matches 600 --no-checks --json";
        const CliRun found = run(words + " --threads 1 --report", {report});
        QVERIFY(copiesOf(found.json()["cards"], "EZ-N22") > 0);
        QVERIFY(found.json()["startScore"].isNull() && found.json()["copyLimit"].isNull());
        QVERIFY(found.json()["strongBot"].isUndefined());
        QVERIFY(contentsOf(report).contains("no copy limit"));
        QCOMPARE(run(words + " --threads 3").output, found.output);
    }

    void metagameSavesItsDecks()
    {
        const ScratchLibrary library{Seed::Starter};
        const QString folder = library.file("lists");
        const CliRun found =
            library.run({"metagame", "-race:slurr", "--matches", "3000", "--json", "--save", "-o", folder});
        QCOMPARE(found.status, 0);
        const QJsonArray decks = found.json()["decks"].toArray();
        double shares = 0;
        for (const QJsonValue deck : decks) {
            shares += deck["share"].toDouble();
            QVERIFY(deck["race"] != "slurr" && copiesOf(deck["cards"]) >= 50);
            QCOMPARE(deck["scores"].toArray().size(), decks.size());
        }
        QVERIFY(std::abs(shares - 1) < 1e-9);
        QVERIFY(found.json()["bestReply"]["low"].toDouble() < found.json()["bestReply"]["high"].toDouble());
        QVERIFY(!found.json()["unplayed"].toArray().isEmpty());
        QCOMPARE(QDir(folder).entryList(QDir::Files).size(), decks.size());
        QCOMPARE(library.run({"event", "check", folder}).status, 0);
        QCOMPARE(library.run({"deck", "list", "--json"}).json().toArray().size(), 6 + decks.size());
    }

    void aFolderOfListsIsAField()
    {
        const QString folder = m_library.file("event");
        QVERIFY(QDir().mkpath(folder));
        QCOMPARE(run("deck export Golem -o", {folder + "/Anna.txt"}).status, 0);
        QCOMPARE(run("deck export Omega -o", {folder + "/Bruno.txt"}).status, 0);
        writtenFile(folder + "/Carla.txt", "2 EZ-N01\n");
        const CliRun played = run("simulate Aurora Miasma --matches 10 --weights 4,1 --json --event", {folder});
        QCOMPARE(namesIn(played.json()["opponents"]), (QStringList{"Miasma", "Anna", "Bruno"}));
        QCOMPARE(played.json()["weights"], (QJsonArray{4, 1, 1}));
        QCOMPARE(played.json()["opponents"][0]["score"]["count"], 20);
        QVERIFY(played.messages.contains("Carla cannot be played"));
        QCOMPARE(
            namesIn(run("compare Aurora Armada --matches 5 --json --against", {folder}).json()["opponents"]).size(), 2);
    }

    void anEventOfTheLibraryIsAField()
    {
        const ScratchLibrary scratch{Seed::Starter};
        const QString list = scratch.file("Dario.txt");
        QCOMPARE(scratch.run({"deck", "export", "Omega", "-o", list}).status, 0);
        QCOMPARE(scratch.run({"event", "new", "Città di Lucca"}).status, 0);
        QCOMPARE(scratch.run({"event", "register", "Città di Lucca", list}).status, 0);
        const CliRun played =
            scratch.run({"simulate", "Golem", "--event", "citta di lucca", "--matches", "5", "--json"});
        QCOMPARE(namesIn(played.json()["opponents"]), QStringList{"Dario – Omega"});
    }

    void suggestStatesItsCopyLimit()
    {
        QVERIFY(run("suggest Aurora --against Golem --owned").output.contains("at most 4 copies of a card"));
        QVERIFY(run("suggest Aurora --against Golem --owned --copies any").output.contains("no copy limit"));
        QCOMPARE(run("suggest Aurora --against Golem --owned --copies 2 --json").json()["copyLimit"], 2);
    }

    void reportsGoBeyondTheKillAndTheUseOfCards()
    {
        const QJsonValue goldfish = run("goldfish Aurora --matches 20 --json").json();
        QVERIFY(goldfish["wholeMatch"]["turns"].toArray().size() > goldfish["turns"].toArray().size());
        QVERIFY(goldfish["wholeMatch"]["damage"]["low"].toDouble() > 20);
        QVERIFY(goldfish["wholeMatch"]["dead"]["value"].toDouble() > 0);
        const QJsonValue cards = run("simulate Aurora Golem --report cards --matches 20 --json").json();
        QCOMPARE(cards["effects"][0]["score"]["count"], 10);
    }

    void refusesWithTheCause()
    {
        for (const auto& [words, cause] :
             {std::pair("optimise --against Golem", "--new"),
              {"optimise Aurora", "opponent"},
              {"optimise Aurora --against Golem --lock Nothing", "--lock"},
              {"optimise Aurora --against Golem -o no/such/best.txt", "--output"},
              {"optimise Aurora --against Golem --report best.doc", ".csv or .pdf"},
              {"metagame -o no/such/folder", "--output"},
              {"suggest Aurora --against Golem Omega --weights 3", "weights: 1"},
              {"suggest Aurora --against Golem Omega --weights 1,0.5", "whole number"},
              {"suggest Aurora --against Golem Omega --against Miasma --weights 1,2,3", "one --against"},
              {"simulate Aurora Golem Omega --report table --weights 1,2", "one table"},
              {"simulate Aurora --event Nowhere", "Nowhere"}}) {
            const CliRun refused = run(words);
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.messages.contains(cause), qPrintable(refused.messages));
        }
    }
};

EVERZONE_TEST(SearchCommandsTest)

} // namespace everzone::test

#include "search_commands_test.moc"
