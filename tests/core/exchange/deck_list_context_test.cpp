#include "core/decks/fingerprint.h"
#include "core/exchange/deck_file.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "core/exchange/list_intake.h"
#include "tests/support/test.h"
#include "tests/support/test_decks.h"

using namespace everzone;
using namespace everzone::test;

/// Lines whose meaning comes from what surrounds them: headings, titles, notes, marks and mails.
class DeckListContextTest : public QObject {
    Q_OBJECT

    const DeckLines m_sample = canonicalLines(caseDeck("legal-exactly-50").lines);
    const QString m_code = deckCodeOf(m_sample);

    static Result<Deck> read(const QString& text) { return readDeck(text.toUtf8(), caseCatalogue()); }

    /// "name = lines / maybe lines", or the refusal.
    static QString outcomeOf(const QString& text)
    {
        const Result<Deck> deck = read(text);
        if (!deck)
            return (deck.error().id + ' ' + deck.error().place).trimmed();
        return (deck->name.isEmpty() ? "" : deck->name + " = ") + textOf(deck->lines) +
               (deck->maybe.isEmpty() ? "" : " / " + textOf(deck->maybe));
    }

    /// The sample's lines, each in that shape: @ is the name, % the count and § the line's number.
    QString sampleAs(const QString& shape) const
    {
        QString text;
        int number = 0;
        for (const DeckLine& line : m_sample) {
            text += QString(shape)
                        .replace(u'%', QString::number(line.count))
                        .replace(u'§', QString::number(++number))
                        .replace(u'@', nameOf(line, caseCatalogue())) +
                    '\n';
        }
        return text;
    }

private slots:
    void readsTheSample_data()
    {
        QTest::addColumn<QString>("above");
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("below");
        const std::initializer_list<std::array<const char*, 3>> cases{
            {"#,Card,Qty", "§,\"@\",%", ""},
            {"N.,Nome,Copie", "§,@,%", ",Totale,56"},
            {"Nome\tCosto\tQuantità", "@\t2\t%", "Totale\t\t56"},
            {"Risorse;Attacco;Carta;Q.tà;Prezzo", "3;4;@;%;1,50", ""},
            {"\tNome\tN.", "§\t@\t%", ""},
            {"N°;Nome;Quante ne gioco", "§;@;%", ""},
            {"Nome;Possedute;Nel mazzo", "@;30;%", "Larva vorace;4;0"},
            {"Name,Notes,Count", "\"@\",\"one\ntwo, 3\",%", ""},
            {"ID;Nome;Copie", "§;@;%x", ""},
            {"| # | **Carta** | Copie |\n|--:|---|---|", "| § | @ | % |", ""},
            {"N.   Nome        Copie", "§    @   %", ""},
            {"Assalto;;\n;;\nN.;Nome;Copie", "§;@;%", ";;"},
            {"sep=;\nNome;Sezione;Copie", "@;Main;%", "Larva vorace;Sideboard;2\nDune rosse;Maybeboard;1"},
            {"Nome;Main;Side", "@;%;", "Larva vorace;;2"},
            {"", "§;@;%", ""},
            {"", "§\t%\t@", ""},
            {"", "% @ (ne ho solo 2)", ""},
            {"", "% @ (prestata)", ""},
            {"", "% @ (foil) [da cambiare?]", ""},
            {"", "@ (da comprare) x%", ""},
            {"", "@ (da comprare) %", ""},
            {"", "@ x% (to buy)", ""},
            {"", "% @ - me la presta Luca", ""},
            {"", "% @ {Attacco}", ""},
            {"", "% @ ?", ""},
            {"", "% @, da comprare", ""},
            {"Da: Ada\nOggetto: sabato\n", "> % @: in prestito", ""},
            {"", "%x @ (tst) § *F* [Ramp,Removal] ^Have,#37d67a^", ""},
            {"", "%x @ (Test) § [Commander{top}]", "1x Larva vorace (Test) 9 [Maybeboard{noDeck}{noPrice},Unità]"},
            {"", "% @", "1 Generale Orsini [Sideboard]\n1 Dune rosse (sideboard)\n[Sideboard] 2 Larva vorace"},
            {"", "% @",
             "2 Larva vorace [T-S01] [Maybeboard]\n2 T-N01 (forse)\n1 T-N01 - riserva\n1 Ignota [Sideboard]"},
            {"", "% @", "1 T-N01 #Sideboard\nSideboard\n1 Generale Orsini"},
            {"Numan aggro 2026 (50 carte)\ndi Marco", "% @", ""},
            {"Vega", "@ x%", ""},
            {"Vega, l'Ammiraglia\n", "% @", ""},
            {"Ciao,\necco la lista:\n", "% @", "\nGrazie,\nMarco"}};
        for (const auto& [above, shape, below] : cases)
            QTest::newRow(QByteArray(above).append(shape).append(below).replace('\n', "\\n"))
                << above << shape << below;
    }

    void readsTheSample()
    {
        QFETCH(const QString, above);
        QFETCH(const QString, shape);
        QFETCH(const QString, below);
        const auto deck = read(above + '\n' + sampleAs(shape) + below);
        VERIFY_OK(deck);
        QCOMPARE(textOf(canonicalLines(deck->lines)), textOf(m_sample));
    }

    void readsOrRefuses_data()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("outcome");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"Nome;Costo\nT-N01;3\nT-N01;3\nT-N02;5", "2 T-N01, 1 T-N02"},
            {"N.;Nome\n1;T-N01\n2;T-N01\n3;T-N02", "2 T-N01, 1 T-N02"},
            {"N.;Nome\n3;T-N01\n2;T-N02\n3;Ignota", "3 T-N01, 2 T-N02, 3 ?Ignota"},
            {"Codice;Nome;Copie\nT-N02;Fante orbitale;3\nZZ-1;Ignota;2", "3 T-N02, 2 ZZ-1?Ignota"},
            {"Nome;Copie\nT-N00;\nT-N01;2", "1 T-N00, 2 T-N01"},
            {"Nome;Copie\nT-N01;", "bad-count line 2"},
            {"Nome;Copie\nT-N01;2\nT-N02;2,5", "bad-count line 3"},
            {"Nome;Copie\nT-N01;-2", "bad-count line 2"},
            {"Nome;Ada;Luca\nT-N01;2;3", "copies-unclear"},
            {"3 T-N01\n2 T-N01 [Sideboard]\n1 T-N00 [Sideboard]\n1 T-L01 [Maybeboard]",
             "3 T-N01, 1 T-N00 / 2 T-N01, 1 T-L01"},
            {"SB-001\n3 T-N01 // maybe 4\n2 T-N02 // sideboard", "SB-001 = 3 T-N01 / 2 T-N02"},
            {"Nome;N.\nT-N00;1\nT-N01;4\nT-N02;12", "1 T-N00, 4 T-N01, 12 T-N02"},
            {"Nome;Copie\nFante orbitale (da comprare);12", "12 T-N01"},
            {"*** Mio ***\n1 T-N00\nAssalto (5)\n3 T-N01\n2 T-N02\n\nTrucchi\n4 T-N05\nIgnota (2)\n1 T-L01",
             "Mio = 1 T-N00, 3 T-N01, 2 T-N02, 4 T-N05, 2 ?Ignota, 1 T-L01"},
            {"2 Alfa [Unità]\n3 Beta [Unità]", "2 ?Alfa, 3 ?Beta"},
            {"2 Alfa [Ramp]\n3 Beta [Ramp]\n1 alfa [Ramp]", "3 ?Alfa, 3 ?Beta"},
            {"2 Alfa [ZZ-1]\n1 Alfa [ZZ-1]", "3 ZZ-1?Alfa"},
            {"3 Fante orbitale (il Vecchio) [ZZ-1]", "3 ZZ-1?Fante orbitale (il Vecchio)"},
            {"3 Old name [T-N01] (da comprare)", "3 T-N01"},
            {"Leader: Vega, l'Ammiraglia (in prestito)", "1 T-N00"},
            {"Assalto\n\nT-N01\nT-N01", "Assalto = 2 T-N01"},
            {"Ignota\nT-N01\nT-N01", "1 ?Ignota, 2 T-N01"},
            {"Vega l'Amiraglia\n\n3 T-N01", "1 ?Vega l'Amiraglia, 3 T-N01"},
            {"Leader\nIgnota\n\n3 T-N01", "1 ?Ignota, 3 T-N01"},
            {"2 Ignota\n\n3 T-N01\nAltra", "2 ?Ignota, 3 T-N01, 1 ?Altra"}};
        for (const auto& [list, outcome] : cases)
            QTest::newRow(QByteArray(list).replace('\n', "\\n")) << list << outcome;
    }

    void readsOrRefuses()
    {
        QFETCH(const QString, list);
        QTEST(outcomeOf(list), "outcome");
    }

    void whatIsPassedOverIsKeptInTheNotes()
    {
        const auto deck = read("Assalto\ndi Marco\n1 T-N00 [Leader]\n3 T-N01 (da comprare)\n2 T-N02 [in prestito]");
        QCOMPARE(deck->name, "Assalto");
        QCOMPARE(deck->notes, "Orbital Trooper: da comprare\nElite Squad: in prestito\ndi Marco");
    }

    void aSpreadsheetIsReadByItsHeadings()
    {
        const auto deck = readDeckFile(dataPath("deck-table.xlsx"), caseCatalogue());
        VERIFY_OK(deck);
        QCOMPARE(deck->name + " = " + textOf(deck->lines), "Assalto = 1 T-N00, 12 T-N01, 10 T-N02");
    }

    void findsTheCodeInAMail()
    {
        const QString head = m_code.left(40);
        const QString tail = m_code.mid(40);
        const QString older = deckCodeOf({{"T-S01", 4}});
        const QString link = "https://example.org/" + QString(30, 'a') + "0123456789abcdef";
        for (const QString& mail : QStringList{
                 "Ciao,\n\necco il mazzo: " + head + "\r\n" + tail + " per sabato\n\n--\nAda\n12 Via Roma\n" + link,
                 "Il 12 marzo Ada ha scritto:\n>> " + head + "\n>> " + tail + "\n>>\n>> Ada\n",
                 "Subject: mazzo\n\n" + head + "=\n" + tail + "\n\nGrazie\nAda",
                 "Usa questo,\n" + m_code + "\n\n> Ecco:\n> " + older, "Ciao,\n" + m_code + "\nRipeto:\n" + m_code}) {
            QCOMPARE(mail + outcomeOf(mail), mail + textOf(m_sample));
            const auto lists = listsFromText(mail, caseCatalogue());
            VERIFY_OK(lists);
            QCOMPARE(lists->size(), 1);
        }
        QCOMPARE(outcomeOf("Ciao,\n\necco:\n\n" + m_code.chopped(2) + "\n\nGrazie,\nAda"), "deck-code-damaged");
        QCOMPARE(outcomeOf(m_code.chopped(2) + "\n> " + older), "deck-code-damaged");
        QCOMPARE(outcomeOf("Quale?\n" + m_code + '\n' + older), "several-deck-codes");
    }

    void composedAndDecomposedTextGiveOneDeckAndCode()
    {
        for (const QString& list : QStringList{"Mazzo: Città\nUnità (5)\n2 Unità d'élite\n2 Perché no\n1 Persa [È-1]",
                                               R"({"name": "Città", "cards": [{"name": "Perché no", "count": 2}]})"}) {
            const auto decomposed = read(list.normalized(QString::NormalizationForm_D));
            VERIFY_OK(decomposed);
            QVERIFY(*decomposed == *read(list));
        }
        const DeckLines composed{{"È-1", 1}, {{}, 2, "Perché"}};
        const DeckLines stored{{"E\u0300-1", 1}, {{}, 2, "Perche\u0301"}};
        QCOMPARE(deckCodeOf(stored), deckCodeOf(composed));
        QCOMPARE(fingerprintOf(stored), fingerprintOf(composed));
    }
};

EVERZONE_TEST(DeckListContextTest)
#include "deck_list_context_test.moc"
