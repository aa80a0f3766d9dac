#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>

namespace everzone::test {

class LabCommandsTest : public QObject {
    Q_OBJECT

    const ScratchLibrary m_library{Seed::Starter};

    CliRun run(const QString& words, const QStringList& more = {}) const
    {
        return m_library.run(words.split(' ') + more);
    }
    QJsonValue json(const QString& words) const { return run(words + " --json").json(); }

    static int decidedAndDrawn(const QJsonValue& result)
    {
        int total = result["draws"].toInt();
        for (const QJsonValue wins : result["wins"].toArray())
            total += wins.toInt();
        return total;
    }

private slots:
    void goldfishTakesLongerWithMorePoints()
    {
        const QJsonValue quick = json("goldfish Aurora --matches 300 --points 10");
        QCOMPARE(quick["matches"], 300);
        QCOMPARE(quick["wins"], 300);
        QVERIFY(quick["meanTurns"].toDouble() >= 1);
        QVERIFY(json("goldfish Aurora --matches 300 --points 30")["meanTurns"].toDouble() >
                quick["meanTurns"].toDouble() + 1);
        QCOMPARE(quick["locations"].toArray().size(), 6);
        QVERIFY(run("goldfish Aurora --matches 10").output.contains("rewards attack alone"));
    }

    void goldfishTellsOneMatch()
    {
        const QByteArray account = run("goldfish Golem --account").output;
        for (const char* words : {"Battle 1", "Golem draws", "Army of Golem", "damage", "Golem wins"})
            QVERIFY2(account.contains(words), words);
        QVERIFY(run("goldfish Golem --account --match 2").output != account);
    }

    void anUnfinishedDeckPlaysWithACaution()
    {
        const QString path = writtenFile(m_library.file("thin.txt"), "1 EZ-X01\n");
        const CliRun thin = run("goldfish --json --matches 5", {path});
        QCOMPARE(thin.status, 0);
        QCOMPARE(thin.json()["wins"], 0);
        QVERIFY(thin.json()["meanTurns"].isNull());
        QVERIFY(thin.messages.contains("Not legal"));
    }

    void simulateAccountsForEveryMatch()
    {
        for (const auto& [words, matches] : {std::pair("Aurora Golem", 100),
                                             {"Aurora Golem Miasma", 100},
                                             {"Aurora Golem Miasma --report match-ups", 200},
                                             {"Aurora Golem Miasma --report all", 300}}) {
            const QJsonValue result = json(QString("simulate --matches 100 ") + words);
            QCOMPARE(result["matches"], matches);
            QCOMPARE(decidedAndDrawn(result), matches);
            QVERIFY(result["moves"].toInt() > 10 * matches);
        }
    }

    void botsGoBySeat()
    {
        QVERIFY(json("simulate Aurora Aurora --matches 100 --bots random,standard")["wins"][1].toInt() > 85);
        QVERIFY(json("simulate Aurora Aurora --matches 100 --bots standard,random")["wins"][0].toInt() > 85);
    }

    void jsonIsTheSameOnAnyThreadsAndInAnyLanguage()
    {
        for (const QString words : {"goldfish Omega", "goldfish Omega --cards", "simulate Omega Armada",
                                    "compare Omega Golem --against Armada", "suggest Omega --against Armada Miasma"}) {
            const CliRun first = run(words + " --json --matches 60 --seed 7 --threads 1");
            QCOMPARE(first.status, 0);
            QCOMPARE(run(words + " --json --matches 60 --seed 7 --threads 3 --lang it").output, first.output);
        }
    }

    void aDeckIsTooCloseToItself()
    {
        const QJsonValue result = json("compare Aurora Aurora --against Golem --against Miasma --matches 50");
        QCOMPARE(result["verdict"], "too-close");
        QCOMPARE(result["gain"]["value"], 0);
        QCOMPARE(result["opponents"].toArray().size(), 2);
    }

    void suggestGivesCodesAndIntervals()
    {
        const QString path = writtenFile(m_library.file("weak.txt"), "1 EZ-N01\n30 EZ-N06\n20 EZ-N22\n");
        const QJsonValue swap =
            run("suggest --json --matches 400 --copies 20 --lock EZ-N01 --against Miasma --", {path})
                .json()["swaps"][0];
        QVERIFY(swap["remove"] != "EZ-N01" && swap["add"].toString().startsWith("EZ-"));
        QVERIFY(swap["count"].toInt() > 4);
        QVERIFY(0 < swap["low"].toDouble() && swap["low"].toDouble() < swap["gain"].toDouble());
        QVERIFY(swap["gain"].toDouble() < swap["high"].toDouble());
        QVERIFY(run("suggest Aurora --against Golem --owned").output.contains("no swap to try"));
    }

    void aSavedMatchReplaysToItsEnd()
    {
        const QString path = m_library.file("match.json");
        QCOMPARE(run("simulate Aurora Golem --match 1 -o", {path}).status, 0);
        const QJsonValue position = run("replay --json", {path}).json();
        QCOMPARE(position["over"], true);
        QCOMPARE(position["battle"], json("simulate Aurora Golem --matches 1")["battles"]["value"]);
    }

    void savesCsvWithIntervalsInTheUsersLanguage()
    {
        const QString path = m_library.file("report.csv");
        QCOMPARE(run("goldfish Aurora --matches 100 --seed 42 --lang it -o", {path}).status, 0);
        const QByteArray csv = contentsOf(path).replace("\"", "");
        QVERIFY(csv.contains("seme 42"));
        QVERIFY(csv.contains("Vittorie;1,0000;0,9630;1,0000"));
    }

    void savesAPdfWithRealText()
    {
        const QString path = m_library.file("report.pdf");
        QCOMPARE(run("simulate Aurora Golem Omega --report all --matches 20 -o", {path}).status, 0);
        QVERIFY(contentsOf(path).startsWith("%PDF"));
        if (QStandardPaths::findExecutable("pdftotext").isEmpty())
            QSKIP("pdftotext is not installed");
        QProcess reader;
        reader.start("pdftotext", {path, "-"});
        QVERIFY(reader.waitForFinished());
        const QByteArray text = reader.readAllStandardOutput();
        for (const char* words : {"60 matches", "seed 1", "Omega", "Pairings"})
            QVERIFY2(text.contains(words), words);
    }

    void refusesWithTheCause()
    {
        for (const auto& [words, cause] : {std::pair("goldfish Aurora --matches 0", "--matches"),
                                           {"goldfish Aurora --points 15", "10, 20 or 30"},
                                           {"goldfish Aurora --seed -1", "--seed"},
                                           {"goldfish Aurora -o report.doc", ".csv or .pdf"},
                                           {"simulate Aurora Nobody", "Nobody"},
                                           {"simulate Aurora Golem --bots clever", "clever"},
                                           {"simulate Aurora Golem --bots random,random,random", "2 seats"},
                                           {"simulate Aurora Golem --report best", "best"},
                                           {"simulate Omega Omega Omega Omega Omega Omega Omega", "6"},
                                           {"suggest Aurora", "at least one deck"},
                                           {"compare Aurora Golem", "at least one deck"},
                                           {"suggest Aurora --against Golem --lock EZ-U01", "EZ-U01"}}) {
            const CliRun refused = run(words);
            QVERIFY2(refused.status == 2 && refused.output.isEmpty(), words);
            QVERIFY2(refused.messages.contains(cause), qPrintable(refused.messages));
        }
    }
};

EVERZONE_TEST(LabCommandsTest)

} // namespace everzone::test

#include "lab_commands_test.moc"
