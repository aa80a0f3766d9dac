#include "app/cli/program.h"
#include "core/base/startup.h"

#include <QFile>
#include <QGuiApplication>
#include <QLoggingCategory>

#include <cstdio>

int main(int argc, char** argv)
{
    // Documents need fonts, and so a GUI application, but no display. Windows and macOS always have one.
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    const QStringList words = [&] {
        // Read first, since a GUI application takes words such as --name and -style for itself.
        const QCoreApplication reader(argc, argv);
        return QCoreApplication::arguments().mid(1);
    }();
    int nameOnly = 1;
    QGuiApplication::setDesktopSettingsAware(false);
    // Qt would warn of a missing desktop session, which we don't need, among a script's messages.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QGuiApplication application(nameOnly, argv);
    QLoggingCategory::setFilterRules({});
    everzone::prepareApplication();

    QFile output;
    QFile messages;
    constexpr int refusedStatus = 2;
    if (!output.open(stdout, QIODevice::WriteOnly) ||
        !messages.open(stderr, QIODevice::WriteOnly | QIODevice::Unbuffered))
        return refusedStatus;
    const int status = everzone::cli::runProgram(words, output, messages);
    if (output.error() != QFile::NoError || !output.flush() || std::ferror(stdout) != 0) {
        messages.write(output.errorString().toUtf8() + '\n');
        return refusedStatus;
    }
    return status;
}
