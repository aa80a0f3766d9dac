#include "core/base/fill.h"
#include "core/engine/random.h"
#include "core/events/list_steps.h"
#include "core/events/round_steps.h"
#include "core/events/schedule.h"
#include "core/events/standings.h"
#include "database/event_store.h"
#include "database/library.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>

namespace everzone::bench {
namespace {

/// A tenth of the matches are drawn, which makes many small groups of equal points.
void enterRandomResults(events::Round& round, engine::Random& random)
{
    for (events::Pairing& pairing : round.pairings) {
        const events::Score win = random.below(2) == 0 ? events::Score::FirstWins : events::Score::SecondWins;
        if (!pairing.isBye())
            pairing.score = random.below(10) == 0 ? events::Score::Draw : win;
    }
}

/// The argument is the number of players.
void swissRounds(const QStringList& arguments)
{
    const int players = arguments.value(0, "500").toInt();
    const QTemporaryDir home;
    const auto library = *Library::open(home.filePath("library.db"));
    const Catalogue catalogue = *library->catalogue();
    const QList<Deck> decks = *library->decks();
    QList<Registration> lists;
    for (int number = 0; number < players; ++number)
        lists += frozen(fill("Player %1", number), decks[number % decks.size()], catalogue);
    events::Event event = events::registerLists({{1, "Benchmark Open", QDate::currentDate()}, {}, {1}}, lists, newId);

    engine::Random random(1);
    double slowest = 0;
    while (checkCanPair(event.competition)) {
        events::Event paired;
        slowest = std::max(slowest, medianMilliseconds(3, [&] { paired = *pairNextRound(event); }));
        event = paired;
        enterRandomResults(event.competition.rounds.last(), random);
    }
    report(fill("Pair %1 players: the slowest of %2 rounds", players, event.competition.roundCount()), slowest, "ms");
    report("Standings", medianMilliseconds(5, [&] { standingsOf(event.competition); }), "ms");

    const auto store = [&](const events::Event& before, const events::Event& after) {
        if (!library->apply(changeBetween(before, after)))
            qFatal("The event could not be stored");
    };
    store({}, event);
    int table = 0;
    const auto enterResult = [&] {
        const events::Event next = *setScore(event, 1, ++table, events::Score::BothLose);
        store(std::exchange(event, next), next);
    };
    report("Enter and store a result", medianMilliseconds(5, enterResult), "ms");
    const auto load = [&] { event = *loadEvent(library->connection(), event.tournament); };
    report("Load the whole event", medianMilliseconds(5, load), "ms");
}

} // namespace

EVERZONE_BENCHMARK("rounds", swissRounds)

} // namespace everzone::bench
