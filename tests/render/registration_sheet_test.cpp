#include "core/decks/fingerprint.h"
#include "core/exchange/deck_file.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "tests/support/export_samples.h"
#include "tests/support/platform.h"
#include "tests/support/printed_pages.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class RegistrationSheetTest : public QObject {
    Q_OBJECT

    static QByteArray pdf(const DeckExport& wanted)
    {
        Progress progress;
        return pdfOf(*wanted.document(), progress);
    }

    static void verifyHolds(const QString& text, const QStringList& phrases)
    {
        for (const QString& phrase : phrases)
            QVERIFY2(text.contains(phrase), qPrintable(phrase + " is not in: " + text));
    }

    static void verifyNothingIsCutOrOverprinted(const PrintedPages& pages)
    {
        const QRectF printable = QRectF({}, pages.paperSize()).adjusted(10, 10, -10, -10);
        for (int page = 1, count = pages.count(); page <= count; ++page) {
            const QList<QRectF> words = pages.wordBoxes(page);
            QVERIFY(words.size() > 10);
            for (qsizetype index = 0; index < words.size(); ++index) {
                QVERIFY(printable.contains(words[index]));
                const QRectF core = words[index].adjusted(0.2, 0.5, -0.2, -0.5);
                QVERIFY(std::none_of(words.begin(), words.begin() + index,
                                     [&](const QRectF& other) { return other.intersects(core); }));
            }
        }
    }

private slots:
    void aUsualDeckIsOnePageWithEverythingOnIt()
    {
        DeckExport wanted = sampleExport();
        wanted.details = {"Ada Rossi", "4471", "Spring Open", QDate(2027, 3, 14)};
        const PrintedPages pages(pdf(wanted));
        QCOMPARE(pages.count(), 1);
        QCOMPARE(pages.paperSize(), QSize(210, 297));
        verifyHolds(pages.text(), {"Ada Rossi", "4471", "Spring Open", "14 March 2027", "Orbit", "Numan", "Standard",
                                   "Leader 1", "1 Vega, the Admiral", "Units 40", "12 Orbital Trooper", "Supports 9",
                                   "Locations 3", "Base locations 3", "Total: 50 cards", "For the judge",
                                   "Player's signature", fingerprintOf(wanted.deck.lines)});
        QVERIFY(!pages.text().contains("NOT LEGAL"));
        QCOMPARE(scannedQrCode(pages.picture(1, 150)), deckCodeOf(wanted.deck.lines));
        verifyNothingIsCutOrOverprinted(pages);
    }

    void itComesInItalianAndOnLetterPaper()
    {
        DeckExport wanted = sampleExport();
        wanted.language = Language::Italian;
        wanted.paper = Paper::Letter;
        wanted.details.date = QDate(2027, 3, 14);
        const PrintedPages pages(pdf(wanted));
        QCOMPARE(pages.paperSize(), QSize(216, 279));
        verifyHolds(pages.text(), {"Scheda di registrazione", "14 marzo 2027", "10 Unità d'élite", "Totale: 50 carte"});
        verifyNothingIsCutOrOverprinted(pages);
        QCOMPARE(currentLanguage(), Language::English);
    }

    void sixtyDifferentCardsStillFitOnePage()
    {
        DeckExport wanted = exportWithRecruits(47);
        for (const Paper paper : {Paper::A4, Paper::Letter}) {
            wanted.paper = paper;
            const PrintedPages pages(pdf(wanted));
            QCOMPARE(pages.count(), 1);
            verifyNothingIsCutOrOverprinted(pages);
        }
    }

    void aLongDeckFlowsOn()
    {
        const DeckExport wanted = exportWithRecruits(240);
        const PrintedPages pages(pdf(wanted));
        QCOMPARE(pages.count(), 3);
        const QString text = pages.text();
        for (int number = 1; number <= 240; ++number)
            QCOMPARE(text.count(QString::asprintf("1 Recruit %03d", number)), 1);
        verifyHolds(pages.text(3), {"Total: 290 cards", "Judge's signature", "Page 3 of 3"});
        verifyHolds(pages.text(2), {"Units, continued"});
        QCOMPARE(scannedQrCode(pages.picture(1, 300)), deckCodeOf(wanted.deck.lines));
        verifyNothingIsCutOrOverprinted(pages);
    }

    void theSignatureFollowsTheLastCards()
    {
        const PrintedPages pages(pdf(exportWithRecruits(135)));
        QCOMPARE(pages.count(), 2);
        verifyHolds(pages.text(2), {"Base locations 3", "Player's signature"});
        verifyNothingIsCutOrOverprinted(pages);
    }

    void aListBeyondAnyQrCodeSaysSo() { verifyHolds(PrintedPages(pdf(exportWithRecruits(999))).text(1), {"too long"}); }

    void longAndNonLatinNamesPrintWhole()
    {
        SKIP_ON_WINDOWS("Off screen there are only the fonts that we ship, and none has Chinese");
        DeckExport wanted = sampleExport();
        const QString longName = QString("interminable ").repeated(14) + "Finale";
        wanted.details = {"Ελένη Παπαδοπούλου", QString(40, 'W'), longName};
        wanted.deck.name = "<b>%1</b> & co";
        addCards(wanted, {unitCalled("L-1", longName), unitCalled("L-2", "Звёздный десант"),
                          unitCalled("L-3", "星际步兵"), unitCalled(QString(40, 'Q'), QString(200, 'Z'))});
        const PrintedPages pages(pdf(wanted));
        const QString text = pages.text();
        verifyHolds(text, {"Ελένη Παπαδοπούλου", "Звёздный десант", "星际步兵", "<b>%1</b> & co"});
        QCOMPARE(text.count("interminable"), 28);
        QCOMPARE(text.count("Finale"), 2);
        QVERIFY(text.count('Z') >= 200);
        verifyNothingIsCutOrOverprinted(pages);
    }

    void anIllegalDeckIsMarked()
    {
        const PrintedPages pages(pdf(sampleExport("misspelt-card")));
        verifyHolds(pages.text(), {"NOT LEGAL", "Unknown cards"});
        verifyHolds(PrintedPages(pdf(sampleExport("only-49"))).text(), {"NOT LEGAL", "49 of 50 cards"});
        verifyNothingIsCutOrOverprinted(pages);
    }

    void thePublicVersionHasNoTraceOfTheLeader()
    {
        DeckExport wanted = sampleExport();
        wanted.audience = Audience::Public;
        DeckLines shown = wanted.deck.lines;
        addCopies(shown, "T-N00", -1);
        const QByteArray bytes = pdf(wanted);
        const PrintedPages pages(bytes);
        verifyHolds(pages.text(), {"Kept secret", "Total: 50 cards", fingerprintOf(shown)});
        for (const QString& secret : QStringList{"Vega", "T-N00", "NOT LEGAL", fingerprintOf(wanted.deck.lines)})
            QVERIFY2(!pages.text().contains(secret), qPrintable(secret));
        QCOMPARE(scannedQrCode(pages.picture(1, 150)), deckCodeOf(shown));
        QCOMPARE(readDeck(bytes, wanted.catalogue)->lines, canonicalLines(shown));

        wanted.deck = sampleExport("two-leaders").deck;
        const QString illegal = PrintedPages(pdf(wanted)).text();
        QVERIFY(illegal.contains("NOT LEGAL") && !illegal.contains("Vega") && !illegal.contains("Orsini"));
    }
};

EVERZONE_TEST(RegistrationSheetTest)
#include "registration_sheet_test.moc"
