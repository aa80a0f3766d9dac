#include "core/base/files.h"

#include "core/base/fill.h"
#include "core/base/library_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

namespace everzone {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

Error fileError(const QString& id, const QString& message, const QString& path)
{
    return {id, message, QDir::toNativeSeparators(path)};
}

Error tooLarge(const QString& path, qint64 maxBytes)
{
    return fileError("file-too-large",
                     fill(Files::tr("The file is larger than the limit of %1 MB."), maxBytes / limits::mebibyte), path);
}

Error outOfSpace(const QString& path)
{
    return fileError("disk-full", Files::tr("The file can't be saved: the disk is full."), path);
}

} // namespace

Result<QByteArray> readFile(const QString& path, qint64 maxBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        return fileError("file-not-found", Files::tr("There is no such file."), path);
    if (info.isDir())
        return fileError("file-is-folder", Files::tr("This is a folder, not a file."), path);
    if (info.size() > maxBytes)
        return tooLarge(path, maxBytes);

    QFile file(path);
    QByteArray contents;
    if (file.open(QIODevice::ReadOnly)) {
        // A pipe or a device has no size to go by, so the limit is also checked while reading.
        contents.reserve(info.size());
        for (QByteArray piece; !(piece = file.read(limits::mebibyte)).isEmpty();) {
            contents += piece;
            if (contents.size() > maxBytes)
                return tooLarge(path, maxBytes);
        }
    }
    if (file.error() != QFile::NoError)
        return fileError("file-unreadable", fill(Files::tr("The file can't be read (%1)."), file.errorString()), path);
    return contents;
}

Status writeFile(const QString& path, const QByteArray& contents)
{
    return writeFileWith(
        path, [&](QIODevice& file) { return file.write(contents) == contents.size() ? Status() : outOfSpace(path); });
}

Status writeFileWith(const QString& path, const std::function<Status(QIODevice&)>& write)
{
    const QFileInfo info(path);
    if (info.isDir())
        return fileError("file-is-folder", Files::tr("This is a folder, not a file."), path);
    if (!info.dir().exists())
        return fileError("folder-not-found", Files::tr("The file can't be saved: its folder doesn't exist."), path);
    RETURN_IF_ERROR(refuseAnyLibrary(path));
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        Status written = write(file);
        if (!written && file.error() == QFile::NoError)
            return written;
        if (written && file.commit())
            return {};
    }
    // Qt reports no error for a write that only stops short.
    if (file.error() == QFile::NoError || file.error() == QFile::ResourceError)
        return outOfSpace(path);
    if (file.error() == QFile::RenameError && QFileInfo::exists(path))
        return fileInUseError(path);
    return fileError("file-unwritable", fill(Files::tr("The file can't be saved (%1)."), file.errorString()), path);
}

Error fileInUseError(const QString& path)
{
    return fileError("file-in-use",
                     Files::tr("The file can't be replaced, and was left as it is. If it is open in another program, "
                               "such as Excel, close it there and try again."),
                     path);
}

Error outOfMemoryError()
{
    return {"out-of-memory",
            Files::tr("There is not enough memory for this. Split the file, or close other programs.")};
}

QString safeFileName(const QString& text)
{
    static const QRegularExpression forbidden(R"([\x00-\x1f\x7f/\\:*?"<>|])");
    static const QRegularExpression dotsAtTheEnds(R"(^[. ]+|[. ]+$)");
    static const QRegularExpression windowsDevice(R"(^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$))",
                                                  QRegularExpression::CaseInsensitiveOption);
    constexpr int maxBytes = 200;

    QString name = QString(text).replace(forbidden, " ").simplified().left(maxBytes);
    while (name.toUtf8().size() > maxBytes || (!name.isEmpty() && name.back().isHighSurrogate()))
        name.chop(1);
    name.remove(dotsAtTheEnds);
    return name.isEmpty() || name.contains(windowsDevice) ? '_' + name : name;
}

} // namespace everzone
