#include "database/picture_store.h"

#include <QDateTime>

namespace everzone {

Result<QByteArray> loadPicture(Connection& connection, const QString& key)
{
    const auto image = connection.value("SELECT image FROM pictures WHERE hash = ?", {key});
    RETURN_IF_ERROR(image);
    return image->toByteArray();
}

Status writePictures(Connection& connection, const QMap<QString, QByteArray>& pictures)
{
    for (auto picture = pictures.begin(); picture != pictures.end(); ++picture)
        RETURN_IF_ERROR(connection.run(
            "INSERT INTO pictures (hash, image) VALUES (?, ?) ON CONFLICT (hash) DO UPDATE SET unused_since = NULL",
            {picture.key(), picture.value()}));
    return {};
}

Status dropUnusedPictures(Connection& connection, const QDateTime& now)
{
    const QString isUsed = "EXISTS (SELECT 1 FROM cards WHERE picture = hash)";
    return connection.write([&]() -> Status {
        RETURN_IF_ERROR(
            connection.run("UPDATE pictures SET unused_since = NULL WHERE unused_since NOTNULL AND " + isUsed));
        RETURN_IF_ERROR(
            connection.run("UPDATE pictures SET unused_since = ? WHERE unused_since ISNULL AND NOT " + isUsed,
                           {now.toMSecsSinceEpoch()}));
        return connection.run("DELETE FROM pictures WHERE unused_since < ?", {now.addMonths(-1).toMSecsSinceEpoch()});
    });
}

} // namespace everzone
