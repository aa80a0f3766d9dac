#include "core/exchange/packs/zip_writer.h"

#include "core/base/fill.h"

#include <QBuffer>
#include <QCoreApplication>

#include <zip.h>

#include <deque>
#include <memory>

namespace everzone {
namespace {

struct ZipWriting {
    Q_DECLARE_TR_FUNCTIONS(ZipWriting)
};

zip_int64_t tellSize(void* data, qint64 size)
{
    auto* stat = static_cast<zip_stat_t*>(data);
    zip_stat_init(stat);
    stat->size = size;
    stat->valid = ZIP_STAT_SIZE;
    return sizeof(zip_stat_t);
}

zip_int64_t tellError(void* data, zip_uint64_t length, int code)
{
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    return zip_error_to_data(&error, data, length);
}

/// libzip's view of the device: an empty archive to write over.
zip_int64_t serveDevice(void* device, void* data, zip_uint64_t length, zip_source_cmd_t command)
{
    auto& file = *static_cast<QIODevice*>(device);
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_WRITABLE;
    case ZIP_SOURCE_STAT:
        return tellSize(data, 0);
    case ZIP_SOURCE_ERROR:
        return tellError(data, length, ZIP_ER_WRITE);
    case ZIP_SOURCE_WRITE:
        return file.write(static_cast<const char*>(data), static_cast<qint64>(length));
    case ZIP_SOURCE_TELL_WRITE:
        return file.pos();
    case ZIP_SOURCE_SEEK_WRITE:
        return file.seek(zip_source_seek_compute_offset(file.pos(), file.size(), data, length, nullptr)) ? 0 : -1;
    default:
        return 0;
    }
}

struct EntrySource {
    const ZipEntry* entry;
    Status* status;
    std::unique_ptr<QBuffer> bytes;
};

/// libzip's view of an entry, whose bytes are held only while it is open.
zip_int64_t serveEntry(void* state, void* data, zip_uint64_t length, zip_source_cmd_t command)
{
    auto& source = *static_cast<EntrySource*>(state);
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_READABLE;
    case ZIP_SOURCE_STAT:
        return tellSize(data, source.entry->size);
    case ZIP_SOURCE_ERROR:
        return tellError(data, length, ZIP_ER_READ);
    case ZIP_SOURCE_OPEN: {
        const Result<QByteArray> loaded = source.entry->load();
        if (!loaded) {
            *source.status = loaded.error();
            return -1;
        }
        source.bytes = std::make_unique<QBuffer>();
        source.bytes->setData(*loaded);
        return source.bytes->open(QIODevice::ReadOnly) ? 0 : -1;
    }
    case ZIP_SOURCE_READ:
        return source.bytes->read(static_cast<char*>(data), static_cast<qint64>(length));
    case ZIP_SOURCE_CLOSE:
        source.bytes.reset();
        return 0;
    default:
        return 0;
    }
}

Error unwritable(const char* cause)
{
    return {"file-unwritable", fill(ZipWriting::tr("The file can't be saved (%1)."), QString::fromUtf8(cause))};
}

} // namespace

Status writeZip(QIODevice& file, const QList<ZipEntry>& entries)
{
    Status loading;
    std::deque<EntrySource> sources;
    zip_source_t* device = zip_source_function_create(serveDevice, &file, nullptr);
    zip_t* const opened = device ? zip_open_from_source(device, ZIP_CREATE | ZIP_TRUNCATE, nullptr) : nullptr;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(opened, zip_discard);
    if (!archive) {
        zip_source_free(device);
        return unwritable("libzip");
    }
    for (const ZipEntry& entry : entries) {
        sources.push_back({&entry, &loading, nullptr});
        zip_source_t* source = zip_source_function(opened, serveEntry, &sources.back());
        const zip_int64_t index = zip_file_add(opened, entry.name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            return unwritable(zip_strerror(opened));
        }
        zip_set_file_compression(opened, index, entry.isCompressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0);
    }
    if (zip_close(opened) != 0)
        return loading ? unwritable(zip_strerror(opened)) : loading;
    // Closing has freed it.
    std::ignore = archive.release();
    return {};
}

} // namespace everzone
