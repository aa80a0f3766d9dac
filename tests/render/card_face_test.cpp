#include "app/render/card_face.h"
#include "core/cards/field_table.h"
#include "tests/support/test.h"

#include <QPainter>

using namespace everzone;

class CardFaceTest : public QObject {
    Q_OBJECT

    const Card m_unit{.code = "T-1", .name = {"Fante", "Trooper"}, .race = Race::Numan, .terrain = Terrain::Land};

    static QImage faceOf(const Card& card, const QImage& picture = {}, int edge = 400)
    {
        QImage image(edge, edge, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintCardFace(painter, image.rect(), card, picture);
        return image;
    }

    static QImage artOf(const Card& card)
    {
        QImage image(200, 100, QImage::Format_RGB32);
        QPainter painter(&image);
        paintCardArt(painter, image.rect(), card);
        return image;
    }

    /// The height of the digits, as the rows in which a small face with one value differs from one with another.
    int digitHeight(int Card::*value, int one, int other) const
    {
        const auto smallFace = [&](int number) {
            Card card = m_unit;
            card.*value = number;
            return faceOf(card, {}, 280);
        };
        const QImage first = smallFace(one);
        const QImage second = smallFace(other);
        int rows = 0;
        for (int row = 0; row < first.height(); ++row)
            rows += first.copy(0, row, first.width(), 1) != second.copy(0, row, first.width(), 1) ? 1 : 0;
        return rows;
    }

private slots:
    void twoDigitsShrinkRatherThanBeingCutOff()
    {
        for (int Card::*value : {&Card::resources, &Card::attack, &Card::defence, &Card::range})
            QVERIFY(digitHeight(value, 88, 77) < digitHeight(value, 8, 7));
    }

    void typesRarityAndPrintedSignsAreShown()
    {
        std::array<Card, 4> cards{m_unit, m_unit, m_unit, m_unit};
        cards[0].types = {"Drone"};
        cards[1].rarity = "Rara";
        cards[2].printed = {{"attack", "X"}};
        cards[3].printed = {{"resources", "*"}};
        for (const Card& card : cards) {
            QVERIFY(faceHash(card) != faceHash(m_unit));
            for (const int edge : {200, 400})
                QVERIFY(faceOf(card, {}, edge) != faceOf(m_unit, {}, edge));
        }
    }

    void abilitiesStandWhereThereIsNoPrintedText()
    {
        Card played = m_unit;
        played.abilities = {{.attack = 2}};
        Card printed = m_unit;
        printed.text.en = shownText(played, Field::Abilities);
        QCOMPARE(faceOf(played), faceOf(printed));
        played.text.en = printed.text.en = "Other words.";
        QCOMPARE(faceOf(played), faceOf(printed));
    }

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

    void eachTerrainHasItsBandOfTheEmblem()
    {
        Card card = m_unit;
        card.terrain = Terrains(Terrain::Land) | Terrain::Sea;
        const QImage art = artOf(card);
        const QColor land = art.pixelColor(2, 55);
        const QColor sea = art.pixelColor(197, 90);
        QVERIFY(land.green() > land.blue() && sea.blue() > sea.green());
    }

    void aTypeHasOneCrestHoweverItIsSpelt()
    {
        const auto artWith = [&](const QStringList& types) {
            Card card = m_unit;
            card.types = types;
            return artOf(card);
        };
        QCOMPARE(artWith({"Unità Élite"}), artWith({"unita elite"}));
        QList<QImage> seen{artWith({}), artWith({"Drone", "Nave"}), artWith({"Drone", "Nave", "Laser"})};
        for (const char* type : {"Drone", "Droni", "Nave", "Fanteria", "A", "B", "龍"}) {
            const QImage art = artWith({type});
            QVERIFY2(!seen.contains(art), type);
            seen << art;
        }
    }

    void aPictureReplacesTheEmblem()
    {
        QImage picture(3000, 500, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QCOMPARE(faceOf(m_unit, picture).pixelColor(200, 140), QColor(Qt::red));
    }

    void aWholeCardTakesThePlaceOfTheFace()
    {
        QImage scan(630, 880, QImage::Format_RGB32);
        scan.fill(Qt::blue);
        QPainter(&scan).fillRect(0, 0, 630, 100, Qt::red);
        Card card = m_unit;
        card.wholePicture = true;
        const QImage upright = faceOf(card, scan);
        QCOMPARE(upright.pixelColor(200, 5), QColor(Qt::red));
        QCOMPARE(upright.pixelColor(62, 370), QColor(Qt::blue));
        QCOMPARE(upright.pixel(58, 1), 0U);
        QCOMPARE(faceOf(card), faceOf(m_unit));

        card.kind = Kind::Location;
        const QImage onItsSide = faceOf(card, scan);
        QCOMPARE(onItsSide.pixelColor(395, 200), QColor(Qt::red));
        QCOMPARE(onItsSide.pixelColor(5, 200), QColor(Qt::blue));
        QCOMPARE(onItsSide.pixel(200, 10), 0U);
        QCOMPARE(faceOf(card, scan.transformed(QTransform().rotate(90))), onItsSide);

        // A square is neither stretched nor cut.
        const QImage square = faceOf(card, scan.copy(0, 0, 630, 630));
        QCOMPARE(square.pixelColor(200, 65), QColor(Qt::red));
        QVERIFY(square.pixelColor(20, 200).value() < 50);
    }

    void theValuesOverAWholeCardAreItsOwn()
    {
        const auto valuesOf = [](const Card& card) {
            QImage image(63, 88, QImage::Format_RGB32);
            image.fill(Qt::blue);
            QPainter painter(&image);
            paintCardValues(painter, image.rect(), card);
            return image;
        };
        QCOMPARE(valuesOf(m_unit).pixelColor(31, 44), QColor(Qt::blue));
        for (int Card::*value : {&Card::resources, &Card::attack, &Card::defence, &Card::range}) {
            Card other = m_unit;
            other.*value = 7;
            QVERIFY(valuesOf(other) != valuesOf(m_unit));
        }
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
