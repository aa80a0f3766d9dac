#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QByteArray>
#include <QHash>

#include <functional>
#include <memory>

class QXmlStreamReader;
struct zip;

namespace everzone {

/// The zip file that an XLSX or ODS workbook is. Its parts are unpacked as they are read, never to disk, and together
/// up to limits::unpackedWorkbookBytes.
class ZipArchive {
public:
    static Result<std::unique_ptr<ZipArchive>> open(const QByteArray& bytes, Progress* progress);
    ~ZipArchive();
    Q_DISABLE_COPY_MOVE(ZipArchive)

    bool holds(const QString& path) const;

    /// Calls `visit` at the start of each element that an earlier call has not read past.
    Status readElements(const QString& path, const std::function<Status(QXmlStreamReader&)>& visit);

    static Error damaged();

private:
    class Part;
    ZipArchive(QByteArray bytes, Progress* progress) : m_bytes(std::move(bytes)), m_progress(progress) {}

    /// -1 if there is no such part.
    qint64 indexOf(const QString& path) const;

    QByteArray m_bytes;
    Progress* m_progress;
    zip* m_zip = nullptr;
    qint64 m_unpacked = 0;
    QHash<QString, qint64> m_indexes;
};

/// An attribute of the current element, whatever its namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);

} // namespace everzone
