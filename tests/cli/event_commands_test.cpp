#include "tests/support/printed_pages.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

using namespace everzone::test;

class EventCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchLibrary> m_scratch;

    CliRun open(const QString& command, const QStringList& words = {}) const
    {
        return m_scratch->run(QStringList{"event", command, "Open"} + words);
    }

    QJsonValue answer(const QString& command, QStringList words = {}) const
    {
        return open(command, words << "--json").json();
    }

    QString listFile(const QString& name, const QString& sample) const
    {
        QDir().mkpath(m_scratch->file("lists"));
        return writtenFile(m_scratch->file("lists/" + name), contentsOf(dataPath("decks/" + sample + ".txt")));
    }

    /// Pairs a round, in which the player with the lower number wins at each table.
    void playRound() const
    {
        QStringList results;
        for (const QJsonValue table : answer("pair")["pairings"].toArray()) {
            if (table["result"] == "pending")
                results << QString::number(table["table"].toInt())
                        << '#' + QString::number(std::min(table["first"]["id"].toInt(), table["second"]["id"].toInt()));
        }
        QCOMPARE(open("result", results).status, 0);
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<ScratchLibrary>();
        QCOMPARE(open("new", {"--date", "2027-03-14", "--seed", "5"}).status, 0);
    }

    void anEventRunsToItsFinalStandings()
    {
        QCOMPARE(open("add", {"=Ada", "Bea", "Ciro", "Dina", "Elio", "Febo", "Gaia", "Ivo", "Lia"}).status, 0);
        QCOMPARE(answer("set", {"--cut", "4"})["plannedRounds"], 4);
        playRound();
        QCOMPARE(answer("drop", {"ivo"})["players"][7]["dropped"], true);
        for (int round = 2; round <= 6; ++round)
            playRound();
        QCOMPARE(answer("show")["stage"], "finished");
        QCOMPARE(answer("show")["rounds"][5]["cut"], true);
        QCOMPARE(answer("pairings", {"--round", "1"})["pairings"][4]["result"], "bye");
        QCOMPARE(answer("pairings", {"--round", "2"})["pairings"].toArray().size(), 4);
        const QJsonValue winner = answer("standings")[0];
        QCOMPARE(QJsonArray({winner["name"], winner["points"], winner["cutSeed"]}), QJsonArray({"=Ada", 12, 1}));
        QCOMPARE(answer("standings", {"--round", "1"})[0]["points"], 3);
        QVERIFY(open("export").output.contains("\r\n1;'=Ada;12;4;0;0;"));
        QVERIFY(open("standings", {"--lang", "it"}).output.startsWith("Concluso · ha vinto =Ada"));
        QCOMPARE(open("pair").messages, "The event is over.\n");
        QVERIFY(open("result", {"1", "both-lose", "--round", "2"}).messages.contains("keeps its players and seeds"));
    }

    void listsAreRegisteredMendedAndShelved()
    {
        listFile("Ada Rossi.txt", "legal-exactly-50");
        listFile("Bea.txt", "only-49");
        writtenFile(m_scratch->file("lists/empty.txt"), "");
        const CliRun registered = open("register", {m_scratch->file("lists"), "--json"});
        QCOMPARE(registered.status, 1);
        QVERIFY(registered.messages.contains("empty.txt: ") && registered.messages.contains("49 of 50 cards"));
        QCOMPARE(registered.json()["playerCount"], 2);

        const QJsonValue list =
            answer("mend", {"Bea", dataPath("decks/legal-exactly-50.txt"), "--note", "Typo"})["players"][1]["list"];
        QCOMPARE(list["legal"], true);
        QCOMPARE(list["mends"][0]["note"], "Typo");
        QVERIFY(open("show").output.contains("before round 1 · +1 "));
        QVERIFY(open("register", {m_scratch->file("lists")}).output.contains("Registered 0 lists. 2 files"));

        QCOMPARE(answer("shelve").toArray().size(), 2);
        QCOMPARE(answer("shelve").toArray().size(), 0);
        const QJsonValue deck = m_scratch->run({"deck", "list", "--json"}).json()[0];
        QCOMPARE(deck["tags"], QJsonArray{"Open"});
        QCOMPARE(open("register", {deck["name"].toString()}).status, 2);
        QCOMPARE(answer("register", {deck["name"].toString(), "--player", "rossi ada"})["players"][0]["listCount"], 2);
        QCOMPARE(answer("remove", {"Ada", "--list"})["players"][0]["listCount"], 1);
        QCOMPARE(answer("rename", {"Bea", "Bea Neri"})["players"][1]["name"], "Bea Neri");
        QVERIFY(open("export", {"--as", "lists"}).output.contains(";Bea Neri;"));
        QCOMPARE(answer("remove", {"2"})["playerCount"], 1);
    }

    void aRoundIsChangedByHand()
    {
        open("add", {"Ada", "Bea", "Ciro"});
        const QJsonValue tables = answer("pair")["pairings"];
        const QString resting = tables[1]["first"]["name"].toString();
        QCOMPARE(answer("swap", {resting, tables[0]["second"]["name"].toString()})["pairings"][0]["second"]["name"],
                 resting);
        open("add", {"Dina"});
        QCOMPARE(answer("seat", {"Dina"})["pairings"][1]["second"]["name"], "Dina");
        QCOMPARE(answer("result", {"2", "dina", "1", "X"})["pairings"][1]["result"], "second");
        QVERIFY(open("result", {"1", "1"}).output.contains("replaces “Draw”"));
        QCOMPARE(answer("clock", {"start"})["running"], true);
        QCOMPARE(answer("clock", {"reset"})["secondsLeft"], 3000);
        QCOMPARE(open("unpair").status, 2);
        QCOMPARE(answer("unpair", {"--with-results"})["stage"], "registration");
    }

    void aRoundIsPrinted()
    {
        open("add", {"Ada Rossi", "Bea"});
        const QString path = m_scratch->file("page.pdf");
        QCOMPARE(open("export", {"--as", "slips", "-o", path}).messages, "No round has been paired yet.\n");
        open("pair");
        for (const char* kind : {"pairings", "pairings-by-name", "slips", "standings"}) {
            QCOMPARE(answer("export", {"--as", kind, "-o", path})["file"], path);
            QVERIFY2(PrintedPages(contentsOf(path)).text().contains("Ada Rossi"), kind);
        }
    }

    void aRefusalChangesNothing_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* words, const char* cause) {
            QTest::newRow(words) << QString(words).split(' ') << cause;
        };
        row("add Elio ada", "already in this event");
        row("result 1 1 2 2-0", "Table 2: “2-0” is not a result");
        row("result 1 3", "is not a result");
        row("result 1 1 1 2", "given twice");
        row("result 1 1 2", "each table and then its result");
        row("result one 1", "not the number of a table");
        row("result 1 1 9 1", "has no table 9");
        row("result 1 1 --round 2", "--round");
        row("pair", "2 tables of this round");
        row("remove Ada", "can drop but not be removed");
        row("drop Zeno", "no player “Zeno”");
        row("set --name Other --cut 6", "A top cut has");
        row("set --system knockout", "neither swiss nor round-robin");
        row("new --date 2027-03-14", "already has an event");
        row("clock stop", "not start, pause or reset");
        row("export --round 1", "goes with pairings and slips");
        row("export --as sheets", "-o FILE.pdf");
    }

    void aRefusalChangesNothing()
    {
        QFETCH(const QStringList, words);
        QFETCH(const QString, cause);
        open("add", {"Ada", "Bea", "Ciro", "Dina"});
        open("pair");
        const QJsonValue before = answer("show");
        const CliRun run = open(words.first(), words.mid(1));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.messages.contains(cause), qPrintable(run.messages));
        QCOMPARE(answer("show"), before);
    }

    void namesakesAreToldApartByDate()
    {
        open("new", {"--date", "2027-03-21"});
        QVERIFY(open("delete").messages.contains("“Open 2027-03-21”"));
        QCOMPARE(m_scratch->run({"event", "delete", "open 2027-03-14"}).status, 0);
        const QJsonArray left = m_scratch->run({"event", "list", "--json"}).json().toArray();
        QCOMPARE(left.size(), 1);
        QCOMPARE(left[0]["date"], "2027-03-21");
    }
};

EVERZONE_TEST(EventCommandsTest)
#include "event_commands_test.moc"
