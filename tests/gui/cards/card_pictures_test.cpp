#include "app/gui/cards/pictures/crop_view.h"
#include "tests/gui/cards/cards_driver.h"
#include "tests/support/test.h"

#include <QDir>
#include <QListWidget>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>

using namespace everzone;
using namespace everzone::test;

class CardPicturesTest : public QObject {
    Q_OBJECT

    /// The right half is blue.
    static QString saved(const QString& path, QSize size, Qt::GlobalColor left = Qt::red)
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), left);
        image.save(path);
        return path;
    }

    static QImage storedPicture(const CardsDriver& driver, const QString& code)
    {
        return QImage::fromData(*driver.workspace().library().picture(driver.stored(code).picture));
    }

    static void drag(CropView* view, const QPointF& from, const QPointF& to)
    {
        const QRectF area = view->pictureArea();
        const auto at = [&](const QPointF& point) {
            return (area.topLeft() + QPointF(point.x() * area.width(), point.y() * area.height())).toPoint();
        };
        QTest::mousePress(view, Qt::LeftButton, {}, at(from));
        QMouseEvent move(QEvent::MouseMove, at(to), view->mapToGlobal(at(to)), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(view, &move);
        QTest::mouseRelease(view, Qt::LeftButton, {}, at(to));
    }

private slots:
    void aChosenPhotoIsCroppedAtFullSizeTurnedAndMadeTheWholeCard()
    {
        const CardsDriver driver;
        driver.search("fante");
        chooseFileInNextDialog(saved(driver.scratch().file("photo.jpg"), {2400, 800}));
        onNextDialog([](QWidget* dialog) {
            QVERIFY(find<QRadioButton>(dialog, "asArt")->isChecked());
            drag(find<CropView>(dialog, "cropView"), {1, 0.5}, {0.4, 0.5});
            click(dialog, "turnRight");
            find<QRadioButton>(dialog, "asWholeCard")->click();
            click(dialog, "usePicture");
        });
        driver.trigger("cardPicture");
        const QImage picture = storedPicture(driver, "T-N01");
        QCOMPARE(picture.width(), 800);
        QVERIFY(std::abs(picture.height() - 960) <= 5);
        QVERIFY(picture.pixelColor(790, 950).red() > 200 && picture.pixelColor(10, 10).red() > 200);
        QVERIFY(driver.stored("T-N01").wholePicture);
        driver.undo();
        QVERIFY(driver.stored("T-N01").picture.isEmpty());
    }

    void aDroppedScanIsWholeAndCanBecomeArtOrBeCroppedByKeys()
    {
        const CardsDriver driver;
        driver.search("fante");
        const auto* grid = find<QAbstractItemView>(driver.window(), "cardGrid");
        QTRY_COMPARE(driver.shownCodes(), "T-N01");
        dropFilesOn(grid->viewport(), grid->visualRect(grid->model()->index(0, 0)).center(),
                    {saved(driver.scratch().file("scan.png"), {630, 880})});
        const Card scanned = driver.stored("T-N01");
        QVERIFY(scanned.wholePicture);

        onNextDialog([](QWidget* dialog) {
            find<QRadioButton>(dialog, "asArt")->click();
            click(dialog, "usePicture");
        });
        driver.trigger("adjustPicture");
        QVERIFY(!driver.stored("T-N01").wholePicture);
        QCOMPARE(driver.stored("T-N01").picture, scanned.picture);
        driver.trigger("wholePictures");
        QVERIFY(driver.stored("T-N01").wholePicture);

        onNextDialog([](QWidget* dialog) {
            for (int step = 0; step < 60; ++step)
                QTest::keyClick(findWidget(dialog, "cropView"), Qt::Key_Left, Qt::ShiftModifier);
            for (int step = 0; step < 70; ++step)
                QTest::keyClick(findWidget(dialog, "cropView"), Qt::Key_Right);
            QTest::keyClick(findWidget(dialog, "cropView"), Qt::Key_Return);
        });
        driver.trigger("adjustPicture");
        QCOMPARE(storedPicture(driver, "T-N01").size(), QSize(252, 880));
        QVERIFY(storedPicture(driver, "T-N01").pixelColor(2, 2).blue() > 200);
    }

    void aPictureIsTurnedInTheCardsForm()
    {
        const CardsDriver driver;
        driver.search("fante");
        const QString path = saved(driver.scratch().file("sideways.png"), {88, 63});
        onNextDialog([&](QWidget* form) {
            dropFilesOn(form, {10, 10}, {path});
            onNextDialog([](QWidget* dialog) {
                click(dialog, "turnLeft");
                find<QRadioButton>(dialog, "asWholeCard")->click();
                click(dialog, "usePicture");
            });
            find<QPushButton>(form, "adjustPicture")->click();
            click(form, "saveCard");
        });
        driver.trigger("editCard");
        QCOMPARE(storedPicture(driver, "T-N01").size(), QSize(63, 88));
        QVERIFY(storedPicture(driver, "T-N01").pixelColor(5, 5).blue() > 200);
        QVERIFY(driver.stored("T-N01").wholePicture);
    }

    void theRestOfAFolderIsPairedByHand()
    {
        const CardsDriver driver;
        const QDir folder(driver.scratch().file("box"));
        folder.mkpath(".");
        saved(folder.filePath("001 - Fante orbitale (1).jpg"), {40, 30});
        saved(folder.filePath("IMG_0001.jpg"), {40, 30}, Qt::green);
        saved(folder.filePath("IMG_0002.jpg"), {40, 30});
        saved(folder.filePath("Larva voracce.jpg"), {63, 88});
        onNextDialog([](QWidget* report) { click(report, "pairTheRest"); });
        onNextDialog([](QWidget* dialog) {
            QVERIFY(find<QListWidget>(dialog, "unpairedFiles")->item(2)->text().endsWith("Perhaps Ravenous Larva"));
            QTRY_VERIFY(!find<QLabel>(dialog, "pairingPreview")->pixmap().isNull());
            click(dialog, "acceptSuggestions");
            QTest::keyClicks(findWidget(dialog, "pairingSearch"), "dune");
            QTest::keyClick(findWidget(dialog, "pairingSearch"), Qt::Key_Return);
            QCOMPARE(find<QListWidget>(dialog, "unpairedFiles")->currentRow(), 1);
            click(dialog, "skipPicture");
            QCOMPARE(find<QPushButton>(dialog, "usePairs")->text(), "Use 2 pictures");
            onNextDialog(
                [](QWidget* question) { qobject_cast<QMessageBox*>(question)->button(QMessageBox::Cancel)->click(); });
            QTest::keyClick(dialog, Qt::Key_Escape);
            click(dialog, "usePairs");
        });
        dropFilesOn(findWidget(driver.window(), "cardGrid"), {50, 50}, {folder.path()});
        QVERIFY(!driver.stored("T-N01").picture.isEmpty());
        QVERIFY(driver.stored("T-S01").wholePicture);
        QVERIFY(storedPicture(driver, "T-L04").pixelColor(2, 2).green() > 200);
        driver.undo();
        QVERIFY(driver.stored("T-L04").picture.isEmpty() && !driver.stored("T-N01").picture.isEmpty());
    }
};

EVERZONE_TEST(CardPicturesTest)
#include "card_pictures_test.moc"
