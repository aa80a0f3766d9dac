#include "core/exchange/file_bundle.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/library_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <algorithm>
#include <ranges>

namespace everzone {
namespace {

struct FileBundle {
    Q_DECLARE_TR_FUNCTIONS(FileBundle)
};

Error unwritable(const QString& path, const QString& cause)
{
    return {"file-unwritable", fill(FileBundle::tr("Nothing was saved: %1"), cause), QDir::toNativeSeparators(path)};
}

bool isPlainName(const QString& part)
{
    return !part.isEmpty() && part != "." && part != ".." && !part.contains('/') && !part.contains('\\') &&
           !part.contains(':');
}

/// The steps taken on the disk, which are taken back unless they are kept.
class Journal {
public:
    Journal() = default;
    Q_DISABLE_COPY_MOVE(Journal)
    ~Journal()
    {
        for (const auto& undo : m_undos | std::views::reverse)
            undo();
    }

    Status makeFolder(const QString& path)
    {
        if (QFileInfo(path).isDir())
            return {};
        if (QFileInfo::exists(path))
            return unwritable(path, FileBundle::tr("this is a file, and a folder is needed here."));
        if (!QDir().mkdir(path))
            return unwritable(path, FileBundle::tr("the folder can't be made. Check that the one above it exists and "
                                                   "that you may write there."));
        m_undos.emplace_back([path] { QDir().rmdir(path); });
        return {};
    }

    Status move(const QString& from, const QString& to, const QString& place)
    {
        if (QFile file(from); !file.rename(to))
            return unwritable(place, file.errorString());
        m_undos.emplace_back([from, to] { QFile::rename(to, from); });
        return {};
    }

    void keep() { m_undos.clear(); }

private:
    std::vector<std::function<void()>> m_undos;
};

/// The files are written beside their places first, so that a full disk shows before anything is replaced.
Status writeInto(const QDir& folder, const QList<BundledFile>& files)
{
    const QTemporaryDir staging(folder.filePath(".everzone-XXXXXX"));
    if (!staging.isValid())
        return unwritable(folder.path(), staging.errorString());
    const auto stagedPath = [&](qsizetype index) { return staging.filePath(QString::number(index)); };
    for (qsizetype index = 0; index < files.size(); ++index) {
        if (const Status written = writeFile(stagedPath(index), files[index].contents); !written)
            return Error{written.error().id, written.error().message, folder.filePath(files[index].path.join('/'))};
    }

    Journal journal;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QStringList& parts = files[index].path;
        for (qsizetype depth = 1; depth < parts.size(); ++depth)
            RETURN_IF_ERROR(journal.makeFolder(folder.filePath(parts.first(depth).join('/'))));
        const QString target = folder.filePath(parts.join('/'));
        if (QFileInfo(target).isDir())
            return unwritable(target, FileBundle::tr("a folder has this file's name."));
        RETURN_IF_ERROR(refuseAnyLibrary(target));
        if (QFileInfo::exists(target) && !journal.move(target, stagedPath(index) + ".old", target))
            return unwritable(target, FileBundle::tr("this file can't be replaced. If it is open in another program, "
                                                     "close it there and try again."));
        RETURN_IF_ERROR(journal.move(stagedPath(index), target, target));
    }
    journal.keep();
    return {};
}

} // namespace

Status writeBundle(const QString& folder, const QList<BundledFile>& files)
{
    for (const BundledFile& file : files) {
        if (file.path.isEmpty() || !std::ranges::all_of(file.path, isPlainName))
            return unwritable(file.path.join('/'), FileBundle::tr("this name would lead outside the folder."));
    }
    Journal journal;
    RETURN_IF_ERROR(journal.makeFolder(QDir::cleanPath(folder)));
    RETURN_IF_ERROR(writeInto(QDir(folder), files));
    journal.keep();
    return {};
}

} // namespace everzone
