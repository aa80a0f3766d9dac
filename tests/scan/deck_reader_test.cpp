#include "app/render/documents/qr_code.h"
#include "app/render/pdf.h"
#include "app/scan/decks/deck_reader.h"
#include "core/decks/fingerprint.h"
#include "tests/support/export_samples.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QDir>
#include <QPainter>

using namespace everzone;
using namespace everzone::test;

class DeckReaderTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Progress m_progress;
    DeckExport m_export = sampleExport();
    QImage m_picture;

    QString saved(const QImage& picture, const QString& name, int quality = -1) const
    {
        if (!picture.save(m_folder.filePath(name), nullptr, quality))
            qFatal("The picture was not saved");
        return m_folder.filePath(name);
    }

    Document sheetOf(const QString& player)
    {
        m_export.details.player = player;
        return *m_export.document();
    }

    /// On a dark table, turned, seen at a slant, and lit from one side.
    static QImage photoOf(const QImage& page, double degrees, int longestEdge)
    {
        QImage photo(longestEdge, longestEdge, QImage::Format_RGB32);
        photo.fill(QColor(96, 70, 48));
        QPainter painter(&photo);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        const double scale = 0.78 * longestEdge / page.height();
        painter.setTransform(QTransform::fromTranslate(-page.width() / 2.0, -page.height() / 2.0) *
                             QTransform(1, 0, 0.03 / page.width(), 0, 1, 0.12 / page.height(), 0, 0, 1) *
                             QTransform().rotate(degrees).scale(scale, scale) *
                             QTransform::fromTranslate(longestEdge / 2.0, longestEdge / 2.0));
        painter.drawImage(0, 0, page);
        painter.resetTransform();
        QLinearGradient shade(0, 0, longestEdge, longestEdge);
        shade.setColorAt(0, QColor(40, 30, 0, 30));
        shade.setColorAt(1, QColor(20, 10, 0, 130));
        painter.fillRect(photo.rect(), shade);
        return photo;
    }

    void verifyRegisters(const QString& path, const QStringList& players)
    {
        const auto read = scan::readLists({path}, m_export.catalogue, m_progress);
        VERIFY_OK(read);
        QStringList found;
        for (const Registration& list : read->lists) {
            QCOMPARE(fingerprintOf(list.lines), fingerprintOf(m_export.deck.lines));
            found += list.player;
        }
        QCOMPARE(found, players);
    }

private slots:
    void initTestCase()
    {
        m_export.details.player = "Niccolò D'Amico";
        m_picture = m_export.picture(m_progress);
    }

    void thePictureGivesTheDeckItsNameAndThePlayer()
    {
        const QString path = saved(m_picture, "picture.png", 90);
        verifyRegisters(path, {"Niccolò D'Amico"});
        const auto deck = scan::readAnyDeckFile(path, m_export.catalogue);
        VERIFY_OK(deck);
        QCOMPARE(deck->name, "Orbit");
    }

    void soDoesAChatProgramsCopy_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("quality");
        QTest::newRow("1600") << 1600 << 70;
        QTest::newRow("1280") << 1280 << 50;
        QTest::newRow("1024") << 1024 << 60;
    }

    void soDoesAChatProgramsCopy()
    {
        QFETCH(int, width);
        QFETCH(int, quality);
        verifyRegisters(saved(m_picture.scaledToWidth(width, Qt::SmoothTransformation), "IMG-0042.jpg", quality),
                        {"Niccolò D'Amico"});
    }

    void aPhotoOfTheSheetIsReadAtAnyAngle_data()
    {
        QTest::addColumn<int>("degrees");
        QTest::addColumn<int>("edge");
        QTest::addColumn<QString>("player");
        QTest::newRow("askew") << 7 << 2400 << "Ada Rossi";
        QTest::newRow("diagonal") << 41 << 2400 << "Maria Vittoria Dell'Acqua Ferrari";
        QTest::newRow("sideways and small") << 96 << 1600 << "Bo";
        QTest::newRow("upside down") << 199 << 2000 << "李 小龙 100%";
    }

    void aPhotoOfTheSheetIsReadAtAnyAngle()
    {
        QFETCH(int, degrees);
        QFETCH(int, edge);
        QFETCH(QString, player);
        verifyRegisters(saved(photoOf(pageImage(sheetOf(player), 0, 1400), degrees, edge), "photo.jpg", 70), {player});
    }

    void aSheetWithNoPlayerTakesTheFilesName()
    {
        verifyRegisters(saved(pageImage(sheetOf({}), 0, 1000), "Zeno_Galli.jpg"), {"Zeno Galli"});
    }

    void aPileOfSheetsInOnePdfIsAListAPage()
    {
        Document pile = sheetOf("Ada");
        pile.metadata.clear();
        pile.pages.push_back(sheetOf("Bea").pages.front());
        const QString path = writtenFile(m_folder.filePath("pile.pdf"), pdfOf(pile, m_progress));
        verifyRegisters(path, {"Ada", "Bea"});
        QCOMPARE(scan::readAnyDeckFile(path, m_export.catalogue).error().id, "several-deck-codes");
    }

    void aPictureWithNoDeckCodeIsNobodysList()
    {
        QImage poster(300, 300, QImage::Format_RGB32);
        poster.fill(Qt::white);
        QPainter painter(&poster);
        QrSymbol::of("Ask at the desk")->paint(painter, {50, 50, 200, 200});
        painter.end();
        const auto read = scan::readLists({saved(poster, "poster.png")}, m_export.catalogue, m_progress);
        QVERIFY(read->lists.isEmpty());
        QCOMPARE(read->refusals.size(), 1);
        QVERIFY(read->refusals.first().text().startsWith("poster.png: No deck's QR code"));
    }

    void theCommandLineTakesAPicture()
    {
        const ScratchLibrary scratch;
        QDir().mkpath(m_folder.filePath("event"));
        const QString path = saved(m_picture, "event/deck.jpg");
        QCOMPARE(scratch.run({"deck", "check", path}).status, 0);
        saved(m_picture.copy(900, 300, 200, 200), "event/cat.png");
        const CliRun run = scratch.run({"event", "check", m_folder.filePath("event")});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.output.contains("1 list · 1 legal") && run.output.contains("cat.png"), run.output.constData());
    }
};

EVERZONE_TEST(DeckReaderTest)
#include "deck_reader_test.moc"
