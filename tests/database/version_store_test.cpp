#include "core/decks/deck_difference.h"
#include "database/library.h"
#include "database/version_store.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"
#include "tests/support/test_decks.h"

using namespace everzone;
using namespace everzone::test;

class VersionStoreTest : public QObject {
    Q_OBJECT

    Status store(const DeckLines& lines)
    {
        Deck edited = m_deck;
        edited.lines = lines;
        return m_library->apply({.decks = {{std::exchange(m_deck, edited), edited}}});
    }

    QList<DeckVersion> versions() { return *loadVersions(m_library->connection(), m_deck.id); }

    QString history()
    {
        QStringList texts;
        for (const DeckVersion& version : versions())
            texts << (version.name + ' ' + textOf(version.lines)).trimmed();
        return texts.join(" | ");
    }

    std::unique_ptr<ScratchLibrary> m_scratch;
    std::unique_ptr<Library> m_library;
    Deck m_deck;

private slots:
    void init()
    {
        m_library.reset();
        m_scratch = std::make_unique<ScratchLibrary>();
        m_library = *Library::open(m_scratch->path());
        m_deck = {.id = newId(), .name = "Deck", .lines = {{"T-N01", 1}}};
        VERIFY_OK(m_library->apply({.decks = {{std::nullopt, m_deck}}}));
    }

    void smallEditsShareAVersionButLeaveTheFirst()
    {
        VERIFY_OK(store({{"T-N01", 2}}));
        VERIFY_OK(store({{"T-N01", 2}, {"T-N02", 4}}));
        QCOMPARE(history(), "2 T-N01, 4 T-N02 | 1 T-N01");
    }

    void aVersionIsNamedByWhatChangedUnlessTheUserNamedIt()
    {
        VERIFY_OK(store({{"T-N01", 3}, {"T-N02", 2}}));
        VERIFY_OK(store({{"T-N01", 1}, {"T-N03", 2}}));
        VERIFY_OK(nameVersion(m_library->connection(), versions().first().id, "For the cup"));
        Deck doubting = m_deck;
        doubting.maybe = {{"T-N02", 1}};
        VERIFY_OK(m_library->apply({.decks = {{m_deck, doubting}}}));

        const RecentVersions all = *loadRecentVersions(m_library->connection(), m_deck.id);
        const QString changes = nameOfChanges(
            differenceBetween({{"T-N01", 1}}, {{"T-N01", 3}, {"T-N02", 2}}, caseCatalogue()), caseCatalogue());
        QStringList names;
        for (qsizetype at = 0; at < all.versions.size(); ++at)
            names << all.nameAt(at, caseCatalogue());
        QCOMPARE(names, (QStringList{"Same cards as before", "For the cup", changes, "First version"}));
        QCOMPARE(all.titleAt(1, caseCatalogue()), "For the cup");
        QCOMPARE(all.titleAt(2, caseCatalogue()), changes + " · " + all.versions[2].savedText());
        // The last of a shortened list is not the first version.
        QCOMPARE(loadRecentVersions(m_library->connection(), m_deck.id, 3)->nameAt(2, caseCatalogue()), changes);
    }

    void keepsTheStateBeforeAnEditOfSeveralCards()
    {
        VERIFY_OK(store({{"T-N01", 2}}));
        VERIFY_OK(store({{"T-N02", 2}}));
        QCOMPARE(history(), "2 T-N02 | 2 T-N01 | 1 T-N01");
    }

    void startsANewVersionAfterAFewMinutes()
    {
        VERIFY_OK(store({{"T-N01", 2}}));
        m_deck.lines = {{"T-N01", 3}};
        VERIFY_OK(recordVersion(m_library->connection(), m_deck, QDateTime::currentDateTimeUtc().addSecs(600)));
        QCOMPARE(history(), "3 T-N01 | 2 T-N01 | 1 T-N01");
    }

    void aNamedVersionNeverChanges()
    {
        VERIFY_OK(store({{"T-N01", 2}}));
        VERIFY_OK(nameVersion(m_library->connection(), versions().first().id, "Cup"));
        VERIFY_OK(store({{"T-N01", 3}}));
        QCOMPARE(history(), "3 T-N01 | Cup 2 T-N01 | 1 T-N01");
    }

    void outlivesADeletionThatIsUndone()
    {
        VERIFY_OK(store({{"T-N01", 2}}));
        const Change deletion{.decks = {{m_deck, std::nullopt}}};
        VERIFY_OK(m_library->apply(deletion));
        VERIFY_OK(m_library->apply(deletion.inverse()));
        QCOMPARE(history(), "2 T-N01 | 1 T-N01");
    }

    void aRefusedChangeLeavesNoVersion()
    {
        Deck edited = m_deck;
        edited.lines = {{"T-N02", 9}};
        const Deck namesake{.id = newId(), .name = m_deck.name};
        QVERIFY(!m_library->apply({.decks = {{m_deck, edited}, {std::nullopt, namesake}}}));
        QCOMPARE(history(), "1 T-N01");
    }
};

EVERZONE_TEST(VersionStoreTest)
#include "version_store_test.moc"
