#include "tests/bench/bench.h"

#include "core/base/startup.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLoggingCategory>
#include <QMap>
#include <QSettings>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <vector>

namespace everzone::bench {
namespace {

QMap<QString, Benchmark>& benchmarks()
{
    static QMap<QString, Benchmark> all;
    return all;
}

} // namespace

bool registerBenchmark(const char* name, Benchmark run)
{
    benchmarks().insert(name, run);
    return true;
}

double medianMilliseconds(int repeats, const std::function<void()>& work)
{
    std::vector<double> times;
    for (int run = 0; run < repeats; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void report(const QString& what, double figure, const QString& unit)
{
    std::printf("%-64s %14.2f %s\n", qUtf8Printable(what), figure, qUtf8Printable(unit));
    std::fflush(stdout);
}

} // namespace everzone::bench

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // The offscreen platform remarks on every window that it shows, among the figures.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QApplication application(argc, argv);
    everzone::prepareApplication();
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    const auto& all = everzone::bench::benchmarks();
    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.isEmpty()) {
        for (const auto run : all)
            run({});
        return 0;
    }
    if (!all.contains(arguments.first())) {
        std::fprintf(stderr, "Usage: everzone-bench [%s] [ARGUMENT...]\n", qPrintable(all.keys().join('|')));
        return 2;
    }
    all[arguments.first()](arguments.mid(1));
    return 0;
}
