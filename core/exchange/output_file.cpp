#include "core/exchange/output_file.h"

#include "core/base/files.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace everzone {
namespace {

struct OutputFile {
    Q_DECLARE_TR_FUNCTIONS(OutputFile)
};

} // namespace

Status refuseLibraryFile(const QString& path, const QString& libraryPath)
{
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(libraryPath))
        return Error{"file-is-library", OutputFile::tr("This is the library itself. Choose another file."), path};
    return {};
}

Result<QStringList> writeUnlessCancelled(const QString& path, const QByteArray& contents, const Progress& progress)
{
    if (progress.cancelled)
        return QStringList();
    RETURN_IF_ERROR(writeFile(path, contents));
    return QStringList{path};
}

} // namespace everzone
