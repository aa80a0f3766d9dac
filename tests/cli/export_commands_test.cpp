#include "tests/support/library_probe.h"
#include "tests/support/printed_pages.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace everzone;
using namespace everzone::test;

class ExportCommandsTest : public QObject {
    Q_OBJECT

    const QString m_legal = dataPath("decks/legal-exactly-50.txt");

private slots:
    void jsonListsEveryCardEvenOfAnIllegalDeck()
    {
        const CliRun run = ScratchLibrary().run({"deck", "export", dataPath("decks/only-49.txt"), "--as", "json"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.messages.contains("49 of 50 cards"));
        QCOMPARE(run.json()["name"], "only-49");
        QCOMPARE(run.json()["cards"].toArray().size(), 13);
        QCOMPARE(run.json()["cards"][0].toObject(),
                 (QJsonObject{{"code", "T-N00"}, {"name", "Vega, the Admiral"}, {"count", 1}, {"kind", "leader"}}));
    }

    void aCodeIsADeckArgument()
    {
        const ScratchLibrary scratch;
        const QString code = scratch.run({"deck", "export", m_legal, "--as", "code"}).output.trimmed();
        QCOMPARE(scratch.run({"deck", "check", code}).status, 0);
        QCOMPARE(scratch.run({"deck", "check", code.chopped(1)}).status, 2);
        QCOMPARE(scratch.run({"deck", "export", code, "--as", "code", "--json"}).json()["deckCode"], code);
        QVERIFY(ScratchLibrary(Seed::Empty).run({"deck", "check", code}).output.contains("T-B01"));
    }

    void everyKindIsSaved()
    {
        const ScratchLibrary scratch;
        for (const char* kind :
             {"text", "markdown", "json", "code", "sheet", "proxies", "image", "cockatrice", "tts"}) {
            const CliRun run =
                scratch.run({"deck", "export", m_legal, "--as", kind, "-o", scratch.file(kind), "--json"});
            QVERIFY2(run.status == 0, qPrintable(run.messages));
            QVERIFY2(QFileInfo(run.json()["files"][0].toString()).size() > 50, kind);
        }
    }

    void theSheetUsesTheRememberedPlayerAndTheLanguage()
    {
        const ScratchLibrary scratch;
        VERIFY_OK(openLibrary(scratch.path())->setSetting("player/name", "Ada Rossi"));
        QCOMPARE(
            scratch
                .run({"deck", "export", m_legal, "-o", scratch.file("a.pdf"), "--lang", "it", "--date", "2027-03-14"})
                .status,
            0);
        const QString text = PrintedPages(contentsOf(scratch.file("a.pdf"))).text();
        QVERIFY(text.contains("Ada Rossi") && text.contains("14 marzo 2027"));
    }

    void badRequestsAreRefusedWithTheirCause()
    {
        const ScratchLibrary scratch;
        const QList<std::pair<QStringList, QString>> cases{
            {{"--as", "word"}, "“word” is not one of"},
            {{"--date", "14/03/2027"}, "is not a date"},
            {{"--paper", "a3"}, "neither a4 nor letter"},
            {{"-o", scratch.file("none/a.pdf")}, "folder doesn't exist"},
            {{"--as", "tts", "-o", scratch.file("none/a")}, "can't be made"},
            {{"-o", scratch.path()}, "the library itself"}};
        for (const auto& [arguments, cause] : cases) {
            const CliRun run = scratch.run(QStringList{"deck", "export", m_legal} + arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.messages.contains(cause), qPrintable(run.messages));
        }
        QCOMPARE(scratch.run({"event", "check", m_legal}).status, 2);
    }

    void anEventsFolderIsCheckedAndPrinted()
    {
        const ScratchLibrary scratch;
        const QString folder = scratch.file("lists");
        QVERIFY(QDir().mkpath(folder + "/late"));
        QCOMPARE(scratch.run({"deck", "export", m_legal, "-o", folder + "/a.pdf", "--player", "Zeno Galli"}).status, 0);
        QCOMPARE(scratch.run({"event", "check", folder}).status, 0);
        writtenFile(folder + "/broken.txt", QByteArray("\x89PNG\0\0\0\1", 8));
        writtenFile(folder + "/.DS_Store", "clutter");
        writtenFile(folder + "/late/Ada_Rossi.txt", contentsOf(dataPath("decks/only-49.txt")));
        writtenFile(folder + "/z.txt", "Player: =SUM(A1)\n" + contentsOf(dataPath("decks/legal-slurr.txt")));

        const CliRun run = scratch.run({"event", "check", folder, "--json", "--event", "Spring Open", "--sheets",
                                        scratch.file("s.pdf"), "--deck-check", scratch.file("d.pdf"), "--roster",
                                        scratch.file("r.csv")});
        QCOMPARE(run.status, 1);
        QStringList rows;
        for (const QJsonValue row : run.json().toArray())
            rows +=
                row["file"].toString() + ' ' + row["problems"][0]["id"].toString(row["legal"].toBool() ? "legal" : "?");
        QCOMPARE(rows, (QStringList{"a.pdf legal", "broken.txt unreadable", "late/Ada_Rossi.txt too-few-cards",
                                    "z.txt legal"}));

        const PrintedPages sheets(contentsOf(scratch.file("s.pdf")));
        QCOMPARE(sheets.count(), 3);
        QVERIFY(sheets.text(2).contains("Ada Rossi") && sheets.text(2).contains("NOT LEGAL"));
        QVERIFY(sheets.text(3).contains("Zeno Galli") && sheets.text(3).contains("Spring Open"));
        const QString check = PrintedPages(contentsOf(scratch.file("d.pdf"))).text().section("Zeno Galli", 1);
        for (const char* row :
             {"8 101st Flotilla 8", "10 Elite Squad 18", "12 Orbital Trooper 30", "10 X-7 Fighter 40"})
            QVERIFY2(check.contains(row), qPrintable(check));
        QVERIFY(contentsOf(scratch.file("r.csv")).contains("'=SUM(A1)"));
    }
};

EVERZONE_TEST(ExportCommandsTest)
#include "export_commands_test.moc"
