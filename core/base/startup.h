#pragma once

#include "core/base/language.h"

#include <QSettings>

namespace everzone {

/// Names the application and fixes what the system's locale must not change. Call it once the application exists.
void prepareApplication();

QString programVersion();

/// What belongs to this computer and not to a library: language, theme, the layout of the window.
QSettings preferences();

/// The language that the user chose, else the system's.
Language preferredLanguage();
void savePreferredLanguage(Language language);

/// The library that the user last chose to open, else the one in their data folder.
QString preferredLibraryPath();
void savePreferredLibraryPath(const QString& path);

} // namespace everzone
