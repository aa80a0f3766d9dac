#include "app/render/bundled_fonts.h"

#include "core/base/startup.h"

#include <QDir>
#include <QFontDatabase>

namespace everzone {

void addBundledFonts()
{
    for (const QFileInfo& file : QDir(besideProgram("fonts")).entryInfoList({"*.ttf"}, QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}

} // namespace everzone
