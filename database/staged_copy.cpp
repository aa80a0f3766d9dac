#include "database/staged_copy.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/library_files.h"
#include "database/errors.h"
#include "database/schema.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QThread>
#include <QUuid>

#include <filesystem>

namespace everzone {
namespace {

struct StagedCopies {
    Q_DECLARE_TR_FUNCTIONS(StagedCopies)
};

const QString prefix = "everzone-partial-";
const QString lockEnding = ".lock";

std::filesystem::path nativePath(const QString& path)
{
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

/// Unlike QFile::rename, this replaces an existing file in one step. Windows refuses while either file is open, as a
/// new one is for a moment in a virus scanner, so it is tried for a second.
std::error_code replaceFile(const QString& from, const QString& to)
{
    constexpr int mostTries = 10;
    constexpr int pauseMilliseconds = 100;
    std::error_code fault;
    for (int tries = 1;; ++tries) {
        std::filesystem::rename(nativePath(from), nativePath(to), fault);
        if (!fault || tries == mostTries)
            return fault;
        QThread::msleep(pauseMilliseconds);
    }
}

Status verifyAndSync(const QString& path)
{
    const auto copy = Connection::open(path, Connection::Mode::ReadWrite);
    RETURN_IF_ERROR(copy);
    RETURN_IF_ERROR(checkIntegrity(**copy));
    // VACUUM INTO leaves the file in the system's cache; any commit forces all of it to the disk.
    const auto version = schemaVersionOf(**copy);
    RETURN_IF_ERROR(version);
    return (*copy)->run("PRAGMA user_version = " + QString::number(*version));
}

Status clearJournals(const QString& path)
{
    // Reading the old file rolls it back, so that it is whole should this go no further.
    if (QFileInfo(path).isFile() && QFileInfo::exists(journalsOf(path).first())) {
        if (const auto version = schemaVersionOf(path); !version && isLockedError(version.error()))
            return version.error();
    }
    for (const QString& journal : journalsOf(path)) {
        if (QFile file(journal); file.exists() && !file.remove())
            return Error{"file-unwritable", fill(StagedCopies::tr("The file can't be saved (%1)."), file.errorString()),
                         QDir::toNativeSeparators(journal)};
    }
    return {};
}

/// Its program's lock tells; with none, only its age does.
bool isAbandoned(const QString& copyPath, const QDateTime& modified)
{
    if (!QFileInfo::exists(copyPath + lockEnding))
        return modified < QDateTime::currentDateTime().addSecs(-3600);
    QLockFile lock(copyPath + lockEnding);
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

StagedCopy::StagedCopy(const QString& destination)
    : m_destination(pathPastLinks(destination)),
      m_path(QFileInfo(m_destination).dir().filePath(prefix + QUuid::createUuid().toString(QUuid::Id128))),
      m_inUse(m_path + lockEnding)
{
    removeLeftovers(QFileInfo(m_destination).dir());
    // A folder that takes no lock takes no copy either, and fillFrom() says so.
    std::ignore = m_inUse.tryLock();
}

StagedCopy::~StagedCopy()
{
    QFile::remove(m_path);
    QFile::remove(m_path + "-journal");
}

Status StagedCopy::fillFrom(Connection& source)
{
    RETURN_IF_ERROR(checkIntegrity(source));
    // On Windows a file is as private as its folder, and one tied to its owner would not open on another computer.
#ifndef Q_OS_WIN
    if (QFile empty(m_path); empty.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner)) {
        QFile::Permissions allowed = QFile::permissions(source.path());
        if (QFileInfo::exists(m_destination))
            allowed &= QFile::permissions(m_destination);
        empty.setPermissions(allowed | QFile::ReadOwner | QFile::WriteOwner);
    }
#endif
    Status status = source.run("VACUUM INTO ?", {m_path});
    if (status)
        status = verifyAndSync(m_path);
    if (status || isLockedError(status.error()))
        return status;
    return Error{status.error().id, status.error().message, QDir::toNativeSeparators(m_destination)};
}

Status StagedCopy::putInPlace()
{
    RETURN_IF_ERROR(clearJournals(m_destination));
    const std::error_code fault = replaceFile(m_path, m_destination);
    if (!fault)
        return {};
    if (QFileInfo(m_destination).isFile())
        return fileInUseError(m_destination);
    return Error{
        "file-unwritable",
        fill(StagedCopies::tr("The file can't be saved (%1)."), QString::fromLocal8Bit(fault.message().c_str())),
        QDir::toNativeSeparators(m_destination)};
}

void StagedCopy::removeLeftovers(const QDir& folder)
{
    for (const QFileInfo& file : folder.entryInfoList({prefix + '*'}, QDir::Files)) {
        const QString copyPath = folder.filePath(file.baseName().remove("-journal"));
        if (file.exists() && isAbandoned(copyPath, file.lastModified())) {
            for (const QString& path : {copyPath, copyPath + "-journal", file.filePath()})
                QFile::remove(path);
        }
    }
}

} // namespace everzone
