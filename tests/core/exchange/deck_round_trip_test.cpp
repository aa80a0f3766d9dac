#include "core/decks/fingerprint.h"
#include "core/exchange/deck_file.h"
#include "core/exchange/programs/cockatrice.h"
#include "tests/support/export_samples.h"
#include "tests/support/test.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace everzone;
using namespace everzone::test;

class DeckRoundTripTest : public QObject {
    Q_OBJECT

    /// Made of whatever means something to one of the formats.
    static QString awkwardText(QRandomGenerator& random, int mostPieces)
    {
        static const QStringList pieces =
            QString(
                "Fante¦Unità¦ ¦ ¦3¦x2¦#¦//¦ -- ¦[¦]¦ [C-1]¦(¦)¦*¦**¦_¦`¦\\¦|¦<b>¦&amp;¦<!--¦\"¦'¦,¦;¦:¦%1¦{¦}¦Deck: ¦"
                "Units (40)¦Player: ¦龍¦Дракон¦تنين¦🐉¦\n¦\t¦..¦/¦>¦- ¦=¦EZ1AAAAAAAAAAAA")
                .split("¦");
        QString text;
        for (int count = 1 + random.bounded(mostPieces); count > 0; --count)
            text += pieces[random.bounded(pieces.size())];
        return text.trimmed().isEmpty() ? "X" : text.trimmed();
    }

    static DeckExport randomExport(QRandomGenerator& random)
    {
        static const QStringList codeShapes{"C-%1", "%1", "è_%1*", "(%1)", "a b#%1", "EZ1%1"};
        static const QRegularExpression controls(R"(\p{Cc})");
        std::vector<Card> cards;
        DeckExport wanted;
        for (int number = 0, count = random.bounded(25); number < count; ++number) {
            Card card = unitCalled(codeShapes[random.bounded(codeShapes.size())].arg(number), {});
            card.name = {awkwardText(random, 5), awkwardText(random, 2)};
            card.kind = allKinds[random.bounded(5)];
            cards.push_back(card);
            if (random.bounded(5) > 0)
                wanted.deck.lines.append({card.code, 1 + random.bounded(random.bounded(4) > 0 ? 4 : 999)});
        }
        if (random.bounded(3) == 0)
            wanted.deck.lines << DeckLine{"LOST-1", 2, "Carta perduta"} << DeckLine{{}, 3, "Fante orbtale"};
        wanted.catalogue = Catalogue(cards);
        wanted.deck.name = awkwardText(random, 4).remove(controls).trimmed();
        wanted.language = random.bounded(2) == 0 ? Language::English : Language::Italian;
        return wanted;
    }

    static Result<Deck> read(const QByteArray& bytes) { return readDeck(bytes, sampleExport().catalogue); }

private slots:
    void randomDecksComeBack_data()
    {
        QTest::addColumn<int>("kind");
        for (const ExportType& type : exportTypes()) {
            if (type.medium == Medium::Text || type.kind == ExportKind::Cockatrice || type.kind == ExportKind::Sheet)
                QTest::newRow(qPrintable(type.id)) << static_cast<int>(type.kind);
        }
    }

    void randomDecksComeBack()
    {
        QFETCH(int, kind);
        QRandomGenerator random(7);
        Progress progress;
        for (int round = 0; round < (kind == static_cast<int>(ExportKind::Sheet) ? 10 : 500); ++round) {
            DeckExport wanted = randomExport(random);
            wanted.kind = static_cast<ExportKind>(kind);
            const QByteArray bytes = wanted.kind == ExportKind::Cockatrice
                                         ? cockatriceDeck(wanted.deck, wanted.catalogue, {})
                                     : wanted.kind == ExportKind::Sheet ? pdfOf(*wanted.document(), progress)
                                                                        : wanted.text().toUtf8();
            const auto back = readDeck(bytes, wanted.catalogue);
            QVERIFY2(back, qPrintable(back ? QString() : back.error().text() + '\n' + bytes));
            QVERIFY2(fingerprintOf(back->lines) == fingerprintOf(wanted.deck.lines), bytes);
            if (wanted.kind != ExportKind::Code)
                QCOMPARE(back->name, wanted.deck.name);
        }
    }

    void theTextListIsAsDocumented()
    {
        DeckExport wanted = sampleExport();
        wanted.kind = ExportKind::Text;
        QVERIFY(wanted.text().startsWith("Deck: Orbit\n\nLeader (1)\n1 Vega, the Admiral [T-N00]\n\nUnits (40)\n"));
        wanted.language = Language::Italian;
        QVERIFY(wanted.text().startsWith("Mazzo: Orbit\n"));
        QVERIFY(wanted.text().contains("\n12 Fante orbitale [T-N01]\n"));
    }

    void aChatsFenceAndSpacesDoNoHarm()
    {
        DeckExport wanted = sampleExport();
        for (const ExportKind kind : {ExportKind::Text, ExportKind::Markdown, ExportKind::Json, ExportKind::Code}) {
            wanted.kind = kind;
            const QString text = kind == ExportKind::Json ? wanted.text() : wanted.text().replace(' ', QChar::Nbsp);
            const auto deck = read("```json\n" + text.toUtf8() + "```\n");
            VERIFY_OK(deck);
            QCOMPARE(canonicalLines(deck->lines), canonicalLines(wanted.deck.lines));
        }
    }

    void aDeckThatCockatriceSavedAgainReadsByName()
    {
        DeckExport wanted = sampleExport();
        addCards(wanted, {unitCalled("A-1", "Twin"), unitCalled("A-2", "Twin")});
        const QString xml =
            QString(cockatriceDeck(wanted.deck, wanted.catalogue, {})).remove(QRegularExpression(R"( code=".*?")"));
        QVERIFY(xml.contains("Twin (A-2)"));
        QCOMPARE(canonicalLines(readDeck(xml.toUtf8(), wanted.catalogue)->lines), canonicalLines(wanted.deck.lines));
    }

    void badFilesNameThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("place");
        const auto add = [](const char* bytes, const char* id, const char* place) {
            QTest::newRow(bytes) << QByteArray(bytes) << id << place;
        };
        add(R"({"name": "A", "cards": [)", "json-syntax", "line 1");
        add("# mine\n{\"cards\": []}", "json-syntax", "line 1");
        add(R"({"name": "A"})", "not-a-deck", "");
        add(R"([{"code": "T-N01"}])", "not-a-deck", "");
        add(R"({"cards": [{"code": "T-N01", "count": 1}, {"code": "T-N02", "count": 1.5}]})", "bad-count", "card 2");
        add(R"({"cards": [{"code": "T-N01", "count": 999}, {"name": "Fante orbitale", "count": 1}]})", "bad-count",
            "card 2");
        add(R"({"cards": [{"count": 1}]})", "card-unnamed", "card 1");
        add("<cockatrice_deck>\n<card number='-1' name='A'/></cockatrice_deck>", "bad-count", "line 2");
        add("<cockatrice_deck><zone>", "xml-syntax", "line 1");
        add("<?xml version='1.0'?><cockatrice_carddatabase/>", "not-a-deck", "");
        add("<!DOCTYPE a [<!ENTITY b 'c'>]><cockatrice_deck/>", "not-a-deck", "");
        add("%PDF-1.4 something else", "not-a-sheet", "");
    }

    void badFilesNameThePlaceAndTheCause()
    {
        QFETCH(QByteArray, bytes);
        const auto deck = read(bytes);
        QVERIFY(!deck);
        QTEST(deck.error().id, "id");
        QTEST(deck.error().place, "place");
    }
};

EVERZONE_TEST(DeckRoundTripTest)
#include "deck_round_trip_test.moc"
