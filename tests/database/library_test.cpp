#include "database/connection.h"
#include "database/library.h"
#include "tests/support/library_probe.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class LibraryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchLibrary> m_scratch;
    std::unique_ptr<Library> m_library;
    Deck m_deck;

    Card card(const QString& code) const { return *m_library->catalogue()->find(code); }
    Deck storedDeck() const { return m_library->decks()->first(); }

private slots:
    void init()
    {
        m_scratch = std::make_unique<ScratchLibrary>();
        m_library = openLibrary(m_scratch->path());
        m_deck = {.id = newId(),
                  .name = "Robert'); DROP TABLE decks; -- %1 ?",
                  .lines = {{"T-N00", 1}, {"T-N01", 12}, {"", 2, "Fnate orbitale"}},
                  .maybe = {{"T-N02", 3}},
                  .race = Race::Numan,
                  .tags = {"più veloce", "aggro"},
                  .notes = "Two\nlines"};
        VERIFY_OK(m_library->apply({.decks = {{std::nullopt, m_deck}}}));
    }

    void cleanup() { m_library.reset(); }

    void aNewLibraryHoldsTheStarterSet()
    {
        const auto library = Library::open(m_scratch->file("new folder/new.db"));
        VERIFY_OK(library);
        QVERIFY((*library)->catalogue()->size() >= 150);
        QCOMPARE((*library)->decks()->size(), 6);
    }

    void aDeckReadsBackAsItWasWritten() { QCOMPARE(openLibrary(m_scratch->path())->decks()->first(), m_deck); }

    void aChangeIsStoredWholeOrNotAtAll()
    {
        const QString before = contentsOfLibrary(m_scratch->path());
        Card good = card("T-N01");
        good.code = "NEW-1";
        Card bad = good;
        bad.code = "NEW-2";
        bad.attack = 100;
        QVERIFY(!m_library->apply({.cards = {{std::nullopt, good}, {std::nullopt, bad}}}));
        QCOMPARE(contentsOfLibrary(m_scratch->path()), before);
    }

    void theSchemaRefusesValuesThatDoNotFitTheKind()
    {
        for (const char* change : {"race = NULL", "attack = -1", "attack = NULL", "turns = 2", "kind = 'spell'",
                                   "terrain = 0", "set_id = 99", "name_it = '', name_en = ''"})
            QVERIFY2(!m_library->connection().run(QString("UPDATE cards SET %1 WHERE code = 'T-N01'").arg(change)),
                     change);
    }

    void decksAndFormatsFollowAChangedCode()
    {
        VERIFY_OK(m_library->apply({.formats = {{std::nullopt, Format{.name = "Club", .bannedCodes = {"T-N01"}}}}}));
        Card renamed = card("T-N01");
        renamed.code = "X-1";
        VERIFY_OK(m_library->apply({.cards = {{card("T-N01"), renamed}}}));
        QCOMPARE(storedDeck().lines[1], (DeckLine{"X-1", 12}));
        QCOMPARE(m_library->formats()->first().bannedCodes, QStringList{"X-1"});
    }

    void aRemovedCardLeavesANamedLineThatHeals()
    {
        const Change removal{.cards = {{card("T-N01"), std::nullopt}}};
        VERIFY_OK(m_library->apply(removal));
        QCOMPARE(storedDeck().lines[1], (DeckLine{"T-N01", 12, "Orbital Trooper"}));
        VERIFY_OK(m_library->apply(removal.inverse()));
        QCOMPARE(storedDeck(), m_deck);
    }

    void theInverseUndoesAChange()
    {
        const QString before = contentsOfLibrary(m_scratch->path());
        Card stronger = card("T-N01");
        ++stronger.attack;
        Deck inClub = m_deck;
        inClub.format = "Club";
        const Change change{.cards = {{card("T-N01"), stronger}, {card("T-N02"), std::nullopt}},
                            .decks = {{m_deck, inClub}},
                            .formats = {{std::nullopt, Format{.name = "Club"}}}};
        VERIFY_OK(m_library->apply(change));
        QCOMPARE(storedDeck().format, "Club");
        VERIFY_OK(m_library->apply(change.inverse()));
        QCOMPARE(contentsOfLibrary(m_scratch->path()), before);
    }

    void anotherProgramsEditIsNoticedAndNeverOverwritten()
    {
        Deck theirs = m_deck;
        theirs.notes = "theirs";
        Deck ours = m_deck;
        ours.notes = "ours";
        QVERIFY(!m_library->changedOutside());
        VERIFY_OK(openLibrary(m_scratch->path())->apply({.decks = {{m_deck, theirs}}}));
        QVERIFY(m_library->changedOutside());
        QCOMPARE(m_library->apply({.decks = {{m_deck, ours}}}).error().id, "changed-elsewhere");
        QCOMPARE(storedDeck(), theirs);
    }

    void aNameOrCodeInUseIsRefused()
    {
        QCOMPARE(m_library->apply({.decks = {{std::nullopt, Deck{newId(), m_deck.name.toUpper()}}}}).error().id,
                 "name-taken");
        Card twin = card("T-N01");
        twin.code = "t-n01";
        QCOMPARE(m_library->apply({.cards = {{std::nullopt, twin}}}).error().id, "name-taken");
    }

    void aFailedWriteSaysWhy_data()
    {
        QTest::addColumn<QString>("obstacle");
        QTest::addColumn<QString>("id");
        QTest::newRow("full") << "PRAGMA max_page_count = 1"
                              << "disk-full";
        QTest::newRow("read-only") << "PRAGMA query_only = 1"
                                   << "library-read-only";
    }

    void aFailedWriteSaysWhy()
    {
        QFETCH(const QString, obstacle);
        VERIFY_OK(m_library->connection().run(obstacle));
        Deck longer = m_deck;
        longer.notes = QString(100'000, 'x');
        QTEST(m_library->apply({.decks = {{m_deck, longer}}}).error().id, "id");
        QCOMPARE(storedDeck(), m_deck);
    }

    void aLockedLibrarySaysSoAndWorksAfterwards()
    {
        const auto other = openLibrary(m_scratch->path());
        VERIFY_OK(other->connection().run("BEGIN IMMEDIATE"));
        VERIFY_OK(m_library->connection().run("PRAGMA busy_timeout = 20"));
        const Change removal{.decks = {{m_deck, std::nullopt}}};
        QCOMPARE(m_library->apply(removal).error().id, "library-locked");
        VERIFY_OK(other->connection().run("ROLLBACK"));
        VERIFY_OK(m_library->apply(removal));
        QVERIFY(m_library->decks()->isEmpty());
    }
};

EVERZONE_TEST(LibraryTest)
#include "library_test.moc"
