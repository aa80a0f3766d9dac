#include "tests/support/test.h"

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/startup.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cstdio>

namespace everzone::test {
namespace {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& testClasses()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make)
{
    testClasses()[QFileInfo(sourceFile).baseName()] = std::move(make);
    return true;
}

QString sourcePath(const QString& relativePath)
{
    const QString root = qEnvironmentVariable("EVERZONE_SOURCE_DIR", QCoreApplication::applicationDirPath() + "/../..");
    // Under Wine the root has no drive letter, without which a file dialog can't find it.
    return QFileInfo(root + '/' + relativePath).absoluteFilePath();
}

QString dataPath(const QString& relativePath)
{
    return sourcePath("tests/data/" + relativePath);
}

QByteArray contentsOf(const QString& path)
{
    const auto contents = readFile(path);
    if (!contents)
        qFatal("%s", qPrintable(contents.error().text()));
    return *contents;
}

QString writtenFile(const QString& path, const QByteArray& contents)
{
    if (const auto written = writeFile(path, contents); !written)
        qFatal("%s", qPrintable(written.error().text()));
    return path;
}

} // namespace everzone::test

int main(int argc, char** argv)
{
    using namespace everzone;
    qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN
    // There the offscreen platform knows no fonts but those of one folder.
    qputenv("QT_QPA_FONTDIR", QFile::encodeName(QFileInfo(QFile::decodeName(argv[0])).absolutePath() + "/fonts"));
#endif
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
    const QApplication application(argc, argv);
    prepareApplication();
    setLanguage(Language::English);

    // No test may touch the preferences or the library of whoever runs it.
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QStandardPaths::setTestModeEnabled(true);

    const auto& classes = test::testClasses();
    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.isEmpty() || !classes.contains(arguments.first())) {
        std::fprintf(stderr, "Usage: everzone-tests NAME [QtTest options]\n%s\n",
                     qPrintable(classes.keys().join('\n')));
        return 2;
    }
    return QTest::qExec(classes[arguments.first()]().get(), arguments);
}
