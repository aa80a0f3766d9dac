#include "core/base/json.h"
#include "tests/support/scan/card_photos.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QDir>
#include <QPainter>
#include <QPdfWriter>

using namespace everzone;
using namespace everzone::test;
using scan::Zone;

class ScanCommandTest : public QObject {
    Q_OBJECT

    const Photo m_photo = takePhoto({Design::Classic, Arrangement::Flatbed, Ground::White, {2, 1}, 2, 1500});
    const Photo m_bare = takePhoto({Design::Classic, Arrangement::Table, Ground::Dark, {2, 1}, 0, 500});

private slots:
    void cutsReadsAndWritesAListThatImports()
    {
        const ScratchLibrary library(Seed::Empty);
        const QString page = writtenFile(library.file("page.jpg"), m_photo.jpeg);
        const QString layout =
            writtenFile(library.file("layout.json"), jsonBytes(layoutToJson(layoutOf(Design::Classic))));
        const CliRun run =
            library.run({"cards", "scan", page, writtenFile(library.file("bare.jpg"), m_bare.jpeg), "-o",
                         library.file("out"), "--layout", layout, "--race", "Numan", "--terrain", "terra", "--json"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.messages.contains("bare.jpg: No card was found."));
        QCOMPARE(run.json().toArray().size(), 2);
        const QJsonValue second = run.json()[1];
        const ShownCard& truth = m_photo.cards[1];
        QCOMPARE(second["source"].toString(), page);
        QCOMPARE(second["picture"].toString(), library.file("out/page-2.jpg"));
        QCOMPARE(second["read"]["name"].toString(), truth.values[Zone::Name]);
        QCOMPARE(second["read"]["attack"], QJsonValue(truth.values[Zone::Attack].toInt()));
        QVERIFY(second["unsure"].isArray());
        QVERIFY(scan::lengthOf(QPointF(second["corners"][2][0].toInt(), second["corners"][2][1].toInt()) -
                               truth.corners[2]) < 6);
        QVERIFY(library.run({"cards", "list", "--json"}).json().toArray().isEmpty());

        QCOMPARE(library.run({"cards", "import", library.file("out/cards.csv"), "--json"}).json()["added"].toInt(), 2);
        const QJsonValue card =
            library.run({"cards", "list", "--json", "code:" + second["read"]["code"].toString()}).json()[0];
        QCOMPARE(card["name"]["it"].toString(), truth.values[Zone::Name]);
        QCOMPARE(card["race"].toString(), "numan");
    }

    void takesThePagesOfAPdf()
    {
        const ScratchLibrary library(Seed::Empty);
        {
            QPdfWriter pdf(library.file("binder.pdf"));
            pdf.setPageSize(QPageSize({160, 120}, QPageSize::Millimeter));
            pdf.setPageMargins({});
            QPainter painter(&pdf);
            pdf.newPage();
            painter.drawImage(painter.viewport(), QImage::fromData(m_photo.jpeg));
        }
        const CliRun run =
            library.run({"cards", "scan", library.file("binder.pdf"), "-o", library.file("out"), "--json"});
        QVERIFY2(run.messages.contains("binder.pdf, page 1: No card"), qPrintable(run.messages));
        QCOMPARE(run.json().toArray().size(), 2);
        QCOMPARE(run.json()[0]["page"].toInt(), 2);
        QVERIFY(run.json()[0]["read"].toObject().isEmpty());
        QVERIFY(QImage(library.file("out/binder-p2-1.jpg")).height() >= 880);
    }

    void overwritesNoPhotoAndNoCorrectedList()
    {
        const ScratchLibrary library(Seed::Empty);
        const QString other = writtenFile(library.file("page-1.jpg"), m_bare.jpeg);
        writtenFile(library.file("cards.csv"), "corrected");
        const CliRun run = library.run(
            {"cards", "scan", writtenFile(library.file("page.jpg"), m_photo.jpeg), other, "-o", library.file("")});
        QVERIFY(run.output.contains("Cards found: 2."));
        QCOMPARE(contentsOf(other), m_bare.jpeg);
        QCOMPARE(contentsOf(library.file("cards-1.csv")), "corrected");
    }

    void refusesAndWritesNothing()
    {
        const ScratchLibrary library(Seed::Empty);
        const QString bare = writtenFile(library.file("bare.jpg"), m_bare.jpeg);
        const QList<std::pair<QStringList, QString>> refusals{
            {{bare}, "No card was found"},
            {{library.file("missing.jpg")}, "missing.jpg"},
            {{bare, writtenFile(library.file("cut.jpg"), m_photo.jpeg.left(9000))}, "cut.jpg"},
            {{writtenFile(library.file("bad.pdf"), "%PDF-1.4 and no more")}, "This PDF is damaged"},
            {{bare, "--layout", writtenFile(library.file("layout.json"), R"({"fields": {"name": [1, 2]}})")},
             "fields.name"},
            {{bare, "--race", "elf"}, "--race"}};
        for (const auto& [arguments, message] : refusals) {
            const CliRun run = library.run(QStringList{"cards", "scan", "-o", library.file("out")} + arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.messages.contains(message), qPrintable(run.messages));
            QVERIFY(!QDir(library.file("out")).exists());
        }
        QVERIFY(library.run({"cards", "scan", bare}).messages.contains("-o FOLDER"));
    }
};

EVERZONE_TEST(ScanCommandTest)
#include "scan_command_test.moc"
