#include "core/events/event_tables.h"
#include "core/events/list_steps.h"
#include "core/events/player_steps.h"
#include "core/events/roster.h"
#include "core/events/round_steps.h"
#include "tests/support/event_setups.h"
#include "tests/support/export_samples.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class PlayerStepsTest : public QObject {
    Q_OBJECT

    using Event = events::Event;
    const QDateTime m_noon{QDate(2027, 3, 14), QTime(12, 0)};

    /// The lists' ids are 1, 2 and so on.
    static Event withLists(const Event& event, const QStringList& players)
    {
        const DeckExport sample = sampleExport();
        QList<Registration> lists;
        for (const QString& player : players)
            lists += frozen(player, sample.deck, sample.catalogue);
        return registerLists(event, lists, [id = event.lists.size()]() mutable { return ++id; });
    }

    static QStringList playersOf(const Event& event)
    {
        QStringList players;
        for (const events::Player& player : event.competition.players) {
            players += player.name;
            for (const qint64 id : player.listIds)
                players.last() += ' ' + QString::number(id);
        }
        return players;
    }

private slots:
    void listsGoToThePlayersOfTheirNames()
    {
        Event event =
            withLists(*addPlayer(eventOfPlayers(0), " Nicolò  Bo "), {"Ada Rossi", "bo nicolo", "rossi ada", ""});
        event = registerLists(event, {{.player = "photo", .failure = {"no", "no"}}}, [] { return 9; });
        QCOMPARE(playersOf(event), QStringList({"Nicolò Bo 2", "Ada Rossi 1 3", " 4"}));
        QCOMPARE(event.listOf(event.competition.players[1])->id, 3);
        QCOMPARE(decksOf(event).size(), 3);
        QCOMPARE(refusalOf(pairNextRound(event)), "no-name");
        QCOMPARE(refusalOf(addPlayer(event, "ROSSI, Ada")), "player-exists");
        QCOMPARE(refusalOf(addPlayer(event, " ")), "no-name");
        QCOMPARE(refusalOf(renamePlayer(event, 1, "Ada Rossi")), "player-exists");
        QCOMPARE(renamePlayer(event, 2, "Ada Neri")->list(3)->player, "Ada Neri");
    }

    void aListCanChangeHands()
    {
        const Event event = withLists(eventOfPlayers(1), {"deck1", "Ada", "Ada"});
        QCOMPARE(playersOf(*assignList(event, 1, "p1")), QStringList({"P1 1", "Ada 2 3"}));
        QCOMPARE(playersOf(*assignList(event, 1, "Bea")), QStringList({"P1", "Bea 1", "Ada 2 3"}));
        QCOMPARE(playersOf(*assignList(event, 3, "Bea")), QStringList({"P1", "deck1 1", "Ada 2", "Bea 3"}));
        QCOMPARE(refusalOf(assignList(event, 7, "Bea")), "no-such-list");
    }

    void aPlayerWhoHasPlayedStays()
    {
        const Event event = withLists(eventOfPlayers(1), {"P1", "Ada"});
        QCOMPARE(playersOf(removeLists(event, {1, 2})), QStringList{"P1"});
        QCOMPARE(removePlayer(event, 1)->lists.size(), 1);
        const Event begun = *pairNextRound(event);
        QCOMPARE(playersOf(removeLists(begun, {1, 2})), QStringList({"P1", "Ada"}));
        QCOMPARE(refusalOf(removePlayer(begun, 2)), "player-paired");
        QCOMPARE(refusalOf(dropPlayer(*dropPlayer(begun, 2), 2)), "already-dropped");
        QCOMPARE(*readmitPlayer(*dropPlayer(begun, 2), 2), begun);
    }

    void aPlayerIsFoundByNumberOrByWords()
    {
        const events::Competition competition =
            withLists(eventOfPlayers(0), {"Ada Rossi", "Bea Rossi", "1"}).competition;
        QCOMPARE(QList({*findPlayer(competition, "rossi ada"), *findPlayer(competition, "BEA"),
                        *findPlayer(competition, "2"), *findPlayer(competition, "1"), *findPlayer(competition, "#1")}),
                 QList({1, 2, 2, 3, 1}));
        QCOMPARE(findPlayer(competition, "Rossi").error().message,
                 "“Rossi” fits more than one player: Ada Rossi (#1), Bea Rossi (#2).");
        for (const char* typed : {"Ad", "4", "", "?"})
            QCOMPARE(findPlayer(competition, typed).error().id, "no-such-player");
    }

    void aTypoIsMendedInPlaceAndRecorded()
    {
        const DeckExport sample = sampleExport();
        Deck typed = sample.deck;
        addCopies(typed.lines, "T-N01", -2);
        typed.lines.append({{}, 2, "Orbital Troper"});
        Registration list = frozen("Ada", typed, sample.catalogue);
        list.source = "ada.txt";
        const Event before = registerLists(eventOfPlayers(0), {list}, [] { return 5; });
        QCOMPARE(rosterOf(before.lists, {}).first().verdict, Verdict::Illegal);

        // The library has lost every card since, and the list still knows its own.
        const Event event = *mendList(before, 5, sample.deck.lines, Catalogue(), m_noon, "Judge:\nBea");
        QCOMPARE(rosterOf(event.lists, {}).first().verdict, Verdict::Legal);
        QCOMPARE(playersOf(event), QStringList{"Ada 5"});
        QVERIFY(summaryOf(mendsOf(event.competition, 5).first())
                    .endsWith(" · before round 1 · −2 Orbital Troper, +2 Orbital Trooper · Judge: Bea"));
        QCOMPARE(listRows(event)[1].mid(1, 2), QStringList({"Ada", "Orbit"}));
        QCOMPARE(listRows(event).size(), 1 + event.lists[0].lines.size());
        QCOMPARE(refusalOf(mendList(event, 5, sample.deck.lines, sample.catalogue, m_noon)), "same-list");
        QCOMPARE(refusalOf(mendList(event, 5, {}, sample.catalogue, m_noon)), "empty-list");

        QList<Registration> folderAgain{list};
        QCOMPARE(removeAlreadyRegistered(folderAgain, event), 1);
    }

    void aMendedUnreadableListGetsItsPlayer()
    {
        const DeckExport sample = sampleExport();
        const Event event =
            registerLists(eventOfPlayers(0), {{.player = "Ada", .failure = {"no", "no"}}}, [] { return 5; });
        QCOMPARE(playersOf(*mendList(event, 5, sample.deck.lines, sample.catalogue, m_noon)), QStringList{"Ada 5"});
    }
};

EVERZONE_TEST(PlayerStepsTest)
#include "player_steps_test.moc"
