#include "app/gui/shell/library_opening.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/window_inbox.h"
#include "app/render/bundled_fonts.h"
#include "core/base/fill.h"
#include "core/base/startup.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

#ifdef Q_OS_WIN
#include <QMessageBox>

#include <qt_windows.h>
#endif

namespace everzone {
namespace {

struct WindowOptions {
    Q_DECLARE_TR_FUNCTIONS(WindowOptions)
};

struct Options {
    QString library;
    Language language = Language::English;
    QString file;
};

/// Under an application of its own that needs no display, so that --help works anywhere.
Result<Options> readOptions(int argc, char** argv)
{
    const QCoreApplication reader(argc, argv);
    prepareApplication();
    setLanguage(preferredLanguage());
    QCommandLineParser parser;
    parser.setApplicationDescription(
        WindowOptions::tr("The window of Everzone Deck Builder. For scripts, see everzone-cli."));
    parser.addOptions(
        {{"library", WindowOptions::tr("The library to open. Default: the one last chosen."), "FILE"},
         {"lang", WindowOptions::tr("The language. Default: the saved choice, else the system's."), "it|en"}});
    parser.addPositionalArgument("FILE", WindowOptions::tr("A pack, a match file or a card list to open."), "[FILE]");
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()))
        return Error{"bad-option", parser.errorText()};
    if (parser.isSet(help) || parser.isSet("help-all"))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    if (parser.positionalArguments().size() > 1)
        return Error{"bad-option", WindowOptions::tr("Give one file at a time.")};
    const auto language = parser.isSet("lang") ? languageFromId(parser.value("lang")) : preferredLanguage();
    if (!language)
        return Error{"bad-option", fill(WindowOptions::tr("“%1” is neither it nor en."), parser.value("lang")),
                     "--lang"};
    return Options{parser.isSet("library") ? parser.value("library") : preferredLibraryPath(), *language,
                   parser.positionalArguments().value(0)};
}

void showRefusal(const Error& error, [[maybe_unused]] int argc, [[maybe_unused]] char** argv)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(error.text()));
#ifdef Q_OS_WIN
    // A window's program has no console there.
    const QApplication application(argc, argv);
    setLanguage(preferredLanguage());
    applyTheme(preferredTheme());
    QMessageBox::critical(nullptr, "Everzone Deck Builder", error.text());
#endif
}

} // namespace
} // namespace everzone

int main(int argc, char** argv)
{
    using namespace everzone;
    constexpr int refusedStatus = 2;
    const auto options = readOptions(argc, argv);
    if (!options) {
        showRefusal(options.error(), argc, argv);
        return refusedStatus;
    }

    const QApplication application(argc, argv);
    prepareApplication();
#ifdef Q_OS_WIN
    // Only the program that the user has just started may bring another's window to the front.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    WindowInbox inbox(options->library);
    if (!options->file.isEmpty() && inbox.handOver(options->file))
        return 0;
    addBundledFonts();
    QGuiApplication::setDesktopFileName("everzone");
    setLanguage(options->language);
    applyTheme(preferredTheme());
    auto workspace = openOrRecover(nullptr, options->library);
    if (!workspace)
        return refusedStatus;
    MainWindow window(std::move(workspace));
    window.show();
    if (!options->file.isEmpty())
        window.openFile(options->file);
    window.receiveFrom(inbox);
    return QApplication::exec();
}
