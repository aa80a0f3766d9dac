#pragma once

#include "core/base/result.h"

#include <QHash>

#include <functional>
#include <mutex>

namespace everzone {

/// The picture files that a card list names, from its folder. Each is read once, however often the import is planned;
/// safe on several threads.
class ListPictures {
public:
    struct Picture {
        QString key;
        QByteArray bytes;
    };

    /// `read` makes of a file what the library stores, and `keyOf` names that.
    ListPictures(const QString& listPath, std::function<Result<QByteArray>(const QString& path)> read,
                 std::function<QString(const QByteArray&)> keyOf);

    /// Letter case and the kind of slash don't matter. A path that leaves the folder is refused.
    Result<Picture> picture(const QString& typedPath);

private:
    Result<QString> locate(const QString& typedPath) const;

    QString m_folder;
    std::function<Result<QByteArray>(const QString&)> m_read;
    std::function<QString(const QByteArray&)> m_keyOf;
    std::mutex m_mutex;
    QHash<QString, Picture> m_byPath;
};

} // namespace everzone
