#include "app/scan/reading/card_reader.h"
#include "app/scan/reading/upright.h"
#include "core/base/json.h"
#include "tests/support/scan/printed_cards.h"
#include "tests/support/test.h"

#include <QPainter>

using namespace everzone;
using namespace everzone::test;
using scan::Zone;

class CardReadingTest : public QObject {
    Q_OBJECT

    scan::Ocr m_ocr;

private slots:
    void initTestCase() { VERIFY_OK(m_ocr.check()); }

    void readsEachDesignWhicheverWayUp()
    {
        engine::Random random(1);
        for (const Design design : allDesigns) {
            const PrintedValues values = randomValues(design, random);
            const QImage card = printedCard(design, values, random);
            const int quarters = int(design) % 4;
            QCOMPARE(scan::quartersToUpright(m_ocr, card.transformed(QTransform().rotate(-90 * quarters))), quarters);
            const scan::Reading reading = scan::readCard(m_ocr, card, layoutOf(design), Language::Italian);
            for (const Zone zone : values.keys())
                QCOMPARE(reading[zone].text.simplified(), values[zone]);
        }
    }

    void readsSignsAndLettersForNumbers()
    {
        engine::Random random(2);
        const PrintedValues values{{Zone::Resources, "X"}, {Zone::Attack, "-12"}, {Zone::Defence, "1"}};
        const scan::Reading reading = scan::readCard(m_ocr, printedCard(Design::Borderless, values, random),
                                                     layoutOf(Design::Borderless), Language::Italian);
        for (const Zone zone : values.keys())
            QCOMPARE(reading[zone].text, values[zone]);
    }

    void readsANumberAmidItsTrimmings()
    {
        const QRect box(200, 700, 220, 76);
        const QList<std::pair<QString, std::function<void(QPainter&)>>> trimmings{
            {"ATT 12", [](QPainter&) {}},
            {"8", [&](QPainter& painter) { painter.drawEllipse(box.center(), 42, 36); }},
            {"11", [&](QPainter& painter) { painter.drawRect(box); }},
            {"2", [&](QPainter& painter) {
                 painter.setBrush(Qt::black);
                 painter.drawPolygon(QPolygon(QList<QPoint>{{225, 758}, {265, 758}, {245, 718}}));
             }}};
        for (const auto& [text, paintTrimming] : trimmings) {
            QImage card(630, 880, QImage::Format_RGB32);
            card.fill(0xf0e8d0);
            QPainter painter(&card);
            QFont font("Nimbus Roman");
            font.setPixelSize(54);
            painter.setFont(font);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(Qt::black, 3));
            paintTrimming(painter);
            painter.drawText(box, Qt::AlignCenter, text);
            painter.end();
            const QRectF zone = QTransform::fromScale(1.0 / 630, 1.0 / 880).mapRect(QRectF(box));
            QCOMPARE(scan::readCard(m_ocr, card, {{Zone::Attack, zone}}, Language::Italian)[Zone::Attack].text,
                     text.section(' ', -1));
        }
    }

    void doubtsWhatItCannotSee()
    {
        engine::Random random(3);
        QImage card = printedCard(Design::Classic, randomValues(Design::Classic, random), random);
        const scan::Layout layout = layoutOf(Design::Classic);
        QPainter painter(&card);
        painter.scale(card.width(), card.height());
        for (const Zone zone : {Zone::Attack, Zone::Name, Zone::Text})
            painter.fillRect(layout[zone].adjusted(-0.03, -0.01, 0.03, 0.01), Qt::white);
        painter.end();
        const scan::Reading reading = scan::readCard(m_ocr, card, layout, Language::Italian);
        QCOMPARE(reading[Zone::Attack], (scan::ReadValue{"", true}));
        QCOMPARE(reading[Zone::Name], (scan::ReadValue{"", true}));
        QCOMPARE(reading[Zone::Text], (scan::ReadValue{"", false}));
        QVERIFY(!reading[Zone::Defence].isUnsure);
    }

    void refusesBadLayouts_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("place");
        QTest::newRow("pixels") << QByteArray(R"({"fields": {"name": [50, 20, 400, 80]}})") << "fields.name";
        QTest::newRow("width and height")
            << QByteArray(R"({"fields": {"attack": [0.8, 0.9, 0.1, 0.05]}})") << "fields.attack";
        QTest::newRow("three numbers") << QByteArray(R"({"fields": {"code": [0, 0, 1]}})") << "fields.code";
        QTest::newRow("unknown field") << QByteArray(R"({"fields": {"defense": [0, 0, 1, 1]}})") << "fields.defense";
        QTest::newRow("newer") << QByteArray(R"({"version": 2, "fields": {}})") << "version";
        QTest::newRow("no fields") << QByteArray(R"({"version": 1})") << "fields";
    }
    void refusesBadLayouts()
    {
        QFETCH(const QByteArray, json);
        const Result<scan::Layout> layout = scan::layoutFromJson(JsonNode(*parseJson(json)));
        QVERIFY(!layout);
        QTEST(layout.error().place, "place");
    }

    void lendsALayoutToSimilarKinds()
    {
        const scan::Layouts layouts =
            scan::layoutsFromText(scan::layoutsToText({{Kind::Unit, layoutOf(Design::Classic)}}));
        QCOMPARE(scan::layoutFor(layouts, Kind::Leader), layoutOf(Design::Classic));
        QVERIFY(scan::layoutFor(layouts, Kind::Location).isEmpty());
    }
};

EVERZONE_TEST(CardReadingTest)
#include "card_reading_test.moc"
