#include "app/gui/cards/scan/corner_view.h"
#include "app/gui/cards/scan/scan_dialog.h"
#include "app/gui/cards/scan/zone_view.h"
#include "tests/gui/cards/cards_driver.h"
#include "tests/support/scan/card_photos.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QLineEdit>
#include <QPushButton>

using namespace everzone;
using namespace everzone::test;
using scan::Zone;

namespace {

PrintedValues unit(const QString& name, const QString& code, const QString& attack)
{
    return {{Zone::Name, name},     {Zone::Code, code},   {Zone::Resources, "2"},
            {Zone::Attack, attack}, {Zone::Defence, "4"}, {Zone::Range, "1"}};
}

void drag(QWidget* view, QPointF from, QPointF to)
{
    QTest::mousePress(view, Qt::LeftButton, {}, from.toPoint());
    QTest::mouseMove(view, to.toPoint());
    QTest::mouseRelease(view, Qt::LeftButton, {}, to.toPoint());
}

QString labelIn(QWidget* dialog, const QString& name)
{
    return dialog->findChild<QLabel*>(name)->text();
}

bool isReadyAt(QWidget* dialog, const QString& place)
{
    return QTest::qWaitFor(
        [&] { return labelIn(dialog, "reviewPlace") == place && labelIn(dialog, "reviewNote") != "Reading…"; }, 60'000);
}

void scanIn(const CardsDriver& driver, const std::function<void(QWidget*)>& act)
{
    onNextDialog([act](QWidget* dialog) {
        act(dialog);
        dialog->close();
    });
    driver.trigger("scanCards");
}

bool addPhoto(QWidget* dialog, const QString& path)
{
    return dropFilesOn(dialog, {200, 200}, {path}) &&
           QTest::qWaitFor([&] { return !dialog->findChild<CornerView*>()->picture().isNull(); }, 60'000) &&
           (dialog->activateWindow(), QTest::qWaitForWindowActive(dialog));
}

} // namespace

class ScanDialogTest : public QObject {
    Q_OBJECT

    /// The second card has no attack to read, and the third is a copy of the first.
    const Photo m_photo = takePhoto({Design::Classic,
                                     Arrangement::Flatbed,
                                     Ground::White,
                                     {3, 1},
                                     3,
                                     2600,
                                     1,
                                     {unit("Fante orbitale", "EZ-12", "3"), unit("Regina delle dune", "EZ-34", ""),
                                      unit("Fante orbitale", "EZ-12", "3")}});

    static void markLayout(QWidget* dialog)
    {
        auto* view = find<ZoneView>(dialog, "layoutCard");
        for (const Zone zone : scan::zonesOf(Kind::Unit)) {
            QVERIFY(labelIn(dialog, "layoutPrompt").startsWith(nameOf(zone)));
            const QRectF box = view->toWidget(layoutOf(Design::Classic)[zone]);
            if (zone == Zone::Types || zone == Zone::Text)
                click(dialog, "skipZoneButton");
            else
                drag(view, box.topLeft(), box.bottomRight());
        }
    }

private slots:
    void goesFromAPhotoToCardsAcrossARestart()
    {
        CardsDriver driver(Seed::Empty);
        scanIn(driver, [&](QWidget* dialog) {
            QVERIFY(addPhoto(dialog, writtenFile(driver.scratch().file("page.jpg"), m_photo.jpeg)));
            click(dialog, "scanGoOn");
            markLayout(dialog);
            click(dialog, "scanGoOn");
            QVERIFY(isReadyAt(dialog, "Card 1 of 3"));
            QCOMPARE(find<QLineEdit>(dialog, "name_it")->text(), "Fante orbitale");
            press(Qt::Key_Return);
            QCOMPARE(labelIn(dialog, "reviewPlace"), "Card 1 of 3");
            QVERIFY(!labelIn(dialog, "reviewFaults").isEmpty());
            press(Qt::Key_F3);
            press(Qt::Key_2, Qt::ControlModifier);
            press(Qt::Key_Return);
            QVERIFY(isReadyAt(dialog, "Card 2 of 3"));
            QCOMPARE(QApplication::focusWidget()->objectName(), "attack");
            type("7");
        });
        QCOMPARE(driver.workspace().catalogue().size(), 0);
        QFile::remove(driver.scratch().file("page.jpg"));
        driver.restart();
        driver.showPage("cards");
        scanIn(driver, [&](QWidget* dialog) {
            QVERIFY(isReadyAt(dialog, "Card 2 of 3"));
            QCOMPARE(find<QLineEdit>(dialog, "attack")->text(), "7");
            press(Qt::Key_Return);
            QVERIFY(isReadyAt(dialog, "Card 3 of 3"));
            QVERIFY(labelIn(dialog, "reviewNote").startsWith("Another copy of “Fante orbitale”"));
            onNextDialog([](QWidget* question) { click(question, "countCopies"); });
            press(Qt::Key_Return);
            QCOMPARE(find<QPushButton>(dialog, "scanGoOn")->text(), "Add 3 cards to the library");
            click(dialog, "scanGoOn");
        });
        const Card first = driver.stored("EZ-12");
        const Card second = driver.stored("EZ-34");
        QCOMPARE(first.owned, 2);
        QVERIFY(first.wholePicture && !first.picture.isEmpty());
        QCOMPARE(second.attack, 7);
        QCOMPARE(second.race, first.race);
        QCOMPARE(second.terrain, Terrains(Terrain::Sea));
        QVERIFY(!QFileInfo::exists(driver.scratch().path() + ".scan"));
        driver.undo();
        QCOMPARE(driver.workspace().catalogue().size(), 0);
    }

    void putsFoundCardsRight()
    {
        const CardsDriver driver(Seed::Empty);
        scanIn(driver, [&](QWidget* dialog) {
            QVERIFY(addPhoto(dialog, writtenFile(driver.scratch().file("page.jpg"), m_photo.jpeg)));
            auto* view = find<CornerView>(dialog, "scanPhoto");
            const QPointF corner = m_photo.cards[0].corners[0];
            drag(view, view->toWidget(corner), view->toWidget(corner + QPointF(60, 80)));
            press(Qt::Key_Right);
            click(dialog, "turnFoundButton");
            press(Qt::Key_Right);
            press(Qt::Key_Delete);
            click(dialog, "addMissedCardButton");
            QCOMPARE(labelIn(dialog, "scanTally"), "Confirmed: 0 of 3");
            dropFilesOn(dialog, {200, 200}, {driver.scratch().file("page.jpg")});
            QTRY_COMPARE(labelIn(dialog, "scanError"), "page.jpg: It is already in this scan.");
        });
        scan::Session session(driver.scratch().path());
        VERIFY_OK(session.load());
        QCOMPARE(session.cards.size(), 4);
        QVERIFY(scan::lengthOf(session.cards[0].corners[0] - m_photo.cards[0].corners[0] - QPointF(60, 80)) < 10);
        QVERIFY(session.cards[1].isLandscape());
        QVERIFY(QImage(session.picturePath(1)).width() > QImage(session.picturePath(1)).height());
        QVERIFY(session.cards[2].isThrownOut);
    }

    void saysWhenAPhotoHasNoCard()
    {
        const CardsDriver driver(Seed::Empty);
        scanIn(driver, [&](QWidget* dialog) {
            const Photo bare = takePhoto({.cards = 0, .longestEdge = 500});
            QVERIFY(addPhoto(dialog, writtenFile(driver.scratch().file("bare.jpg"), bare.jpeg)));
            QVERIFY(labelIn(dialog, "photoHint").startsWith("No card was found."));
            QVERIFY(!find<QPushButton>(dialog, "scanGoOn")->isEnabled());
        });
    }
};

EVERZONE_TEST(ScanDialogTest)
#include "scan_dialog_test.moc"
