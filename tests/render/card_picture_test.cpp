#include "app/render/card_picture.h"
#include "tests/support/test.h"

#include <QPainter>
#include <QRandomGenerator>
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

    void aScanOfA4At600DpiIsReadAtFullSize()
    {
        for (const char* name : {"pictures/a4-600-dpi.png", "pictures/a4-600-dpi.webp"}) {
            const auto scan = readPictureFile(dataPath(name));
            VERIFY_OK(scan);
            QCOMPARE(scan->size(), QSize(4961, 7016));
            QCOMPARE(scan->pixelColor(4960, 7015), QColor(200, 30, 60));
        }
    }

    void aPictureThatIsCutShortIsRefused_data()
    {
        QTest::addColumn<QByteArray>("format");
        for (const char* format : {"jpeg", "png", "webp", "tiff"})
            QTest::newRow(format) << QByteArray(format);
    }

    void aPictureThatIsCutShortIsRefused()
    {
        QFETCH(QByteArray, format);
        QImage noise(200, 200, QImage::Format_RGB32);
        QRandomGenerator random(1);
        for (int pixel = 0; pixel < 200 * 200; ++pixel)
            noise.setPixel(pixel % 200, pixel / 200, random.generate());
        const QString path = m_folder.filePath("noise");
        QVERIFY(noise.save(path, format));
        QByteArray whole = contentsOf(path);
        // A camera's thumbnail, among the headers, has an end mark of its own.
        if (format == "jpeg")
            whole.insert(2, QByteArray::fromHex("ffe20008ffd8ffdaffd9"));
        VERIFY_OK(readPictureFile(writtenFile(path, whole + "a phone's film clip")));
        for (const qsizetype kept : {qsizetype{3}, qsizetype{30}, whole.size() / 2, whole.size() * 95 / 100}) {
            const auto picture = readPictureFile(writtenFile(path, whole.left(kept)));
            QVERIFY(!picture);
            QCOMPARE(picture.error().id, "bad-picture");
        }
    }

    void anIphonePhotoIsTurnedUprightWhateverItsName()
    {
        const QByteArray heic = contentsOf(dataPath("pictures/held-sideways.heic"));
        const auto photo = readPictureFile(writtenFile(m_folder.filePath("IMG_0001.JPG"), heic));
        if (!photo && photo.error().id == "no-heic")
            QSKIP("Built without libheif.");
        VERIFY_OK(photo);
        QCOMPARE(photo->size(), QSize(64, 128));
        QVERIFY(photo->pixelColor(32, 10).red() > 200);
        QVERIFY(photo->pixelColor(32, 118).blue() > 200);
        QVERIFY(isPictureFile("IMG_0001.HEIC"));
        QCOMPARE(readPictureFile(writtenFile(m_folder.filePath("cut.heic"), heic.chopped(20))).error().id,
                 "bad-picture");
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
