#include "core/exchange/matches/match_file.h"
#include "tests/support/played_match.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>

namespace everzone::test {

class ReviewCommandTest : public QObject {
    Q_OBJECT

    ScratchLibrary m_library{Seed::Empty};
    QString m_path = writtenFile(m_library.file("blunder.ezmatch"), *matchFileBytes(matchWithABlunder()));

private slots:
    void theBattlesAndTheBlunderAreToldInWords()
    {
        const CliRun run = m_library.run({"review", m_path});
        QCOMPARE(run.status, 0);
        for (const char* words :
             {"1. Field", "9 (−11)", "The decisions of Ada (seat 0)", "Battle 1, turn 1 · Field · move 5",
              "Played: Activate Scout", "Strong bot: Activate Lancer ×2"})
            QVERIFY2(run.output.contains(words), run.output.constData());
        QVERIFY(m_library.run({"review", m_path, "--seat", "1", "--lang", "it"}).output.contains("Nessuna decisione"));
    }

    void theJsonNamesMovesAsTheFileDoesAndIsTheSameOnAnyThreads()
    {
        const QJsonValue json = m_library.run({"review", m_path, "--json", "--threads", "1"}).json();
        QCOMPARE(json["battles"][0]["commandPoints"].toArray(), (QJsonArray{9, 20}));
        QCOMPARE(json["battles"][0]["commandPointsByTurn"].toArray().size(), 1);
        QCOMPARE(json["costly"].toArray().size(), 1);
        const QJsonValue blunder = json["costly"][0];
        QCOMPARE(blunder["movesBefore"].toInt(), blunderMoveCount);
        QCOMPARE(blunder["played"]["cards"].toArray(), QJsonArray{2});
        QCOMPARE(blunder["better"]["cards"].toArray(), (QJsonArray{0, 1}));
        QVERIFY(blunder["cost"]["low"].toDouble() > 0.3);
        QCOMPARE(m_library.run({"review", m_path, "--json", "--threads", "5"}).json(), json);
    }

    void aWrongSeatOrADamagedFileIsRefused()
    {
        const CliRun seat = m_library.run({"review", m_path, "--seat", "2"});
        QVERIFY2(seat.status == 2 && seat.messages.contains("from 0 to 1"), qPrintable(seat.messages));
        const CliRun damaged = m_library.run({"review", dataPath("matches/illegal-two-supports.json")});
        QVERIFY2(damaged.status == 2 && damaged.messages.contains(".json, move "), qPrintable(damaged.messages));
    }
};

EVERZONE_TEST(ReviewCommandTest)

} // namespace everzone::test

#include "review_command_test.moc"
