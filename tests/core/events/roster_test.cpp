#include "core/events/roster.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "core/exchange/list_intake.h"
#include "tests/support/export_samples.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class RosterTest : public QObject {
    Q_OBJECT

    const Catalogue m_catalogue = sampleExport().catalogue;
    const QString m_code = deckCodeOf(sampleExport().deck.lines);

    Registration listOf(const QString& player, const QString& deck = "legal-exactly-50") const
    {
        return frozen(player, sampleExport(deck).deck, m_catalogue);
    }

    static QStringList linesOf(const QList<Registration>& lists)
    {
        QStringList lines;
        for (const RosterEntry& entry : rosterOf(lists, {}))
            lines += (entry.list.player + ": " + nameOf(entry.verdict) + ' ' + entry.repeatNote()).trimmed();
        return lines;
    }

private slots:
    void playersComeInOrderAndSecondListsAreFlagged()
    {
        QCOMPARE(
            linesOf({listOf("Zeno"), listOf("Èlia Neri", "only-49"), listOf("ada"), listOf("NERI, Elia (2)"),
                     listOf("Player 10"), listOf("Player 9"), listOf({}), listOf({})}),
            (QStringList{": Legal", ": Legal", "ada: Legal", "Èlia Neri: Not legal List 1 of 2",
                         "NERI, Elia (2): Legal List 2 of 2", "Player 9: Legal", "Player 10: Legal", "Zeno: Legal"}));
    }

    void theFormatDecidesTheVerdict()
    {
        const Roster roster =
            rosterOf({listOf("Ada")}, {.name = "Club", .bannedCodes = {"T-N04"}, .allowedSets = {"Test"}});
        QCOMPARE(roster[0].reasons().size(), 1);
        QVERIFY(roster[0].reasons()[0].contains("X-7 Fighter"));
    }

    void theBreakdownCountsEachPlayersLastList()
    {
        const Roster roster = rosterOf({listOf("Ada"),
                                        listOf("Bea"),
                                        listOf("Cleo"),
                                        listOf("Dino", "no-leader"),
                                        listOf("Ada", "legal-slurr"),
                                        {.player = "Eva", .failure = {"x", "x"}}},
                                       {});
        QCOMPARE(breakdownRows(roster).mid(1), (QList<QStringList>{{"Numan", "Vega, the Admiral", "2", "50", "3", "75"},
                                                                   {"Numan", "No leader", "1", "25", "3", "75"},
                                                                   {"Slurr", "Nest Mother", "1", "25", "1", "25"}}));
        QCOMPARE(summaryOf(roster),
                 "6 lists · 4 legal · 1 not legal · 1 unreadable · 1 player with more than one list");
    }

    void pastedCodesFindTheirPlayers()
    {
        const auto lists = listsFromText("1. Ada Rossi: " + m_code + "\n\n" + m_code + "\tBea\nCleo\n" + m_code +
                                             "\nDino - " + m_code.chopped(2) + "\nEva\n",
                                         m_catalogue);
        VERIFY_OK(lists);
        QCOMPARE(linesOf(*lists),
                 (QStringList{"Ada Rossi: Legal", "Bea: Legal", "Cleo: Legal", "Dino: Unreadable", "Eva: Unreadable"}));
        QVERIFY(lists->at(3).failure.en.contains("mistyped") && lists->at(3).failure.it.contains("sbagliato"));
        QCOMPARE(linesOf(*listsFromText("Ada: " + m_code, m_catalogue)), QStringList{"Ada: Legal"});
        QCOMPARE(linesOf(*listsFromText("Ada: " + m_code + "\nBea: " + m_code, m_catalogue)),
                 (QStringList{"Ada: Legal", "Bea: Legal"}));
        QCOMPARE(linesOf(*listsFromText(m_code + '\n' + m_code, m_catalogue)), QStringList(2, ": Legal"));
        QCOMPARE(linesOf(*listsFromText(m_code.left(40) + '\n' + m_code.mid(40), m_catalogue)), QStringList{": Legal"});
    }

    void aPastedListIsOneList()
    {
        const QString list = contentsOf(dataPath("decks/legal-slurr.txt"));
        QCOMPARE(linesOf(*listsFromText("Giocatrice: Ada Rossi\r\n" + list, m_catalogue)),
                 QStringList{"Ada Rossi: Legal"});
        QCOMPARE(listsFromText("see you on Saturday", m_catalogue).error().id, "no-lists");
    }
};

EVERZONE_TEST(RosterTest)
#include "roster_test.moc"
