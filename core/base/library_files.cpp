#include "core/base/library_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QtEndian>

namespace everzone {
namespace {

struct LibraryFiles {
    Q_DECLARE_TR_FUNCTIONS(LibraryFiles)
};

const QStringList journalEndings{"-journal", "-wal", "-shm"};

bool isLibrary(const QString& path)
{
    constexpr qint64 applicationIdOffset = 68;
    constexpr qint64 headerSize = 100;
    if (!QFileInfo(path).isFile())
        return false;
    // A library whose header is damaged is still known by its backups.
    if (QFileInfo(backupFolderOf(path)).isDir())
        return true;
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(headerSize) : QByteArray();
    return header.size() == headerSize && header.startsWith("SQLite format 3") &&
           qFromBigEndian<qint32>(header.constData() + applicationIdOffset) == libraryApplicationId;
}

Error libraryInTheWay(const QString& path)
{
    return {"file-is-library",
            LibraryFiles::tr("This file is a library, or part of one, and was left as it is. Choose another file."),
            QDir::toNativeSeparators(path)};
}

} // namespace

QString pathPastLinks(const QString& path)
{
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    for (int links = 0; file.isSymLink() && links < mostLinks; ++links)
        file.setFile(file.symLinkTarget());
    return file.absoluteFilePath();
}

QStringList journalsOf(const QString& databasePath)
{
    QStringList paths;
    for (const QString& ending : journalEndings)
        paths << pathPastLinks(databasePath) + ending;
    return paths;
}

QString backupFolderOf(const QString& libraryPath)
{
    return QFileInfo(libraryPath).absoluteFilePath() + ".backups";
}

Status refuseAnyJournal(const QString& path)
{
    const QString target = pathPastLinks(path);
    for (const QString& ending : journalEndings) {
        if (target.endsWith(ending, Qt::CaseInsensitive) && isLibrary(target.chopped(ending.size())))
            return libraryInTheWay(path);
    }
    return {};
}

Status refuseAnyLibrary(const QString& path)
{
    return isLibrary(path) || isLibrary(pathPastLinks(path)) ? libraryInTheWay(path) : refuseAnyJournal(path);
}

} // namespace everzone
