#pragma once

#include "core/base/language.h"

#include <QSettings>

namespace everzone {

/// Names the application and fixes what the system's locale must not change. Call it once the application exists.
void prepareApplication();

QString programVersion();

/// A file of the program's own that lies beside it, as all do on Windows.
QString besideProgram(const QString& name);

/// For files that matter only while the program runs.
QString cacheFolder();

/// What belongs to this computer and not to a library: language, theme, the layout of the window.
QSettings preferences();

/// The language that the user chose, else the system's.
Language preferredLanguage();
void savePreferredLanguage(Language language);

/// The library that the user last chose to open, else the one in their data folder. A portable copy, which has the
/// file portable.txt beside it, keeps that library, its preferences and its cache in its own folder.
QString preferredLibraryPath();
void savePreferredLibraryPath(const QString& path);

} // namespace everzone
