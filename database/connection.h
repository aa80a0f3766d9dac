#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QVariantList>

#include <functional>
#include <memory>

class QSqlQuery;

namespace everzone {

/// One row of a result, valid during the call that receives it.
class Row {
public:
    explicit Row(const QSqlQuery& query) : m_query(query) {}

    QString text(int column) const;
    int number(int column) const;
    qint64 id(int column) const;
    QByteArray bytes(int column) const;
    bool isNull(int column) const;

private:
    friend class Connection;
    const QSqlQuery& m_query;
};

/// One SQLite connection, for the thread that opened it. Statements are prepared once and always run to their end.
/// A null QString binds as the empty text; bind QVariant() or nullIfEmpty() for NULL.
class Connection {
public:
    enum class Mode { ReadOnly, ReadWrite };

    static Result<std::unique_ptr<Connection>> open(const QString& path, Mode mode);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    Status run(const QString& sql, const QVariantList& values = {});
    Status forEachRow(const QString& sql, const QVariantList& values, const std::function<void(const Row&)>& visit);

    /// The first column of the first row; a null QVariant if there is none.
    Result<QVariant> value(const QString& sql, const QVariantList& values = {});

    /// Fails at once while another program holds the lock.
    Result<QVariant> valueWithoutWaiting(const QString& sql);
    Status withoutWaiting(const std::function<Status()>& work);
    /// How long a statement waits for another connection's lock before it fails. At first, 5 seconds.
    void setLockWait(int milliseconds);

    /// Runs the work in one transaction, which is rolled back if the work or the commit fails. Calls may nest.
    Status write(const std::function<Status()>& work);

    /// Runs several reads against one state of the file.
    Status read(const std::function<Status()>& work);

    const QString& path() const;

private:
    struct Private;
    Connection();
    Status transaction(const QString& begin, const std::function<Status()>& work);

    std::unique_ptr<Private> m_private;
};

/// Returns once no other connection is reading or writing the file, or with cancelledError().
Status waitUntilUnlocked(const QString& path, const Progress& progress);

QVariant nullIfEmpty(const QString& text);

} // namespace everzone
