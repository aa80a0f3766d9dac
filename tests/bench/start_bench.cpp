#include "app/gui/shell/main_window.h"
#include "core/base/startup.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>

namespace everzone::bench {
namespace {

/// What main() does, up to the first painted frame of that page.
void startOnce(const QString& library, const QString& page)
{
    preferences().setValue("window/pages", QVariantMap{{"current", page}});
    setLanguage(Language::Italian);
    applyTheme(Theme::Dark);
    auto workspace = Workspace::open(library);
    if (!workspace)
        qFatal("%s", qPrintable(workspace.error().text()));
    MainWindow window(*std::move(workspace));
    window.resize(1280, 720);
    window.show();
    QApplication::processEvents();
    window.repaint();
}

/// Each start is a process of its own, so that loading Qt and the fonts is counted. The argument is a library.
void measureStart(const QStringList& arguments)
{
    if (arguments.size() == 2) {
        startOnce(arguments[0], arguments[1]);
        return;
    }
    const QTemporaryDir folder;
    const QString library = arguments.value(0, folder.filePath("library.db"));
    const auto start = [&](const QString& page) {
        QProcess::execute(QApplication::applicationFilePath(), {"start", library, page});
    };
    report("start: the very first", medianMilliseconds(1, [&] { start("home"); }), "ms");
    for (const char* page : {"home", "cards", "decks", "play", "lab", "tournament"})
        report(QString("start: on the page ") + page, medianMilliseconds(5, [&] { start(page); }), "ms");
}

} // namespace

EVERZONE_BENCHMARK("start", measureStart)

} // namespace everzone::bench
