#include "core/base/input_limits.h"
#include "core/engine/random.h"
#include "core/exchange/deck_lists/deck_list.h"
#include "core/exchange/deck_lists/quick_add.h"
#include "tests/support/test.h"
#include "tests/support/test_decks.h"

using namespace everzone;
using namespace everzone::test;

namespace {

Card unit(const QString& code, const QString& name, const QString& set = {})
{
    return {.code = code, .name = {name, name}, .race = Race::Numan, .terrain = everyTerrain, .set = set};
}

} // namespace

class DeckListTest : public QObject {
    Q_OBJECT

private slots:
    void readsEverySpellingOfThreeCopies_data()
    {
        QTest::addColumn<QString>("shape");
        // @ stands for the card.
        const QString shapes =
            "3 @¦3x @¦3 x @¦3X @¦3×@¦3 × @¦3* @¦x3 @¦×3 @¦x 3 @¦(3) @¦[3x] @¦3. @¦3) @¦3 - @¦3: @¦3,@¦3;@¦"
            "3\t@¦3 | @¦3x@¦03 @¦３ @¦3.0\t@¦3 copie di @¦3 copies of @¦n. 3 @¦tre @¦Three @¦@ x3¦@ X3¦@ x 3¦"
            "@ ×3¦@×3¦@ 3x¦@ *3¦@ (3)¦@ (x3)¦@ [3]¦@ (3 copie)¦@: 3¦@;3¦@,3¦@, 3¦@\t3¦@ 3¦@ - 3¦@ = 3¦"
            "@ .... 3¦@ 3 copies¦\"@\",3¦3,\"@\"¦\"3\";\"@\"¦3 \"@\"¦3 «@»¦- 3 @¦* 3 @¦•\t3\u00a0@¦+ @ x3¦"
            "> 3 @¦✅ 3 @¦- [x] 3 @¦7. 3 @¦7) @ x3¦**3x** @¦- 3 **@**¦**3 @**¦| 3 | @ |¦| @ | 3 | nota |¦"
            "3 [@](https://example.org/card)¦3 @ (TST) 12¦3 @ (Test) 012¦3 @ (Set di prova) 12a¦3 @ (Test)¦"
            "3 @ (TST)¦3 @ [TST]¦3 @ [TST] 12¦3 @ [TST:12]¦3 @ #12¦3 @ (Test #12)¦3 @ (TST) 12 *F*¦"
            "@ (TST) 12 x3¦@ (Test) x3¦@ (Test)\t3¦3 @ # good¦3 @ #good¦3 @ // 2 more?¦3 @ -- good¦"
            "@ x3 // [T-S01] instead¦3 @.¦3 @,¦  3   @  ¦\u200b3 @\u200e¦@\n@\n@¦2 @\r\n1 @¦2 @\r1 @¦"
            "2 @\u20281 @¦3 @\n0 Larva vorace¦Unità: 3 @¦1. @\n2. @\n3. @¦-2 @\n-1 @¦"
            "Count,Name,Kind\n3,\"@\",Unit";
        for (const QString& shape : shapes.split(u'¦'))
            QTest::newRow(shape.toUtf8().replace('\n', "\\n")) << shape;
    }

    void readsEverySpellingOfThreeCopies()
    {
        QFETCH(const QString, shape);
        for (const Card* card : caseCatalogue().cards()) {
            for (const QString& name : {card->name.it, card->name.en.toUpper(), card->code.toLower()}) {
                const QString list = QString(shape).replace(u'@', name);
                QCOMPARE(list + " = " + textOf(typedDeck(list).lines), list + " = 3 " + card->code);
            }
        }
    }

    void readsOtherLines_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("lines");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"Settore 9\n101ª Flottiglia\nCaccia X-7", "1 T-L03, 1 T-N03, 1 T-N04"},
            {"Fante orbitale (TST) 12", "1 T-N01"},
            {"3 Larva vorace [T-N01]", "3 T-N01"},
            {"3 Old # name // here [T-N01]", "3 T-N01"},
            {"Old name [T-N01] x3", "3 T-N01"},
            {"Fante orbitale [T-N01] 3", "3 T-N01"},
            {"3 Larva vorace (T-N01)", "3 T-N01"},
            {"3 T-N01 Fante orbitale", "3 T-N01"},
            {"3 [T-N01] Old name", "3 T-N01"},
            {"T-N01;Fante orbitale;3", "3 T-N01"},
            {"3 Fante orbitale [ZZ-1]", "3 T-N01"},
            {"3 Lost card [ZZ-1]", "3 ZZ-1?Lost card"},
            {"3 [ZZ-1]", "3 ZZ-1"},
            {"Leader: Vega, l'Ammiraglia", "1 T-N00"},
            {"Leader: Vega", "1 ?Vega"},
            {"Luoghi: Città sepolta, 2 Settore 9", "1 T-L01, 2 T-L03"},
            {"2 Fante orbitalle\nfante ORBITALLE x2", "4 ?Fante orbitalle"},
            {"3 Fante", "3 ?Fante"},
            {"3 Fante orbitale scelto", "3 ?Fante orbitale scelto"},
            {"3 Fante orbitale (veterano)", "3 ?Fante orbitale (veterano)"},
            {"3 Fante orbitale, il Vecchio", "3 ?Fante orbitale, il Vecchio"},
            {"Settore 8", "1 ?Settore 8"},
            {"2 Settore", "2 ?Settore"},
            {"1 Terra Base", "1 ?Terra Base"},
            {"Base Land", "1 ?Base Land"},
            {"2.5 Fante orbitale", "1 ?2.5 Fante orbitale"},
            {"2026 spring cup", "1 ?2026 spring cup"},
            {"Totale: 50\nTotal 50 cards\n50 carte\n40 Unità\nUnits (40):\n## Supports\n**Luoghi base**\n[Leader]\n"
             "=== Attacco ===\n-----\nI miei preferiti:\nGiocatore: Anna\n| Qty | Name |\n|---|---|\n```\nUnità Base - "
             "40",
             ""}};
        for (const auto& [list, lines] : cases)
            QTest::newRow(QByteArray(list).replace('\n', "\\n")) << list << lines;
    }

    void readsOtherLines()
    {
        QFETCH(const QString, list);
        QTEST(textOf(typedDeck(list).lines), "lines");
    }

    void takesTheDecksName()
    {
        QCOMPARE(caseDeck("typed-with-headings").name, "Assalto orbitale");
        QCOMPARE(typedDeck("Deck: #1 // Fante orbitale [T-N01]").name, "#1 // Fante orbitale [T-N01]");
        QCOMPARE(typedDeck("**Mazzo:** Assalto").name, "Assalto");
        QCOMPARE(typedDeck("3 Fante orbitale").name, "");
    }

    void keepsMaybesApart()
    {
        const Deck deck =
            typedDeck("3 T-N01\nForse:\n2 T-N01\nSideboard\n1 T-N00\n1 T-N02\nUnits\n1 T-N03\nSB: 2 T-N04");
        QCOMPARE(textOf(deck.lines), "3 T-N01, 1 T-N00, 1 T-N03");
        QCOMPARE(textOf(deck.maybe), "2 T-N01, 1 T-N02, 2 T-N04");
    }

    void leavesASharedNameUnknown()
    {
        const Catalogue twins({unit("A1", "Twin", "First"), unit("B1", "Twin", "Second")});
        QCOMPARE(textOf(typedDeck("2 Twin", twins).lines), "2 ?Twin");
        QCOMPARE(textOf(typedDeck("2 Twin [B1]", twins).lines), "2 B1");
        QCOMPARE(textOf(typedDeck("2 Twin (Second) 4", twins).lines), "2 B1");
        QCOMPARE(textOf(typedDeck("2 Twin [C1]", twins).lines), "2 C1?Twin");
    }

    void prefersACardToAnyOtherReading()
    {
        const Catalogue odd({unit("1", "Moons"), unit("2", "3 Moons"), unit("3", "Units"), unit("4", "A // B"),
                             unit("5", "A"), unit("6", "#1 Fan"), unit("7", "Moons x2")});
        QCOMPARE(textOf(typedDeck("3 Moons\n2 Units\n4 A // B\n#1 Fan\nMoons x2\n5 Moons", odd).lines),
                 "1 2, 2 3, 4 4, 1 6, 1 7, 5 1");
    }

    void readsBackAnyNameAndCode()
    {
        const QStringList pieces{"[", "]", " [", "#",  " # ", " // ", "3",  "x",  " ", "é",     "(", ")",
                                 ",", ";", ":",  "\"", "*",   "-",    "%1", "\\", "|", "Deck:", "a", "."};
        engine::Random random(1);
        const auto anyText = [&] {
            QString text;
            for (int count = random.below(5); count >= 0; --count)
                text += pieces[random.below(int(pieces.size()))];
            return text.simplified();
        };
        for (int round = 0; round < 2000; ++round) {
            const Card card = unit(anyText(), anyText());
            if (card.code.isEmpty() || card.name.isEmpty())
                continue;
            const QString line = "3 " + card.name.it + " [" + card.code + ']';
            QCOMPARE(line + textOf(typedDeck(line, Catalogue({card})).lines), line + "3 " + card.code);
        }
    }

    void refusesWhatNoDeckHolds_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("place");
        QTest::newRow("a thousand") << QByteArray("\n1000 T-N01") << "bad-count"
                                    << "line 2";
        QTest::newRow("beyond any number") << QByteArray("T-N01 x99999999999999999999") << "bad-count"
                                           << "line 1";
        QTest::newRow("in sum") << QByteArray("600 T-N01\n600 T-N01") << "bad-count"
                                << "line 2";
        QTest::newRow("negative") << QByteArray("3 T-N02\n-3 T-N01") << "bad-count"
                                  << "line 2";
        QTest::newRow("long line") << QByteArray(5000, 'a') << "line-too-long"
                                   << "line 1";
        QTest::newRow("many lines") << QByteArray(limits::deckLines + 1, '\n') << "too-many-lines"
                                    << "";
        QTest::newRow("large") << QByteArray(limits::deckFileBytes + 1, 'a') << "file-too-large"
                               << "";
        QTest::newRow("binary") << QByteArray("\x89PNG\0\0\0\1", 8) << "not-text"
                                << "";
    }

    void refusesWhatNoDeckHolds()
    {
        QFETCH(const QByteArray, list);
        const auto deck = readDeckList(list, caseCatalogue());
        QVERIFY(!deck);
        QTEST(deck.error().id, "id");
        QTEST(deck.error().place, "place");
    }

    void quickAddOffersTheLikeliestCard()
    {
        const NameFinder finder(caseCatalogue());
        const auto first = [&](const QString& text) {
            const QuickAdd wish = readQuickAdd(text, finder, [](const Card& card) { return card.race != Race::Slurr; });
            return wish.cards.empty() ? QString() : textOf({{wish.cards.front()->code, wish.copies}});
        };
        QCOMPARE(first("3 fante"), "3 T-N01");
        QCOMPARE(first("orbital x2"), "2 T-N01");
        QCOMPARE(first("-2 elite"), "-2 T-N02");
        QCOMPARE(first("7 caccia"), "7 T-N04");
        QCOMPARE(first("settore 9"), "1 T-L03");
        QCOMPARE(first("101"), "1 T-N03");
        QCOMPARE(first("2 fnate orbitale"), "2 T-N01");
        QCOMPARE(first("larva"), "");
        QCOMPARE(first("Ravenous Larva"), "1 T-S01");
        QCOMPARE(first("5000 fante"), "");
    }
};

EVERZONE_TEST(DeckListTest)
#include "deck_list_test.moc"
