#include "app/render/icons.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QIcon>
#include <QPainter>

using namespace everzone;
using namespace everzone::test;

namespace {

/// Ten pixels to each unit of a 24×24 icon.
QImage paintedIcon(const QString& name, const QColor& colour = Qt::red)
{
    QImage image(240, 240, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintIcon(painter, image.rect(), name, colour);
    return image;
}

int inkedPixels(const QImage& image)
{
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return int(std::count_if(pixels, pixels + image.sizeInBytes() / 4, [](QRgb pixel) { return qAlpha(pixel) > 0; }));
}

} // namespace

class IconsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFileIsDrawnInsideItsSquare()
    {
        const QDir folder(sourcePath("resources/icons"));
        int count = 0;
        for (QDirIterator files(folder.path(), {"*.svg"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
             ++count) {
            const QString name = folder.relativeFilePath(files.next()).chopped(4);
            QImage image(144, 144, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            paintIcon(painter, {24, 24, 96, 96}, name, Qt::red);
            QVERIFY2(inkedPixels(image) > 100, qPrintable(name));
            QVERIFY2(inkedPixels(image.copy(22, 22, 100, 100)) == inkedPixels(image), qPrintable(name));
        }
        QVERIFY(count > 70);
    }

    void strokesFollowThePath_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QPoint>("inked");
        QTest::addColumn<QPoint>("clear");
        QTest::newRow("lines") << "add" << QPoint(120, 60) << QPoint(60, 60);
        QTest::newRow("circle") << "search" << QPoint(40, 105) << QPoint(105, 105);
        QTest::newRow("half an ellipse") << "person" << QPoint(120, 145) << QPoint(120, 205);
        QTest::newRow("long arc") << "fallen" << QPoint(120, 30) << QPoint(120, 70);
        QTest::newRow("anticlockwise arc") << "history" << QPoint(120, 199) << QPoint(80, 150);
        QTest::newRow("smooth curve") << "sea" << QPoint(97, 85) << QPoint(97, 55);
        QTest::newRow("fill") << "defence" << QPoint(120, 120) << QPoint(30, 200);
    }

    void strokesFollowThePath()
    {
        QFETCH(QString, name);
        QFETCH(QPoint, inked);
        QFETCH(QPoint, clear);
        QCOMPARE(paintedIcon(name).pixelColor(inked), QColor(Qt::red));
        QCOMPARE(paintedIcon(name).pixelColor(clear).alpha(), 0);
    }

    void onlyCurrentColorTakesTheTint()
    {
        QCOMPARE(paintedIcon("add", Qt::blue).pixelColor(120, 120), QColor(Qt::blue));
        QVERIFY(qAbs(paintedIcon("add", QColor(0, 0, 255, 128)).pixelColor(120, 120).alpha() - 128) <= 1);
        QCOMPARE(paintedIcon("everzone").pixelColor(25, 80), QColor(0xa4, 0x63, 0xe6));
    }

    void aStyleSheetCanNameAnIcon()
    {
        QCOMPARE(QIcon("controls/down.icon").pixmap(240).toImage().pixelColor(120, 150), QColor(0x83, 0x90, 0xa8));
    }
};

EVERZONE_TEST(IconsTest)
#include "icons_test.moc"
