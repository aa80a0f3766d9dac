#include "core/exchange/packs/pack_reader.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/json.h"
#include "core/base/json_node.h"
#include "core/exchange/packs/pack_json.h"

#include <QCoreApplication>
#include <QDir>

#include <zip.h>

namespace everzone {
namespace {

struct PackReading {
    Q_DECLARE_TR_FUNCTIONS(PackReading)
};

const QString contentsName = "pack.json";

Error damaged()
{
    return {"pack-damaged", PackReading::tr("The pack is damaged or incomplete, or is not a pack. Ask for it again, "
                                            "or download it again.")};
}

Error tooLarge(qint64 maxBytes)
{
    return {"file-too-large",
            fill(PackReading::tr("Unpacked, this is larger than the limit of %1 MB."), maxBytes / limits::mebibyte)};
}

/// Windows zips with backslashes, and macOS with decomposed accents.
QString entryKey(QString name)
{
    return QDir::cleanPath(name.replace(u'\\', u'/')).normalized(QString::NormalizationForm_C);
}

} // namespace

Result<std::unique_ptr<PackReader>> PackReader::open(const QString& path, const PictureCheck& keyOf, Progress& progress)
{
    // This words a missing or unreadable file as every other reader does.
    if (const auto start = readFile(path, 0); !start && start.error().id != "file-too-large")
        return start.error();
    std::unique_ptr<PackReader> reader(new PackReader(QDir::toNativeSeparators(path)));
    Status status = reader->openArchive();
    if (status)
        status = reader->readContents(keyOf, progress);
    if (progress.cancelled)
        return Error{"cancelled"};
    if (!status)
        return status.error().within(reader->m_path);
    return reader;
}

PackReader::~PackReader()
{
    zip_discard(m_zip);
}

Result<QByteArray> PackReader::picture(const QString& key)
{
    auto bytes = readEntry(m_pictures.value(key), limits::packPictureBytes);
    return bytes ? bytes : bytes.error().within(m_path);
}

Status PackReader::openArchive()
{
    if (QFileInfo(m_path).size() > limits::packBytes)
        return tooLarge(limits::packBytes);
    m_zip = zip_open(m_path.toUtf8().constData(), ZIP_RDONLY, nullptr);
    if (!m_zip)
        return damaged();
    qint64 unpacked = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip, 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(m_zip, index, 0, &entry) != 0)
            return damaged();
        if (entry.encryption_method != ZIP_EM_NONE)
            return Error{"pack-damaged", PackReading::tr("The pack has a password. Ask for one without.")};
        unpacked += static_cast<qint64>(std::min<zip_uint64_t>(entry.size, limits::packBytes + 1));
        if (unpacked > limits::packBytes)
            return tooLarge(limits::packBytes);
        const QString name = entryKey(QString::fromUtf8(entry.name));
        m_entries.insert(name, index);
        if (name.section(u'/', 1) == contentsName)
            m_folder = name.chopped(contentsName.size());
    }
    if (m_entries.contains(contentsName))
        m_folder.clear();
    else if (m_folder.isEmpty())
        return Error{"pack-damaged", PackReading::tr("This zip file is not a pack: it has no pack.json.")};
    return {};
}

Status PackReader::readContents(const PictureCheck& keyOf, Progress& progress)
{
    const auto bytes = readEntry(contentsName, limits::packJsonBytes);
    RETURN_IF_ERROR(bytes);
    const auto json = parseJson(*bytes);
    if (const Status read = json ? assign(m_pack, packFromJson(*json)) : json.error(); !read)
        return read.error().id == "pack-newer" ? read.error() : read.error().within(contentsName);

    progress.total = m_pack.cards.size();
    QHash<QString, QString> keysByEntry{{QString(), QString()}};
    for (Card& card : m_pack.cards) {
        if (progress.cancelled)
            break;
        const QString entry = card.picture.isEmpty() ? QString() : entryKey(card.picture);
        if (!keysByEntry.contains(entry)) {
            const auto image = readEntry(entry, limits::packPictureBytes);
            const auto key = image ? keyOf(*image) : image.error();
            if (!key)
                return (image ? key.error().within(entry) : key.error()).within(card.code);
            keysByEntry.insert(entry, *key);
            m_pictures.insert(*key, entry);
        }
        card.picture = keysByEntry.value(entry);
        ++progress.done;
    }
    return {};
}

Result<QByteArray> PackReader::readEntry(const QString& name, qint64 maxBytes)
{
    const qint64 index = m_entries.value(m_folder + name, -1);
    zip_stat_t entry;
    if (index < 0 || zip_stat_index(m_zip, index, 0, &entry) != 0)
        return Error{"pack-damaged", PackReading::tr("The pack lacks this file."), name};
    if (entry.size > static_cast<zip_uint64_t>(maxBytes))
        return tooLarge(maxBytes).within(name);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_zip, index, 0), zip_fclose);
    QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
    // Reading on past the end checks the checksum, and that the declared size is true.
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), entry.size) != bytes.size() ||
        zip_fread(file.get(), &beyond, 1) != 0)
        return damaged().within(name);
    return bytes;
}

} // namespace everzone
