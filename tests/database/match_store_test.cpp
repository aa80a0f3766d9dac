#include "core/match/match_session.h"
#include "database/connection.h"
#include "database/library.h"
#include "database/match_store.h"
#include "tests/support/scratch_library.h"
#include "tests/support/small_match.h"
#include "tests/support/test.h"

namespace everzone::test {
namespace {

using bots::BotKind;

Match playedOut(const std::vector<SmallSeat>& seats)
{
    MatchSession session = *MatchSession::of(smallMatch(seats));
    session.playTheRest({});
    return session.match();
}

} // namespace

class MatchStoreTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_library.reset();
        m_scratch.emplace(Seed::Empty);
        m_library = *Library::open(m_scratch->path());
        VERIFY_OK(m_library->apply({.decks = {{std::nullopt, Deck{.id = deckId, .name = "Mine"}}}}));
    }

    void givesBackWhatWasSaved()
    {
        const Match match = playedOut({{{Lancer, Wall}}, {{Scout}, BotKind::Random}});
        VERIFY_OK(save(1, match));
        const auto loaded = store().load(1);
        VERIFY_OK(loaded);
        QCOMPARE(loaded->match, match);
        QCOMPARE(loaded->deckIds, (QList<qint64>{deckId, 0}));
        VERIFY_OK(store().remove(1));
        QCOMPARE(store().load(1).error().id, "no-such-match");
        QCOMPARE(m_library->connection().value("SELECT count(*) FROM match_seats")->toInt(), 0);
    }

    void countsResultsForTheDeckWithGoldfishApart()
    {
        VERIFY_OK(save(1, playedOut({{{Lancer}}, {{Boat}, BotKind::Standard}})));
        VERIFY_OK(save(2, playedOut({{{Boat}}, {{Boat}, BotKind::Standard}})));
        VERIFY_OK(save(3, playedOut({{{Boat}}, {{Lancer}, BotKind::Standard}})));
        VERIFY_OK(save(4, smallMatch({{{Lancer}}, {{Boat}, BotKind::Standard}})));
        // The Scout only outlasts the goldfish, which sets no record.
        VERIFY_OK(save(5, playedOut({{{Scout}}, {{}, BotKind::Goldfish}})));
        QCOMPARE(store().results()->value(deckId), (DeckResults{1, 1, 1, 1, 0}));
        VERIFY_OK(save(6, playedOut({{{Lancer}}, {{}, BotKind::Goldfish}})));
        QCOMPARE(store().results()->value(deckId), (DeckResults{1, 1, 1, 2, 2}));
    }

    void aMatchTakenBackLosesItsResult()
    {
        Match match = playedOut({{{Lancer}}, {{Boat}, BotKind::Standard}});
        VERIFY_OK(save(1, match));
        match.moves.pop_back();
        VERIFY_OK(save(1, match));
        QVERIFY(store().results()->isEmpty());
    }

    void listsUnfinishedMatchesFirstAndThenTheLatest()
    {
        const std::vector<SmallSeat> seats{{{Lancer}}, {{}, BotKind::Goldfish}};
        VERIFY_OK(save(1, smallMatch(seats)));
        VERIFY_OK(save(2, playedOut(seats)));
        VERIFY_OK(save(3, playedOut(seats)));
        const QList<MatchSummary> listed = *store().summaries(2);
        QCOMPARE(listed.size(), 2);
        QCOMPARE(listed[0].id, 1);
        QCOMPARE(listed[1].id, 3);
        QCOMPARE(listed[1].seats[0].outcome, Outcome::Win);
        QCOMPARE(listed[1].seats[1].name, "Goldfish");
        QCOMPARE(listed[1].seats[1].points, 0);
    }

    void anIllegalMatchLeavesTheStoredOneAlone()
    {
        const Match match = smallMatch({{{Lancer}}, {{Wall}}});
        VERIFY_OK(save(1, match));
        Match illegal = match;
        illegal.moves = {{1, engine::Action::Stay}};
        QVERIFY(!save(1, illegal));
        QCOMPARE(store().load(1)->match, match);
    }

private:
    static constexpr qint64 deckId = 7;

    MatchStore store() { return MatchStore(m_library->connection()); }
    Status save(qint64 id, const Match& match)
    {
        return store().save({id, match, {deckId}, QDateTime::fromSecsSinceEpoch(id)});
    }

    std::optional<ScratchLibrary> m_scratch;
    std::unique_ptr<Library> m_library;
};

EVERZONE_TEST(MatchStoreTest)

} // namespace everzone::test

#include "match_store_test.moc"
