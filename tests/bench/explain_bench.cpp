#include "core/base/fill.h"
#include "core/lab/explain/explanation.h"
#include "core/lab/explain/free_reply.h"
#include "core/lab/explain/strong_check.h"
#include "core/lab/match_ups.h"
#include "core/lab/search/optimise.h"
#include "database/library.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>

namespace everzone::bench {
namespace {

/// The checks of the deck that a search finds from the first of these, against the others.
void measureChecks(const QList<Deck>& decks, const Catalogue& catalogue)
{
    const lab::Conditions conditions{.matches = lab::usualOptimiseMatches, .threads = 2};
    const Deck& start = decks.first();
    const QList<Deck> opponents = decks.mid(1);
    Progress progress;
    lab::SearchWatch watch;
    const lab::Conditions brief{.matches = lab::usualOptimiseMatches / 2, .threads = 2};
    const Deck found = lab::optimise(start, opponents, catalogue, brief, {}, progress, watch)->deck;
    const auto time = [&](const char* what, const auto& check) {
        qint64 matches = 0;
        report(fill("%1: %2", start.name, what),
               medianMilliseconds(1, [&] { matches = check()->matchesPlayed; }) / 1000, "s");
        report("  matches played", static_cast<double>(matches), "");
    };
    time("explaining", [&] { return lab::explain(start, found, opponents, catalogue, conditions, progress); });
    time("the strong bot's check",
         [&] { return lab::checkWithStrongBot(start, found, opponents, catalogue, conditions, progress); });
    time("the reply with no limit", [&] { return lab::findFreeReply(found, catalogue, conditions, progress); });
}

void measureCheckingBot(const QList<Deck>& decks, const Catalogue& catalogue, qint64 matches)
{
    QList<lab::Seating> mirrors;
    for (const Deck& deck : decks)
        mirrors << lab::Seating{deck, deck};
    const lab::Conditions conditions{
        .matches = matches, .bots = {bots::BotKind::Strong, bots::BotKind::Standard}, .effort = lab::checkEffort};
    Progress progress;
    const lab::Estimate score = lab::playMatchUps(*lab::Series::make(mirrors, catalogue, conditions), progress)
                                    .total()
                                    .seats[0]
                                    .score.estimate();
    report("  the check's strong bot against standard", 100 * score.value, "%");
    report("  give or take", 100 * score.margin(), "%");
}

void benchmarkExplaining(const QStringList& arguments)
{
    const QTemporaryDir folder;
    const auto library = *Library::open(folder.filePath("library.db"), Library::Contents::StarterAndExpansion);
    const Catalogue catalogue = *library->catalogue();
    const QList<Deck> all = *library->decks();
    for (const QList<Deck>& decks : {all.first(6), all.last(6)}) {
        if (arguments.isEmpty())
            measureChecks(decks, catalogue);
        measureCheckingBot(decks, catalogue, arguments.value(0, "300").toInt());
    }
}

} // namespace

EVERZONE_BENCHMARK("explain", benchmarkExplaining)

} // namespace everzone::bench
