#include "core/base/fill.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace everzone;
using namespace everzone::test;

class ReplayTest : public QObject {
    Q_OBJECT

    ScratchLibrary m_library{Seed::Empty};

private slots:
    void matchCases_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        for (const QString folder : {"matches/", "abilities/"}) {
            const QJsonObject cases = QJsonDocument::fromJson(contentsOf(dataPath(folder + "expected.json"))).object();
            for (const QString& name : cases.keys())
                QTest::newRow(qPrintable(folder + name)) << cases[name].toObject();
        }
    }

    void matchCases()
    {
        QFETCH(const QJsonObject, expected);
        const CliRun run = m_library.run({"replay", dataPath(QTest::currentDataTag()), "--json"});
        if (expected.contains("illegalMove")) {
            QCOMPARE(run.status, 2);
            QVERIFY2(run.messages.contains(fill("move %1:", expected["illegalMove"].toInt())),
                     qPrintable(run.messages));
        } else {
            QCOMPARE(run.status, 0);
            QCOMPARE(run.json().toObject(), expected);
        }
    }

    void thePositionIsToldInWordsAndCanStopEarly()
    {
        const QString path = dataPath("matches/goldfish-to-zero.json");
        QVERIFY(m_library.run({"replay", path}).output.contains("The match is over. Won by: Player 1."));
        const QString early = m_library.run({"replay", path, "--moves", "4", "--lang", "it"}).output;
        QVERIFY2(early.contains("Attivazione") && early.contains("1 Sniper"), qPrintable(early));
        QCOMPARE(m_library.run({"replay", path, "--moves", "15"}).status, 2);
    }

    void abilityTextIsSaidToBeIgnored()
    {
        QByteArray bytes = contentsOf(dataPath("matches/goldfish-to-zero.json"));
        bytes.replace(R"("kind": "unit")", R"("kind": "unit", "text": {"en": "Flies."})");
        const CliRun run = m_library.run({"replay", writtenFile(m_library.file("match.json"), bytes), "--json"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.messages.contains("Ability text is not played") && run.messages.contains("Sniper"));
    }
};

EVERZONE_TEST(ReplayTest)
#include "replay_test.moc"
