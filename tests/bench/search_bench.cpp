#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/lab/advice.h"
#include "core/lab/match_ups.h"
#include "core/lab/search/metagame.h"
#include "core/lab/search/optimise.h"
#include "database/library.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>

namespace everzone::bench {
namespace {

constexpr int searchThreads = 2;

struct Box {
    Catalogue catalogue;
    QList<Deck> decks;
    Format format;
};

/// The starter cards with their six decks, or all that we ship with the expansion's six and its format.
Box boxOf(bool withExpansion)
{
    const QTemporaryDir folder;
    const auto library =
        *Library::open(folder.filePath("library.db"),
                       withExpansion ? Library::Contents::StarterAndExpansion : Library::Contents::Starter);
    Box box{*library->catalogue(), *library->decks(), library->formats()->value(0)};
    box.decks.removeIf([&](const Deck& deck) { return deck.format != box.format.name; });
    return box;
}

lab::Optimum timedOptimum(const Deck& deck, const Box& box)
{
    lab::Optimum optimum;
    const auto search = [&] {
        Progress progress;
        lab::SearchWatch watch;
        const lab::Conditions conditions{
            .matches = lab::usualOptimiseMatches, .format = box.format, .threads = searchThreads};
        optimum = *lab::optimise(deck, box.decks, box.catalogue, conditions, {}, progress, watch);
    };
    report(fill("Optimise %1 against the six", deck.name), medianMilliseconds(1, search) / 1000, "s");
    return optimum;
}

Deck afterAllAdvice(Deck deck, const Box& box)
{
    for (;;) {
        Progress progress;
        const auto advice =
            *lab::findAdvice(deck, box.decks, box.catalogue, {.matches = lab::usualAdviceMatches}, {}, progress);
        if (advice.swaps.isEmpty())
            return deck;
        deck = lab::afterSwap(deck, advice.swaps.first().swap);
    }
}

double percentAgainst(const Deck& deck, const Box& box)
{
    Progress progress;
    const auto series = *lab::Series::make(lab::seatingsAgainst(deck, box.decks), box.catalogue, {.seed = 2});
    return 100 * lab::playMatchUps(series, progress).total().seats.front().score.estimate().value;
}

void measureAgainstAdvice()
{
    const Box box = boxOf(false);
    for (const Deck& deck : box.decks) {
        report("  its score", percentAgainst(timedOptimum(deck, box).deck, box), "%");
        report("  the score of advice, repeated until it finds nothing", percentAgainst(afterAllAdvice(deck, box), box),
               "%");
    }
}

void measureOptimise()
{
    const Box box = boxOf(true);
    for (const Deck& deck : box.decks)
        report("  its score", 100 * timedOptimum(deck, box).score.value, "%");
}

void measureMetagame()
{
    const Box box = boxOf(true);
    lab::Metagame metagame;
    lab::SearchWatch watch;
    const auto search = [&] {
        Progress progress;
        const lab::Conditions conditions{
            .matches = lab::usualMetagameMatches, .format = box.format, .threads = searchThreads};
        metagame = *lab::findMetagame(std::nullopt, box.catalogue, conditions, {}, progress, watch);
    };
    report(fill("Metagame of %1 cards", box.catalogue.size()), medianMilliseconds(1, search) / 1000, "s");
    report("  matches played", static_cast<double>(metagame.matchesPlayed), "");
    for (const lab::CurvePoint& point : watch.curve())
        report(fill("  the reply after %1 matches", point.matches), 100 * point.score, "%");
    report("  the best reply's score", 100 * metagame.replyScore.value, "%");
    for (const lab::MetagameDeck& row : metagame.decks)
        report(fill("  %1 (%2)", row.deck.name, idOf(row.deck.race)), 100 * row.share, "%");
}

/// `search advice`, `search optimise` or `search metagame` runs only that part.
void benchmarkSearch(const QStringList& arguments)
{
    const auto isWanted = [&](const char* part) { return arguments.isEmpty() || arguments.contains(part); };
    if (isWanted("advice"))
        measureAgainstAdvice();
    if (isWanted("optimise"))
        measureOptimise();
    if (isWanted("metagame"))
        measureMetagame();
}

} // namespace

EVERZONE_BENCHMARK("search", benchmarkSearch)

} // namespace everzone::bench
