#include "core/base/startup.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

#include <clocale>

namespace everzone {

void prepareApplication()
{
    QCoreApplication::setApplicationName("everzone");
    QCoreApplication::setApplicationVersion(programVersion());
    // Under an Italian locale the C libraries would write "1,5" into workbooks.
    std::setlocale(LC_NUMERIC, "C");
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
    QString chosen = preferences().value("library").toString();
    if (QFileInfo::exists(chosen))
        return chosen;
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/library.db";
}

void savePreferredLibraryPath(const QString& path)
{
    preferences().setValue("library", QFileInfo(path).absoluteFilePath());
}

QSettings preferences()
{
    return {QSettings::IniFormat, QSettings::UserScope, "everzone", "everzone"};
}

} // namespace everzone
