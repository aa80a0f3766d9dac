#include "database/staged_copy.h"

#include "core/base/fill.h"
#include "database/schema.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QUuid>

#include <filesystem>

namespace everzone {
namespace {

struct StagedCopies {
    Q_DECLARE_TR_FUNCTIONS(StagedCopies)
};

const QString prefix = "everzone-partial-";

std::filesystem::path nativePath(const QString& path)
{
    return QFileInfo(path).filesystemAbsoluteFilePath();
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

} // namespace

StagedCopy::StagedCopy(QString destination)
    : m_destination(std::move(destination)),
      m_path(QFileInfo(m_destination).absoluteDir().filePath(prefix + QUuid::createUuid().toString(QUuid::Id128)))
{
}

StagedCopy::~StagedCopy()
{
    QFile::remove(m_path);
    QFile::remove(m_path + "-journal");
}

Status StagedCopy::fillFrom(Connection& source)
{
    RETURN_IF_ERROR(checkIntegrity(source));
    Status status = source.run("VACUUM INTO ?", {m_path});
    if (status)
        status = verifyAndSync(m_path);
    if (status || status.error().id == "library-locked")
        return status;
    return Error{status.error().id, status.error().message, QDir::toNativeSeparators(m_destination)};
}

Status StagedCopy::putInPlace()
{
    // Unlike QFile::rename, this replaces an existing file in one step.
    std::error_code fault;
    std::filesystem::rename(nativePath(m_path), nativePath(m_destination), fault);
    if (!fault)
        return {};
    return Error{
        "file-unwritable",
        fill(StagedCopies::tr("The file can't be saved (%1)."), QString::fromLocal8Bit(fault.message().c_str())),
        QDir::toNativeSeparators(m_destination)};
}

void StagedCopy::removeLeftovers(const QDir& folder)
{
    for (const QFileInfo& file : folder.entryInfoList({prefix + '*'}, QDir::Files)) {
        if (file.lastModified() < QDateTime::currentDateTime().addDays(-1))
            QFile::remove(file.filePath());
    }
}

} // namespace everzone
