#include "app/gui/lab/live_line.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/lab/advice.h"
#include "core/lab/goldfish.h"
#include "core/lab/match_ups.h"
#include "core/lab/parallel.h"
#include "tests/bench/bench.h"

#include <QEventLoop>
#include <QTemporaryDir>

namespace everzone::bench {
namespace {

constexpr int repeats = 3;

void measureThreads(const Workspace& workspace)
{
    constexpr qint64 matchesEach = 2000;
    const QList<lab::Seating> seatings = lab::roundRobinSeatings(workspace.decks());
    const qint64 matches = matchesEach * seatings.size();
    const auto perSecond = [](qint64 count, const std::function<void()>& work) {
        return static_cast<double>(count) * 1000 / medianMilliseconds(repeats, work);
    };
    Progress progress;

    const lab::Series bare = *lab::Series::make(seatings, workspace.catalogue(), {});
    const auto playBare = [&] {
        for (qint64 number = 0; number < matches; ++number)
            bare.play(number);
    };
    report("All against all, a bare loop with no tally", perSecond(matches, playBare), "matches/s");

    double onOne = 0;
    for (int threads = 1; threads <= std::max(2, lab::threadCount(0)); threads *= 2) {
        const lab::Series series =
            *lab::Series::make(seatings, workspace.catalogue(), {.matches = matchesEach, .threads = threads});
        const double speed = perSecond(matches, [&] { lab::playMatchUps(series, progress); });
        onOne = threads == 1 ? speed : onOne;
        report(fill("All against all, threads: %1", threads), speed, "matches/s");
        report("  against one thread", speed / onOne, "x");
    }

    const lab::Series goldfish =
        *lab::Series::make({workspace.decks().first(1)}, workspace.catalogue(), {.matches = 100'000});
    report("Goldfish report, all cores", perSecond(100'000, [&] { lab::playGoldfish(goldfish, progress); }),
           "matches/s");
}

void measureAdvice(const Workspace& workspace)
{
    const QList<Deck>& decks = workspace.decks();
    const lab::Conditions conditions{.matches = lab::usualAdviceMatches, .threads = 2};
    Progress progress;
    const auto search = [&] {
        std::ignore = lab::findAdvice(decks[0], decks.mid(1), workspace.catalogue(), conditions, {}, progress);
    };
    report("Advice for a starter deck against the other five, two threads", medianMilliseconds(1, search) / 1000, "s");
    report("  matches played", static_cast<double>(progress.done), "");
}

void measureLiveLine(Workspace& workspace)
{
    Deck deck = workspace.decks()[0];
    LiveLine line(workspace);
    QEventLoop loop;
    QObject::connect(&line, &LiveLine::readingShown, &loop, &QEventLoop::quit);
    line.setDeck(deck.id);
    line.show();
    loop.exec();
    const auto editAndWait = [&] {
        addCopies(deck.lines, "EZ-X01", 1);
        workspace.saveDeck("Add", deck);
        loop.exec();
    };
    report("From an edit to the live line's new figures", medianMilliseconds(9, editAndWait), "ms");
}

void benchmarkLab(const QStringList& /*arguments*/)
{
    const QTemporaryDir folder;
    const std::unique_ptr<Workspace> workspace = *Workspace::open(folder.filePath("library.db"));
    measureThreads(*workspace);
    measureAdvice(*workspace);
    measureLiveLine(*workspace);
}

} // namespace

EVERZONE_BENCHMARK("lab", benchmarkLab)

} // namespace everzone::bench
