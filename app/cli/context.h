#pragma once

#include "app/cli/command.h"
#include "core/cards/catalogue.h"
#include "database/library.h"

#include <QJsonValue>

class QIODevice;

namespace everzone::cli {

/// The words of one command line, sorted out.
struct Request {
    QStringList arguments;
    QList<std::pair<QString, QString>> options; ///< By long name, in the order given.
};

/// What a running command reads and writes.
class Context {
public:
    Context(Request request, QIODevice& output, QIODevice& messages);

    const QStringList& arguments() const { return m_request.arguments; }
    bool has(const QString& option) const;
    /// The last value given, or an empty text.
    QString value(const QString& option) const;
    QStringList values(const QString& option) const;
    /// A whole number within the bounds, or `fallback` if the option is not given.
    Result<qint64> number(const QString& option, qint64 fallback, qint64 lowest, qint64 highest) const;
    bool wantsJson() const { return has("json"); }

    QString libraryPath() const;
    /// Opens the library on the first call, and creates it if it doesn't exist.
    Result<Library*> library();
    Result<Catalogue> catalogue();

    /// One line on standard output. Control characters in users' text are made harmless to a terminal.
    void print(const QString& line);
    /// Rows with their columns lined up.
    void printTable(const QList<QStringList>& rows);
    void printJson(const QJsonValue& value);
    void printBytes(const QByteArray& bytes);
    /// One line on standard error.
    void tell(const QString& message);

private:
    Request m_request;
    QIODevice& m_output;
    QIODevice& m_messages;
    std::unique_ptr<Library> m_library;
    std::optional<Catalogue> m_catalogue;
};

} // namespace everzone::cli
