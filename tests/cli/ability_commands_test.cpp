#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace everzone;
using namespace everzone::test;

class AbilityCommandsTest : public QObject {
    Q_OBJECT

    ScratchLibrary m_library{Seed::TestCards};
    QTemporaryDir m_folder;

private slots:
    void sentencesAreReadAndWrittenBack()
    {
        const CliRun read = m_library.run({"ability", "read", "-1 attacco ai nemici. Draw a card", "--json"});
        QCOMPARE(read.status, 0);
        QCOMPARE(read.json().toArray(),
                 QJsonArray({QJsonObject{{"when", "always"}, {"do", "modify"}, {"who", "enemy"}, {"attack", -1}},
                             QJsonObject{{"when", "enters"}, {"do", "draw"}, {"amount", 1}}}));
        const QString file = writtenFile(m_folder.filePath("a.json"), read.output);
        QCOMPARE(m_library.run({"ability", "write", file, "--json"}).json().toObject(),
                 QJsonObject({{"it", "Le armate nemiche hanno -1 attacco. Quando entra in gioco, pesca una carta."},
                              {"en", "Enemy armies get -1 attack. When this enters, draw a card."}}));
    }

    void whatIsWrongIsRefusedWithItsPlace()
    {
        const CliRun read = m_library.run({"ability", "read", "Draw a card. +2 atack", "--json"});
        QCOMPARE(read.status, 2);
        QVERIFY2(read.messages.contains("sentence 2: “atack”") && read.messages.contains("“+2 attack.”"),
                 qPrintable(read.messages));
        QCOMPARE(m_library.run({"ability", "read", "When this falls, draw a card", "--kind", "location"}).status, 2);
        const QString file =
            writtenFile(m_folder.filePath("b.json"), R"([{"when": "hits", "do": "draw", "to": "hand"}])");
        const CliRun written = m_library.run({"ability", "write", file});
        QCOMPARE(written.status, 2);
        QVERIFY2(written.messages.contains("ability 1, “to”"), qPrintable(written.messages));
    }

    void decksAndReportsSayHowMuchIsPlayed()
    {
        const QString cards = writtenFile(m_folder.filePath("cards.csv"), "code,text_it,plays_as\n"
                                                                          "T-N01,Vola,\n"
                                                                          "T-N02,Vola. Pesca una carta,Draw a card\n"
                                                                          "T-N03,Pesca una carta,Draw a card\n");
        QCOMPARE(m_library.run({"cards", "import", cards}).status, 0);
        const QString deck = writtenFile(m_folder.filePath("Mixed.txt"), "3 T-N01\n1 T-N02\n46 T-N03\n");
        QJsonObject played{{"full", 46}, {"partly", 1}, {"total", 50}};
        QCOMPARE(m_library.run({"deck", "stats", deck, "--json"}).json()["played"].toObject(), played);
        const CliRun report = m_library.run({"goldfish", deck, "--matches", "4", "--json"});
        played.insert("deck", "Mixed");
        QCOMPARE(report.json()["played"].toArray(), QJsonArray{played});
        QVERIFY2(report.messages.contains("Mixed: 46 of 50 cards played in full, 1 in part."),
                 qPrintable(report.messages));
    }
};

EVERZONE_TEST(AbilityCommandsTest)
#include "ability_commands_test.moc"
