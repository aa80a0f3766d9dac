#include "core/decks/fingerprint.h"
#include "core/decks/legality.h"
#include "core/exchange/deck_file.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "tests/support/export_samples.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace everzone;
using namespace everzone::test;

class DeckCodeTest : public QObject {
    Q_OBJECT

    const DeckExport m_sample = sampleExport();
    const QString m_code = deckCodeOf(m_sample.deck.lines);

    Result<Deck> read(const QString& text) const { return readDeck(text.toUtf8(), m_sample.catalogue); }
    bool isSample(const Result<Deck>& deck) const { return deck && deck->lines == canonicalLines(m_sample.deck.lines); }

private slots:
    void theStoredSampleStillReadsAndIsStillWritten()
    {
        const QString stored = contentsOf(dataPath("formats/deck-code-v1.txt")).trimmed();
        QVERIFY(isSample(read(stored)));
        QCOMPARE(m_code, stored);
        QVERIFY(m_code.contains(QRegularExpression("^EZ1[0-9A-Z]+$")));
    }

    void survivesAChat()
    {
        QVERIFY(isSample(read(m_code.toLower())));
        QVERIFY(isSample(read("Ecco il mio mazzo: `" + m_code + "`, buona fortuna!")));
        QVERIFY(isSample(read("[12/03 21:04] Ada:\n*" + m_code + "*")));
        QVERIFY(isSample(read(m_code.left(30) + "\r\n" + m_code.mid(30, 30) + QChar(0x200b) + ' ' + m_code.mid(60))));
        QVERIFY(isSample(read(QString(m_code).replace('0', 'O').replace('1', 'l'))));
    }

    void everySingleTypoIsRefused()
    {
        QStringList typos;
        for (qsizetype at = 0; at < m_code.size(); ++at) {
            for (const QChar digit : base32Digits)
                typos << QString(m_code).replace(at, 1, digit) << QString(m_code).insert(at, digit);
            typos << QString(m_code).remove(at, 1);
            if (at > 0)
                typos << m_code.left(at - 1) + m_code[at] + m_code[at - 1] + m_code.mid(at + 1);
            if (at >= 10)
                typos << m_code.left(at);
        }
        typos.removeAll(m_code);
        for (const QString& typo : std::as_const(typos))
            QVERIFY2(!read(typo), qPrintable(typo));
    }

    void aNewerVersionSaysSo()
    {
        QCOMPARE(read("EZ2" + QString(40, '7')).error().id, "deck-code-version");
        QCOMPARE(read(m_code.chopped(3)).error().id, "deck-code-damaged");
    }

    void missingCardsAreNamed()
    {
        const Catalogue fewer = m_sample.catalogue.edited({{*m_sample.catalogue.find(u"T-N04"), {}}}, {});
        const auto deck = readDeckCode(m_code, fewer);
        VERIFY_OK(deck);
        QCOMPARE(checkLegality(*deck, fewer).problems().last().id, "unknown-card");
        QVERIFY(checkLegality(*deck, fewer).problems().last().message.contains("T-N04"));
        QCOMPARE(deckCodeOf(deck->lines), m_code);
    }

    void aListIsNotTakenForACode()
    {
        DeckExport wanted = sampleExport();
        addCards(wanted, {unitCalled("EZ10000001", "Lookalike")});
        QCOMPARE(readDeck("EZ10000001", wanted.catalogue)->lines, (DeckLines{{"EZ10000001", 1}}));
        QCOMPARE(read("3 Fante orbitale\nDeck code: " + m_code)->lines, (DeckLines{{"T-N01", 3}}));
    }

    void theFingerprintGoesByCardsAndCountsAlone()
    {
        const QString fingerprint = fingerprintOf(m_sample.deck.lines);
        QCOMPARE(fingerprint, "33TZ-4W6M-78J8");
        DeckLines lines = m_sample.deck.lines;
        std::ranges::reverse(lines);
        addCopies(lines, "T-N01", -2);
        lines.append({"t-n01", 2});
        QCOMPARE(fingerprintOf(lines), fingerprint);
        QCOMPARE(fingerprintOf(sampleExport("typed-english-3x").deck.lines), fingerprint);

        addCopies(lines, "T-N02", 1);
        addCopies(lines, "T-N03", -1);
        QVERIFY(fingerprintOf(lines) != fingerprint);
        QVERIFY(fingerprintOf({{"A", 1}}) != fingerprintOf({{{}, 1, "A"}}));
    }
};

EVERZONE_TEST(DeckCodeTest)
#include "deck_code_test.moc"
