#include "core/exchange/tables/zip_archive.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/exchange/tables/workbook.h"

#include <QCoreApplication>
#include <QIODevice>
#include <QXmlStreamReader>

#include <zip.h>

namespace everzone {
namespace {

struct ZipReading {
    Q_DECLARE_TR_FUNCTIONS(ZipReading)
};

/// Some Windows programs write a part's path with backslashes.
QString keyOf(QString path)
{
    return path.replace(u'\\', u'/').toLower();
}

Error tooLarge()
{
    return {"file-too-large", fill(ZipReading::tr("Unpacked, this workbook has more than the %1 MB allowed."),
                                   limits::unpackedWorkbookBytes / limits::mebibyte)};
}

} // namespace

class ZipArchive::Part : public QIODevice {
public:
    Part(ZipArchive& archive, const QString& path)
        : m_archive(archive), m_file(zip_fopen_index(archive.m_zip, archive.indexOf(path), 0), zip_fclose)
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    const Status& status() const { return m_status; }

protected:
    qint64 readData(char* data, qint64 size) override
    {
        const qint64 count = m_file && m_status ? zip_fread(m_file.get(), data, size) : -1;
        if (count < 0) {
            m_status = m_status ? Status(damaged()) : m_status;
            return -1;
        }
        m_archive.m_unpacked += count;
        if (m_archive.m_progress)
            m_archive.m_progress->done = m_archive.m_unpacked;
        m_status = checkNotCancelled(m_archive.m_progress);
        // The size that a part declares may be a lie.
        if (m_archive.m_unpacked > limits::unpackedWorkbookBytes)
            m_status = tooLarge();
        return m_status ? count : -1;
    }

    qint64 writeData(const char*, qint64) override { return -1; }

private:
    ZipArchive& m_archive;
    std::unique_ptr<zip_file_t, decltype(&zip_fclose)> m_file;
    Status m_status;
};

Result<std::unique_ptr<ZipArchive>> ZipArchive::open(const QByteArray& bytes, Progress* progress)
{
    std::unique_ptr<ZipArchive> archive(new ZipArchive(bytes, progress));
    zip_source_t* source = zip_source_buffer_create(archive->m_bytes.constData(), archive->m_bytes.size(), 0, nullptr);
    archive->m_zip = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!archive->m_zip) {
        zip_source_free(source);
        return damaged();
    }
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive->m_zip, 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive->m_zip, index, 0, &entry) != 0)
            continue;
        archive->m_indexes.insert(keyOf(QString::fromUtf8(entry.name)), index);
        if (progress)
            progress->total += qint64(std::min<zip_uint64_t>(entry.size, limits::unpackedWorkbookBytes));
    }
    return archive;
}

ZipArchive::~ZipArchive()
{
    zip_discard(m_zip);
}

bool ZipArchive::holds(const QString& path) const
{
    return indexOf(path) >= 0;
}

qint64 ZipArchive::indexOf(const QString& path) const
{
    return m_indexes.value(keyOf(path), -1);
}

Status ZipArchive::readElements(const QString& path, const std::function<Status(QXmlStreamReader&)>& visit)
{
    if (zip_stat_t entry; zip_stat_index(m_zip, indexOf(path), 0, &entry) == 0 &&
                          entry.size > static_cast<zip_uint64_t>(limits::unpackedWorkbookBytes))
        return tooLarge();
    Part part(*this, path);
    QXmlStreamReader xml(&part);
    while (!xml.atEnd()) {
        // No spreadsheet writes a document type, and its entities could stand for any amount of text.
        if (xml.readNext() == QXmlStreamReader::DTD)
            return damaged();
        if (xml.isStartElement())
            RETURN_IF_ERROR(visit(xml));
    }
    RETURN_IF_ERROR(part.status());
    return xml.hasError() ? Status(damaged()) : Status();
}

Error ZipArchive::damaged()
{
    return {"damaged-workbook", ZipReading::tr("This is not a workbook, or it is damaged, or it has a password. Save "
                                               "it again as XLSX or ODS, with no password.")};
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

} // namespace everzone
