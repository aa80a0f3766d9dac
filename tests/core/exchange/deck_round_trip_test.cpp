#include "core/decks/fingerprint.h"
#include "core/exchange/deck_file.h"
#include "core/exchange/programs/cockatrice.h"
#include "tests/support/export_samples.h"
#include "tests/support/property.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace everzone;
using namespace everzone::test;

class DeckRoundTripTest : public QObject {
    Q_OBJECT

    /// RapidCheck shrinks a failing case towards `least`.
    static int anyNumber(int least, int most)
    {
        return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
    }

    static QString anyOf(const QStringList& texts) { return texts[anyNumber(0, static_cast<int>(texts.size()) - 1)]; }

    /// Made of whatever means something to one of the formats.
    static QString awkwardText(int mostPieces)
    {
        static const QStringList pieces =
            QString(
                "Fante¦Unità¦ ¦ ¦3¦x2¦#¦//¦ -- ¦[¦]¦ [C-1]¦(¦)¦*¦**¦_¦`¦\\¦|¦<b>¦&amp;¦<!--¦\"¦'¦,¦;¦:¦%1¦{¦}¦Deck: ¦"
                "Units (40)¦Player: ¦龍¦Дракон¦تنين¦🐉¦\n¦\t¦..¦/¦>¦- ¦=¦EZ1AAAAAAAAAAAA¦ [Sideboard]")
                .split("¦");
        QString text;
        for (int count = anyNumber(1, mostPieces); count > 0; --count)
            text += anyOf(pieces);
        return text.trimmed().isEmpty() ? "X" : text.trimmed();
    }

    static DeckExport anyExport()
    {
        static const QStringList codeShapes{"C-%1", "%1", "è_%1*", "(%1)", "a b#%1", "EZ1%1"};
        static const QRegularExpression controls(R"(\p{Cc})");
        std::vector<Card> cards;
        DeckExport wanted;
        for (int number = 0, count = anyNumber(0, 24); number < count; ++number) {
            Card card = unitCalled(anyOf(codeShapes).arg(number), {});
            card.name = {awkwardText(5), awkwardText(2)};
            card.kind = allKinds[anyNumber(0, 4)];
            cards.push_back(card);
            if (anyNumber(0, 4) < 4)
                wanted.deck.lines.append({card.code, anyNumber(1, anyNumber(0, 3) < 3 ? 4 : 999)});
        }
        if (anyNumber(0, 2) == 2)
            wanted.deck.lines << DeckLine{"LOST-1", 2, "Carta perduta"} << DeckLine{{}, 3, "Fante orbtale"};
        wanted.catalogue = Catalogue(cards);
        wanted.deck.name = awkwardText(4).remove(controls).trimmed();
        wanted.language = anyNumber(0, 1) == 0 ? Language::English : Language::Italian;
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
        VERIFY_PROPERTY(kind == static_cast<int>(ExportKind::Sheet) ? 10 : 200, [kind] {
            Progress progress;
            DeckExport wanted = anyExport();
            RC_PRE(!wanted.deck.lines.isEmpty());
            wanted.kind = static_cast<ExportKind>(kind);
            const QByteArray bytes = wanted.kind == ExportKind::Cockatrice
                                         ? cockatriceDeck(wanted.deck, wanted.catalogue, {})
                                     : wanted.kind == ExportKind::Sheet ? pdfOf(*wanted.document(), progress)
                                                                        : wanted.text().toUtf8();
            const auto back = readDeck(bytes, wanted.catalogue);
            RC_LOG() << bytes.left(2000).toStdString() << (back ? QString() : back.error().text()).toStdString();
            RC_ASSERT(back.ok());
            RC_ASSERT(fingerprintOf(back->lines) == fingerprintOf(wanted.deck.lines));
            RC_ASSERT(wanted.kind == ExportKind::Code || back->name == wanted.deck.name);
        });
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
