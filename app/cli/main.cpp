#include "app/cli/program.h"
#include "app/render/bundled_fonts.h"
#include "core/base/startup.h"

#include <QFile>
#include <QGuiApplication>
#include <QLoggingCategory>

#include <cstdio>
#include <memory>

#ifdef Q_OS_WIN
#include <QStringDecoder>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace {

#ifdef Q_OS_WIN
/// A console would read UTF-8 in its own code page. It is given characters, so that its settings stay as they are.
class ConsoleFile : public QFile {
public:
    explicit ConsoleFile(HANDLE console) : m_console(console) {}

protected:
    qint64 writeData(const char* bytes, qint64 size) override
    {
        const QString text = m_decoder(QByteArrayView(bytes, size));
        DWORD written = 0;
        return WriteConsoleW(m_console, text.utf16(), DWORD(text.size()), &written, nullptr) ? size : -1;
    }

private:
    HANDLE m_console;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
};
#endif

/// A pipe or a file gets the same bytes on every system.
std::unique_ptr<QFile> fileFor([[maybe_unused]] std::FILE* stream)
{
#ifdef Q_OS_WIN
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    if (DWORD mode = 0; GetConsoleMode(handle, &mode))
        return std::make_unique<ConsoleFile>(handle);
    _setmode(_fileno(stream), _O_BINARY);
#endif
    return std::make_unique<QFile>();
}

} // namespace

int main(int argc, char** argv)
{
    // Documents need fonts, and so a GUI application, but no display. Windows and macOS always have one.
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // On Windows, Qt 6.4 would crash for want of a palette.
    QGuiApplication::setDesktopSettingsAware(false);
#endif
    const QStringList words = [&] {
        // Read first, since a GUI application takes words such as --name and -style for itself.
        const QCoreApplication reader(argc, argv);
        return QCoreApplication::arguments().mid(1);
    }();
    int nameOnly = 1;
    // Qt would warn of a missing desktop session, which we don't need, among a script's messages.
    QLoggingCategory::setFilterRules("default.warning=false\nqt.qpa.*.warning=false");
    const QGuiApplication application(nameOnly, argv);
    QLoggingCategory::setFilterRules({});
    everzone::prepareApplication();
    everzone::addBundledFonts();

    const auto output = fileFor(stdout);
    const auto messages = fileFor(stderr);
    constexpr int refusedStatus = 2;
    if (!output->open(stdout, QIODevice::WriteOnly) ||
        !messages->open(stderr, QIODevice::WriteOnly | QIODevice::Unbuffered))
        return refusedStatus;
    const int status = everzone::cli::runProgram(words, *output, *messages);
    if (output->error() != QFile::NoError || !output->flush() || std::ferror(stdout) != 0) {
        messages->write(output->errorString().toUtf8() + '\n');
        return refusedStatus;
    }
    return status;
}
