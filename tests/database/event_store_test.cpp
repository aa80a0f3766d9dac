#include "database/event_store.h"
#include "tests/support/export_samples.h"
#include "tests/support/library_probe.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class EventStoreTest : public QObject {
    Q_OBJECT

    const Tournament m_open{
        1, "Spring Open", QDate(2027, 3, 14), {"Club", 40, false, 4, {"B", "A"}, {"Test"}, 30, true, true}};

    static Registration listFor(qint64 id, const QString& deck)
    {
        const DeckExport sample = sampleExport(deck);
        Registration list = frozen("Ada'); DROP TABLE events", sample.deck, sample.catalogue);
        list.id = id;
        list.tournamentId = 1;
        return list;
    }

private slots:
    void anEventComesBackAsItWasAndCanBeUndone()
    {
        const ScratchLibrary scratch;
        const auto library = openLibrary(scratch.path());
        const QList<Registration> lists{listFor(2, "misspelt-card"),
                                        {3, 1, "Bea", "bea.doc", {}, {}, {}, {"no", "nope"}}};
        const Change change{.tournaments = {{{}, m_open}}, .registrations = {{{}, lists[0]}, {{}, lists[1]}}};
        VERIFY_OK(library->apply(change));
        QCOMPARE(*loadTournaments(library->connection()), QList{m_open});
        QCOMPARE(*loadRegistrations(library->connection(), 1), lists);

        Tournament renamed = m_open;
        renamed.name = "Summer Open";
        const Change rename{.tournaments = {{m_open, renamed}}};
        VERIFY_OK(library->apply(rename));
        QCOMPARE(*loadRegistrations(library->connection(), 1), lists);
        VERIFY_OK(library->apply(rename.inverse()));
        VERIFY_OK(library->apply(change.inverse()));
        QVERIFY(loadTournaments(library->connection())->isEmpty());
        QCOMPARE(library->connection().value("SELECT count(*) FROM registration_lines")->toInt(), 0);
    }

    void anotherProgramsWorkIsNotOverwritten()
    {
        const ScratchLibrary scratch;
        const auto library = openLibrary(scratch.path());
        const Registration list = listFor(2, "only-49");
        QVERIFY(!library->apply({.registrations = {{{}, list}}}));
        VERIFY_OK(library->apply({.tournaments = {{{}, m_open}}, .registrations = {{{}, list}}}));
        QVERIFY(!library->apply({.tournaments = {{m_open, {}}}}));
        QVERIFY(!library->apply({.registrations = {{listFor(2, "legal-slurr"), {}}}}));
        QCOMPARE(*loadRegistrations(library->connection(), 1), QList{list});
    }
};

EVERZONE_TEST(EventStoreTest)
#include "event_store_test.moc"
