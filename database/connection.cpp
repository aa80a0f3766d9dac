#include "database/connection.h"

#include "database/errors.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QThread>

#include <atomic>
#include <unordered_map>

namespace everzone {
namespace {

constexpr int cannotOpenCode = 14;
constexpr int lockWaitMilliseconds = 5000;

/// A statement that runs very often may use these in place of "?": Qt binds by name several times faster.
const QStringList numberedPlaceholders = [] {
    QStringList names;
    for (int number = 0; number < 32; ++number)
        names << ":p" + QString::number(number);
    return names;
}();

} // namespace

QString Row::text(int column) const
{
    return m_query.value(column).toString();
}

int Row::number(int column) const
{
    return m_query.value(column).toInt();
}

qint64 Row::id(int column) const
{
    return m_query.value(column).toLongLong();
}

QByteArray Row::bytes(int column) const
{
    return m_query.value(column).toByteArray();
}

bool Row::isNull(int column) const
{
    return m_query.isNull(column);
}

struct Connection::Private {
    QString path;
    QSqlDatabase database;
    std::unordered_map<QString, std::unique_ptr<QSqlQuery>> statements;
    bool inTransaction = false;
    int lockWait = lockWaitMilliseconds;

    Error errorOf(const QSqlQuery& query) const
    {
        return databaseError(query.lastError().nativeErrorCode().toInt(), query.lastError().databaseText(), path);
    }

    Result<QSqlQuery*> prepared(const QString& sql)
    {
        if (const auto found = statements.find(sql); found != statements.end())
            return found->second.get();
        auto query = std::make_unique<QSqlQuery>(database);
        query->setForwardOnly(true);
        if (!query->prepare(sql))
            return errorOf(*query);
        return statements.emplace(sql, std::move(query)).first->second.get();
    }
};

Connection::Connection() : m_private(std::make_unique<Private>()) {}

Connection::~Connection()
{
    const QString name = m_private->database.connectionName();
    m_private->statements.clear();
    m_private.reset();
    QSqlDatabase::removeDatabase(name);
}

Result<std::unique_ptr<Connection>> Connection::open(const QString& path, Mode mode)
{
    static std::atomic<int> count = 0;
    std::unique_ptr<Connection> connection(new Connection);
    Private& state = *connection->m_private;
    // Absolute, so that SQLite never takes a name such as ":memory:" for an instruction.
    state.path = QFileInfo(path).absoluteFilePath();
    state.database = QSqlDatabase::addDatabase("QSQLITE", "everzone-" + QString::number(++count));
    state.database.setDatabaseName(state.path);
    state.database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=" + QString::number(lockWaitMilliseconds) +
                                     (mode == Mode::ReadOnly ? ";QSQLITE_OPEN_READONLY" : ""));
    if (!state.database.open())
        return databaseError(state.database.isValid() ? cannotOpenCode : 0, state.database.lastError().text(), path);
    RETURN_IF_ERROR(connection->run("PRAGMA foreign_keys = ON"));
    return connection;
}

Status Connection::run(const QString& sql, const QVariantList& values)
{
    return forEachRow(sql, values, [](const Row&) {});
}

Status Connection::forEachRow(const QString& sql, const QVariantList& values,
                              const std::function<void(const Row&)>& visit)
{
    // Some pragmas take effect when they are prepared, not when they run.
    if (sql.startsWith(u"PRAGMA"))
        m_private->statements.erase(sql);
    const auto statement = m_private->prepared(sql);
    RETURN_IF_ERROR(statement);
    QSqlQuery& query = **statement;
    const bool isNumbered = sql.contains(numberedPlaceholders.first());
    for (int index = 0; index < values.size(); ++index) {
        const QVariant& value = values[index];
        const bool isNullText = value.typeId() == QMetaType::QString && value.toString().isNull();
        const QVariant bound = isNullText ? QVariant(QStringLiteral("")) : value;
        if (isNumbered)
            query.bindValue(numberedPlaceholders.at(index), bound);
        else
            query.bindValue(index, bound);
    }
    if (query.exec()) {
        for (const Row row(query); query.next();)
            visit(row);
    }
    Status status = query.lastError().isValid() ? Status(m_private->errorOf(query)) : Status();
    query.finish();
    return status;
}

Result<QVariant> Connection::value(const QString& sql, const QVariantList& values)
{
    std::optional<QVariant> first;
    RETURN_IF_ERROR(forEachRow(sql, values, [&](const Row& row) {
        if (!first)
            first = row.isNull(0) ? QVariant() : row.m_query.value(0);
    }));
    return first.value_or(QVariant());
}

Status Connection::write(const std::function<Status()>& work)
{
    // Taking the write lock first makes a second writer wait; upgrading a read lock would make it fail at once.
    return transaction("BEGIN IMMEDIATE", work);
}

Status Connection::read(const std::function<Status()>& work)
{
    return transaction("BEGIN", work);
}

Status Connection::transaction(const QString& begin, const std::function<Status()>& work)
{
    if (m_private->inTransaction)
        return work();
    RETURN_IF_ERROR(run(begin));
    m_private->inTransaction = true;
    Status status = work();
    m_private->inTransaction = false;
    if (status)
        status = run("COMMIT");
    // After some errors SQLite has rolled back by itself, and then this fails harmlessly.
    if (!status)
        std::ignore = run("ROLLBACK");
    return status;
}

Result<QVariant> Connection::valueWithoutWaiting(const QString& sql)
{
    Result<QVariant> result = QVariant();
    RETURN_IF_ERROR(withoutWaiting([&] {
        result = value(sql);
        return Status();
    }));
    return result;
}

Status Connection::withoutWaiting(const std::function<Status()>& work)
{
    const int usualWait = m_private->lockWait;
    setLockWait(0);
    Status status = work();
    setLockWait(usualWait);
    return status;
}

void Connection::setLockWait(int milliseconds)
{
    m_private->lockWait = milliseconds;
    // This touches no file, so it can't fail.
    std::ignore = run("PRAGMA busy_timeout = " + QString::number(milliseconds));
}

const QString& Connection::path() const
{
    return m_private->path;
}

Status waitUntilUnlocked(const QString& path, const Progress& progress)
{
    constexpr int tryMilliseconds = 100;
    if (!QFileInfo::exists(path))
        return {};
    const auto connection = Connection::open(path, Connection::Mode::ReadWrite);
    RETURN_IF_ERROR(connection);
    // Waiting inside SQLite would keep new readers out meanwhile, the window among them.
    (*connection)->setLockWait(0);
    for (; !progress.cancelled; QThread::msleep(tryMilliseconds)) {
        const Status begun = (*connection)->run("BEGIN EXCLUSIVE");
        if (begun || !isLockedError(begun.error()))
            return begun ? (*connection)->run("ROLLBACK") : begun;
    }
    return cancelledError();
}

QVariant nullIfEmpty(const QString& text)
{
    return text.isEmpty() ? QVariant() : QVariant(text);
}

} // namespace everzone
