#pragma once

#include <QStringList>

#include <functional>

namespace everzone::bench {

using Benchmark = void (*)(const QStringList& arguments);

bool registerBenchmark(const char* name, Benchmark run);

/// Runs the work `repeats` times and gives the median of the wall-clock times.
double medianMilliseconds(int repeats, const std::function<void()>& work);

/// Ends the run with the error's words, unless the Result or Status holds a value.
template <typename Outcome>
void require(const Outcome& outcome)
{
    if (!outcome)
        qFatal("%s", qPrintable(outcome.error().text()));
}

/// Prints one line of the results table.
void report(const QString& what, double figure, const QString& unit);

} // namespace everzone::bench

/// Makes `everzone-bench NAME [ARGUMENT…]` call the function.
#define EVERZONE_BENCHMARK(name, function)                                                                             \
    [[maybe_unused]] static const bool registered##function = everzone::bench::registerBenchmark(name, function);
