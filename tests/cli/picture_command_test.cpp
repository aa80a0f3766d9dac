#include "tests/support/printed_pages.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QJsonObject>
#include <QPainter>

using namespace everzone;
using namespace everzone::test;

class PictureCommandTest : public QObject {
    Q_OBJECT

    /// Red above, blue below.
    static QString saved(const QString& path, QSize size)
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QPainter(&image).fillRect(0, 0, size.width(), size.height() / 2, Qt::red);
        image.save(path);
        return path;
    }

    static QJsonValue picture(const ScratchLibrary& scratch, const QStringList& arguments)
    {
        return scratch.run(QStringList{"cards", "picture", "--json"} + arguments).json()["picture"];
    }

private slots:
    void aPictureIsSetChangedWrittenAndRemoved()
    {
        const ScratchLibrary scratch;
        QCOMPARE(picture(scratch, {"fante orbitale", saved(scratch.file("art.png"), {400, 300})}).toObject(),
                 (QJsonObject{{"width", 400}, {"height", 300}, {"whole", false}}));
        QCOMPARE(picture(scratch, {"T-N01", "--whole"})["whole"], true);
        QCOMPARE(picture(scratch, {"T-N01", "--turn", "90", "--crop", "0.6,0,1,0.5"}).toObject(),
                 (QJsonObject{{"width", 120}, {"height", 200}, {"whole", true}}));
        QCOMPARE(scratch.run({"cards", "picture", "t-n01", "-o", scratch.file("out.png")}).status, 0);
        QVERIFY(contentsOf(scratch.file("out.png")).startsWith("\x89PNG"));
        QVERIFY(QImage(scratch.file("out.png")).pixelColor(5, 195).red() > 200);
        QVERIFY(picture(scratch, {"T-N01", "--remove"}).isNull());
        QVERIFY(scratch.run({"cards", "picture", "T-N01"}).output.contains("has no picture"));

        QCOMPARE(picture(scratch, {"T-N01", saved(scratch.file("scan.jpg"), {630, 880})})["whole"], true);
        QCOMPARE(picture(scratch, {"T-N01", scratch.file("scan.jpg"), "--art"})["whole"], false);
    }

    void aRefusalChangesNothing()
    {
        const ScratchLibrary scratch;
        const QString art = saved(scratch.file("art.png"), {40, 30});
        const QList<std::pair<QStringList, QString>> refusals{
            {{"Fante orbitalle", art}, "Did you mean Orbital Trooper [T-N01]?"},
            {{"T-N01", "-o", scratch.file("none.png")}, "has no picture"},
            {{"T-N01", writtenFile(scratch.file("text.png"), "words")}, "damaged"},
            {{"T-N01", art, "--turn", "45"}, "--turn"},
            {{"T-N01", art, "--crop", "0.5,0,0.2,1"}, "--crop"},
            {{"T-N01", art, "--remove"}, "--remove"},
            {{"T-N01", art, "-o", scratch.path()}, "library"}};
        for (const auto& [arguments, message] : refusals) {
            const CliRun run = scratch.run(QStringList{"cards", "picture"} + arguments);
            QVERIFY2(run.status == 2 && run.messages.contains(message), qPrintable(message + run.messages));
        }
        QVERIFY(picture(scratch, {"T-N01"}).isNull());
    }

    void proxiesAreOfTheChosenCardsAndCanSaveInk()
    {
        const ScratchLibrary scratch;
        const QStringList proxies{
            "deck", "export", dataPath("decks/legal-exactly-50.txt"), "--as", "proxies", "-o", scratch.file("p.pdf")};
        QCOMPARE(picture(scratch, {"T-N05", saved(scratch.file("scan.png"), {630, 880})})["whole"], true);
        const auto printed = [&](const QStringList& options) {
            scratch.run(proxies + QStringList{"--card", "Quantum Sight", "--card", "2 Settore 9", "--card", "T-S01"} +
                        options);
            return contentsOf(scratch.file("p.pdf"));
        };
        const PrintedPages colour(printed({}));
        QCOMPARE(colour.imageList().size(), 4 + 2 + 1);
        QVERIFY(colour.picture(1, 25).pixelColor(40, 90).blue() > 200);
        QVERIFY(colour.picture(1, 25).pixelColor(40, 90).red() < 50);

        const QImage page = PrintedPages(printed({"--ink-saving"})).picture(1, 25);
        const int grey = qGray(page.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
        QVERIFY2(grey > 235 && grey < 254, qPrintable(QString::number(grey)));

        QCOMPARE(scratch.run(proxies + QStringList{"--card", "Nobody"}).status, 2);
        QCOMPARE(scratch.run(proxies + QStringList{"--card", "0 T-N01"}).status, 2);
    }
};

EVERZONE_TEST(PictureCommandTest)
#include "picture_command_test.moc"
