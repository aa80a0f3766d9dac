#include "app/render/events/bracket.h"
#include "app/render/events/round_documents.h"
#include "core/events/round_steps.h"
#include "tests/support/event_setups.h"
#include "tests/support/printed_pages.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace everzone;
using namespace everzone::test;

class RoundDocumentsTest : public QObject {
    Q_OBJECT

    using Score = events::Score;

    Progress m_progress;

    QString textOf(const Document& document, int page = 0)
    {
        return PrintedPages(pdfOf(document, m_progress)).text(page);
    }

    static events::Event afterOneRound()
    {
        events::Event event = eventOfPlayers(5);
        event.competition.players[0].name = "Zoe <i>%1";
        addRound(event,
                 {{1, 2, 1, Score::SecondWins}, {2, 3, 4, Score::Draw}, {3, 5, events::nobody, Score::FirstWins}});
        addRound(event, {{1, 1, 5}, {2, 2, 3}, {3, 4, events::nobody, Score::FirstWins}});
        return event;
    }

private slots:
    void pairingsHaveThePointsBeforeTheirRound()
    {
        const QString byTable = textOf(pairingsByTable(afterOneRound(), 2, Paper::A4));
        QVERIFY2(byTable.contains("1 Zoe <i>%1 (3) P5 (3) 2 P2 (0) P3 (1) – P4 (1) Bye"), qPrintable(byTable));
        const QString byName = textOf(pairingsByName(afterOneRound(), 2, Paper::Letter));
        QVERIFY2(byName.contains("P2 2 P3 0 P3 2 P2 1 P4 – Bye 1 P5 1 Zoe <i>%1 3 Zoe"), qPrintable(byName));
    }

    void standingsSayThatTheyAreProvisional()
    {
        const LanguageScope italian(Language::Italian);
        const QString text = textOf(standingsDocument(afterOneRound(), Paper::A4));
        QVERIFY2(text.contains("Classifica provvisoria") && text.contains("1 P4 4 1–0–1 33,33%"), qPrintable(text));
    }

    void aLongListLosesNobody()
    {
        const events::Event event = *pairNextRound(eventOfPlayers(121));
        const Document document = pairingsByName(event, 1, Paper::A4);
        QVERIFY(document.pages.size() > 2);
        QCOMPARE(textOf(document).count(QRegularExpression(R"(\bP\d+\b)")), 2 * 120 + 1);
    }

    void slipsCutAndStackedRunByTable()
    {
        const Document slips = resultSlips(*pairNextRound(eventOfPlayers(15)), 1, Paper::A4);
        QCOMPARE(slips.pages.size(), 2U);
        QVERIFY(textOf(slips, 1).contains(QRegularExpression("Table 1.*Table 3.*Table 5.*Table 7")));
        QCOMPARE(textOf(slips, 2).count("Signature"), 6);
    }

    void theBracketCarriesWinnersIntoRoundsNotYetPaired()
    {
        events::Event event = eventOfPlayers(8, {.swissRounds = 1, .cutSize = 8});
        event = afterRoundWonByLowerIds(afterRoundWonByLowerIds(event));
        const QList<Bracket::Match> foreseen = Bracket(event.competition).matches();
        QCOMPARE(foreseen.size(), 7);
        const events::Competition paired = pairNextRound(event)->competition;
        for (const events::Pairing& pairing : paired.rounds.last().pairings) {
            QCOMPARE(foreseen[3 + pairing.table].first.name, paired.nameOf(pairing.first));
            QCOMPARE(foreseen[3 + pairing.table].second.name, paired.nameOf(pairing.second));
        }
    }
};

EVERZONE_TEST(RoundDocumentsTest)
#include "round_documents_test.moc"
