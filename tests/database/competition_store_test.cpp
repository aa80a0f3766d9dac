#include "core/events/list_steps.h"
#include "core/events/player_steps.h"
#include "core/events/round_steps.h"
#include "database/event_store.h"
#include "database/schema.h"
#include "tests/support/event_setups.h"
#include "tests/support/export_samples.h"
#include "tests/support/library_probe.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class CompetitionStoreTest : public QObject {
    Q_OBJECT

    using Event = events::Event;

    static Event withLists(const Event& event, const QStringList& players)
    {
        const DeckExport sample = sampleExport();
        QList<Registration> lists;
        for (const QString& player : players)
            lists += frozen(player, sample.deck, sample.catalogue);
        return registerLists(event, lists, newId);
    }

    static Event reloaded(Library& library) { return *loadEvent(library.connection(), eventOfPlayers(0).tournament); }

private slots:
    void everyStepIsStoredAndUndone()
    {
        const ScratchLibrary scratch;
        const auto library = openLibrary(scratch.path());
        const QDateTime now = QDateTime::fromMSecsSinceEpoch(1'800'000'000'123);
        QList<Event> states{{}, eventOfPlayers(3)};
        states += *setStructure(states.last(), {.swissRounds = 1, .cutSize = 2, .roundMinutes = 30, .seed = 7});
        states += withLists(states.last(), {"Ada'); DROP TABLE pairings", "P1", "P1", "Bea", "Gone"});
        states += *removePlayer(states.last(), 6);
        states += *mendList(states.last(), states.last().lists[0].id, {{"T-N00", 1}, {{}, 2, "Typo"}}, {}, now, "Note");
        states += *renamePlayer(states.last(), 1, "Uno");
        states += afterRoundWonByLowerIds(states.last());
        states += *dropPlayer(states.last(), 2);
        states += *startClock(*pairNextRound(states.last()), now);
        states += *pauseClock(states.last(), now.addSecs(90));
        states += *unpairLastRound(states.last());
        states += Event();

        QList<Change> changes;
        for (int step = 1; step < states.size(); ++step) {
            changes += changeBetween(states[step - 1], states[step]);
            VERIFY_OK(library->apply(changes.last()));
            QVERIFY(step == states.size() - 1 || reloaded(*library) == states[step]);
        }
        for (qsizetype step = changes.size() - 1; step >= 0; --step) {
            VERIFY_OK(library->apply(changes[step].inverse()));
            QVERIFY(step == 0 || reloaded(*library) == states[step]);
        }
        QVERIFY(loadTournaments(library->connection())->isEmpty());
        VERIFY_OK(checkIntegrity(library->connection()));
    }

    void aResultWritesOneRow()
    {
        const ScratchLibrary scratch;
        const auto library = openLibrary(scratch.path());
        const Event event = *pairNextRound(withLists(eventOfPlayers(20), {"P1", "P2"}));
        VERIFY_OK(library->apply(changeBetween({}, event)));
        const auto rowsWritten = [&] { return library->connection().value("SELECT total_changes()")->toInt(); };
        const int before = rowsWritten();
        VERIFY_OK(library->apply(changeBetween(event, *setScore(event, 1, 4, events::Score::Draw))));
        QCOMPARE(rowsWritten() - before, 1);
        QVERIFY(changeBetween(event, event).isEmpty());
    }

    void aStepFromAStaleStateIsRefused()
    {
        const ScratchLibrary scratch;
        const auto library = openLibrary(scratch.path());
        const Event event = eventOfPlayers(4);
        VERIFY_OK(library->apply(changeBetween({}, event)));
        const Event dropped = *dropPlayer(event, 1);
        VERIFY_OK(library->apply(changeBetween(event, dropped)));
        QVERIFY(!library->apply(changeBetween(event, *pairNextRound(event))));
        QVERIFY(!library->apply(changeBetween(event, {})));
        QVERIFY(!library->apply({.tournaments = {{event.tournament, {}}}}));
        QCOMPARE(reloaded(*library), dropped);
    }

    void anEventOfListsAloneHasTheirPlayersAndPlaysOn()
    {
        const ScratchLibrary scratch;
        const auto library = openLibrary(scratch.path());
        const Event event = withLists(eventOfPlayers(0), {"Nicolò Bo", "Ada", "BO nicolo"});
        Change listsAlone = changeBetween({}, event);
        listsAlone.competitions.clear();
        VERIFY_OK(library->apply(listsAlone));
        QCOMPARE(reloaded(*library).competition.players.size(), 2);
        const Event paired = *pairNextRound(reloaded(*library));
        VERIFY_OK(library->apply(changeBetween(reloaded(*library), paired)));
        QCOMPARE(reloaded(*library), paired);
    }
};

EVERZONE_TEST(CompetitionStoreTest)
#include "competition_store_test.moc"
