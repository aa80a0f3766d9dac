#include "app/scan/finding/card_finder.h"
#include "tests/support/scan/card_photos.h"
#include "tests/support/test.h"

#include <QPainter>

using namespace everzone;
using namespace everzone::test;

Q_DECLARE_METATYPE(Shot)

class CardFindingTest : public QObject {
    Q_OBJECT

private slots:
    void findsEachCardInReadingOrder_data()
    {
        using enum Design;
        using enum Arrangement;
        QTest::addColumn<Shot>("shot");
        QTest::newRow("tilted, on wood") << Shot{Classic, Table, Ground::Wood, {3, 2}, 6, 1200};
        QTest::newRow("white borders on white, nearly touching")
            << Shot{Night, Flatbed, Ground::White, {3, 3}, 9, 1400};
        QTest::newRow("two side by side have a card's shape") << Shot{Typed, Flatbed, Ground::Dark, {2, 1}, 2, 900};
        QTest::newRow("black borders in a dark binder, two pockets empty")
            << Shot{Classic, Binder, Ground::Dark, {3, 3}, 7, 1400};
        QTest::newRow("no border, nearly touching") << Shot{Borderless, Flatbed, Ground::White, {3, 3}, 9, 1400, 56};
        QTest::newRow("one card close up") << Shot{Night, Close, Ground::Wood, {}, 1, 900};
        QTest::newRow("one card and no ground") << Shot{Classic, Cropped, Ground::White, {}, 1, 700};
        QTest::newRow("empty pockets") << Shot{Classic, Binder, Ground::White, {3, 3}, 0, 900};
        QTest::newRow("a bare table") << Shot{Classic, Table, Ground::Wood, {3, 2}, 0, 900};
        QTest::newRow("bare cloth in a card's shape") << Shot{Classic, Cropped, Ground::Cloth, {}, 0, 700};
    }
    void findsEachCardInReadingOrder()
    {
        QFETCH(const Shot, shot);
        const Photo photo = takePhoto(shot);
        const QList<scan::Quad> found = scan::findCards(QImage::fromData(photo.jpeg));
        QCOMPARE(found.size(), photo.cards.size());
        for (qsizetype card = 0; card < found.size(); ++card) {
            double error = 1;
            for (int quarters = 0; quarters < 4; ++quarters)
                error = std::min(error, cornerError(scan::turned(found[card], quarters), photo.cards[card].corners));
            QVERIFY2(error < 0.02, qPrintable(QString("card %1 is off by %2").arg(card + 1).arg(error)));
        }
    }

    void findsNothingInOddPictures()
    {
        for (const QSize size : {QSize(1, 1), QSize(3, 2000), QSize(5000, 1), QSize(630, 880)}) {
            QImage blank(size, QImage::Format_Grayscale8);
            blank.fill(Qt::white);
            QVERIFY(scan::findCards(blank).isEmpty());
        }
        QImage squared(900, 700, QImage::Format_RGB32);
        squared.fill(Qt::white);
        QPainter painter(&squared);
        for (int at = 0; at < 900; at += 70) {
            painter.fillRect(at, 0, 3, 700, Qt::gray);
            painter.fillRect(0, at, 900, 3, Qt::gray);
        }
        QVERIFY(scan::findCards(squared).isEmpty());
    }

    void cutsFromTheFirstCorner()
    {
        QImage photo(400, 400, QImage::Format_RGB32);
        photo.fill(Qt::blue);
        QPainter(&photo).fillRect(100, 100, 30, 30, Qt::red);
        const scan::Quad corners = scan::quadOf({100, 100, 126, 176});
        const QImage upright = scan::cutOut(photo, corners);
        QCOMPARE(upright.size(), QSize(630, 880));
        QCOMPARE(upright.pixelColor(20, 20), QColor(Qt::red));
        const QImage turned = scan::cutOut(photo, scan::turned(corners, 1));
        QCOMPARE(turned.size(), QSize(880, 630));
        QCOMPARE(turned.pixelColor(860, 20), QColor(Qt::red));
    }
};

EVERZONE_TEST(CardFindingTest)
#include "card_finding_test.moc"
