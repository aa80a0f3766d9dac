#pragma once

#include "core/base/progress.h"

#include <QtGlobal>

#include <algorithm>
#include <functional>
#include <mutex>

namespace everzone::lab {

/// That many threads; for 0, one for each core.
int threadCount(int wanted);

/// Runs the work on that many threads at once, this one among them, and waits for all.
void runOnThreads(int threads, const std::function<void()>& work);

/// Calls `add(tally, number)` for every number below `count`, each thread with a copy of `empty` of its own, and gives
/// the tallies' sum by `+=`. Adds to `progress.done`, and stops short once cancelled.
template <typename Tally, typename Add>
Tally tallyOver(qint64 count, int threads, Progress& progress, const Tally& empty, const Add& add)
{
    constexpr qint64 largestBatch = 64;
    threads = static_cast<int>(std::clamp<qint64>(count, 1, threadCount(threads)));
    const qint64 batch = std::clamp<qint64>(count / (threads * largestBatch), 1, largestBatch);
    std::atomic<qint64> next = 0;
    std::mutex mutex;
    Tally total = empty;
    runOnThreads(threads, [&] {
        Tally tally = empty;
        while (!progress.cancelled) {
            const qint64 first = next.fetch_add(batch);
            if (first >= count)
                break;
            const qint64 end = std::min(count, first + batch);
            for (qint64 number = first; number < end && !progress.cancelled; ++number)
                add(tally, number);
            progress.done += end - first;
        }
        const std::scoped_lock lock(mutex);
        total += tally;
    });
    return total;
}

} // namespace everzone::lab
