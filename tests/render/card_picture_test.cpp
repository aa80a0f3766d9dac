#include "app/render/card_picture.h"
#include "tests/support/test.h"

#include <QPainter>
#include <QTemporaryDir>

using namespace everzone;
using namespace everzone::test;

class CardPictureTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void aPhonePhotoIsTurnedUprightAndMadeSmaller()
    {
        QImage photo(2080, 1000, QImage::Format_RGB32);
        photo.fill(Qt::blue);
        QPainter(&photo).fillRect(0, 0, 1040, 1000, Qt::red);
        QVERIFY(photo.save(m_folder.filePath("photo.jpg")));
        // The Exif block with which a camera notes that it was held on its side.
        const QByteArray turnRight =
            QByteArray::fromHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");
        const auto picture = pictureFromFile(writtenFile(
            m_folder.filePath("turned.jpg"), contentsOf(m_folder.filePath("photo.jpg")).insert(2, turnRight)));
        VERIFY_OK(picture);
        const QImage stored = QImage::fromData(*picture);
        QCOMPARE(stored.size(), QSize(500, 1040));
        QVERIFY(stored.pixelColor(250, 100).red() > 200);
        QVERIFY(stored.pixelColor(250, 940).blue() > 200);
    }

    void webpIsReadAndTransparencyKept()
    {
        QImage image(40, 30, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QVERIFY(image.save(m_folder.filePath("clear.webp")));
        const QImage stored = QImage::fromData(*pictureFromFile(m_folder.filePath("clear.webp")));
        QCOMPARE(stored.size(), image.size());
        QCOMPARE(stored.pixelColor(1, 1).alpha(), 0);
    }

    void whatIsNoPictureOrTooLargeIsRefused()
    {
        const QString path = writtenFile(m_folder.filePath("text.png"), "not a picture");
        QCOMPARE(pictureFromFile(path).error().place, path);
        QImage huge(9000, 8000, QImage::Format_Mono);
        huge.fill(0);
        QVERIFY(huge.save(m_folder.filePath("huge.png")));
        QCOMPARE(pictureFromFile(m_folder.filePath("huge.png")).error().id, "picture-too-large");
    }
};

EVERZONE_TEST(CardPictureTest)
#include "card_picture_test.moc"
