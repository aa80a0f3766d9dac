#include "app/render/card_face.h"
#include "tests/support/test.h"

#include <QPainter>

using namespace everzone;

class CardFaceTest : public QObject {
    Q_OBJECT

    const Card m_unit{.code = "T-1", .name = {"Fante", "Trooper"}, .race = Race::Numan, .terrain = Terrain::Land};

    static QImage faceOf(const Card& card, const QImage& picture = {})
    {
        QImage image(400, 400, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintCardFace(painter, image.rect(), card, picture);
        return image;
    }

private slots:
    void aLocationLiesOnItsSide()
    {
        const Card location{.code = "T-2", .kind = Kind::Location, .terrain = Terrain::Sea, .turns = 2};
        const QPoint top(200, 10);
        const QPoint left(10, 200);
        QVERIFY(faceOf(m_unit).pixel(top) != 0 && faceOf(m_unit).pixel(left) == 0);
        QVERIFY(faceOf(location).pixel(top) == 0 && faceOf(location).pixel(left) != 0);
    }

    void theEmblemComesFromTheCode()
    {
        Card other = m_unit;
        other.code = "T-3";
        const QRect art(100, 70, 200, 150);
        QCOMPARE(faceOf(m_unit).copy(art), faceOf(m_unit).copy(art));
        QVERIFY(faceOf(other).copy(art) != faceOf(m_unit).copy(art));
    }

    void aPictureReplacesTheEmblem()
    {
        QImage picture(3000, 500, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QCOMPARE(faceOf(m_unit, picture).pixelColor(200, 140), QColor(Qt::red));
    }

    void theLongestTextsStayOnTheCard()
    {
        Card wordy = m_unit;
        wordy.name = {QString(200, 'W')};
        wordy.text = {QString("word ").repeated(2000)};
        const QImage face = faceOf(wordy);
        for (const QRect& outside : {QRect(0, 0, 60, 400), QRect(340, 0, 60, 400)})
            QCOMPARE(face.copy(outside), faceOf(m_unit).copy(outside));
    }
};

EVERZONE_TEST(CardFaceTest)
#include "card_face_test.moc"
