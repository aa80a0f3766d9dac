#include "core/base/startup.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include <clocale>

namespace everzone {
namespace {

bool isPortable()
{
    static const bool isMarked = QFileInfo::exists(besideProgram("portable.txt"));
    return isMarked;
}

} // namespace

void prepareApplication()
{
    QCoreApplication::setApplicationName("everzone");
    QCoreApplication::setApplicationVersion(programVersion());
    // Under an Italian locale the C libraries would write "1,5" into workbooks.
    std::setlocale(LC_NUMERIC, "C");
}

QString besideProgram(const QString& name)
{
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

QString cacheFolder()
{
    return isPortable() ? besideProgram("cache") : QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
}

Language preferredLanguage()
{
    return languageFromId(preferences().value("language").toString()).value_or(systemLanguage());
}

void savePreferredLanguage(Language language)
{
    preferences().setValue("language", languageId(language));
}

QString preferredLibraryPath()
{
    // A library on a drive that is not plugged in must not be created anew, empty, in its place.
    const QString chosen = preferences().value("library").toString();
    if (!chosen.isEmpty() && QFileInfo::exists(besideProgram(chosen)))
        return besideProgram(chosen);
    if (isPortable())
        return besideProgram("library.db");
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/library.db";
}

void savePreferredLibraryPath(const QString& path)
{
    // A portable copy's folder may have another name or drive letter the next time.
    const QString home = QCoreApplication::applicationDirPath() + '/';
    const QString absolute = QFileInfo(path).absoluteFilePath();
    preferences().setValue("library", isPortable() && absolute.startsWith(home) ? absolute.mid(home.size()) : absolute);
}

QSettings preferences()
{
    if (isPortable())
        return {besideProgram("everzone.ini"), QSettings::IniFormat};
    return {QSettings::IniFormat, QSettings::UserScope, "everzone", "everzone"};
}

} // namespace everzone
