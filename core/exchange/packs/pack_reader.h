#pragma once

#include "core/base/progress.h"
#include "core/exchange/packs/pack.h"

#include <QHash>

#include <functional>
#include <memory>

struct zip;

namespace everzone {

/// An open pack file. Its pictures stay in the file until they are asked for, one at a time, and the name of an entry
/// is only ever looked up, never made into a path. For one thread at a time.
class PackReader {
public:
    /// Refuses bytes that are no fit picture, or gives the library's key for them.
    using PictureCheck = std::function<Result<QString>(const QByteArray&)>;

    /// Reads and checks all of it. Errors have the path as their place; cancelling gives the id "cancelled".
    static Result<std::unique_ptr<PackReader>> open(const QString& path, const PictureCheck& keyOf, Progress& progress);
    /// For a pack that is in no file, and so has no pictures.
    explicit PackReader(Pack pack) : m_pack(std::move(pack)) {}
    ~PackReader();
    Q_DISABLE_COPY_MOVE(PackReader)

    const Pack& pack() const { return m_pack; }
    bool hasPicture(const QString& key) const { return m_pictures.contains(key); }
    Result<QByteArray> picture(const QString& key);

private:
    explicit PackReader(QString path) : m_path(std::move(path)) {}
    Status openArchive();
    Status readContents(const PictureCheck& keyOf, Progress& progress);
    Result<QByteArray> readEntry(const QString& name, qint64 maxBytes);

    QString m_path;
    zip* m_zip = nullptr;
    QHash<QString, qint64> m_entries;
    QString m_folder; ///< That of pack.json: zipping a folder puts everything into one.
    Pack m_pack;
    QHash<QString, QString> m_pictures; ///< Entries by key.
};

} // namespace everzone
