#include "app/cli/context.h"

#include "core/base/fill.h"
#include "core/base/json.h"
#include "core/base/startup.h"
#include "database/backups.h"
#include "database/errors.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QIODevice>

#include <algorithm>

namespace everzone::cli {
namespace {

struct CliContext {
    Q_DECLARE_TR_FUNCTIONS(CliContext)
};

QByteArray terminalLine(QString text)
{
    std::ranges::replace_if(
        text, [](QChar character) { return character.category() == QChar::Other_Control && character != u'\n'; }, u' ');
    return text.toUtf8() + '\n';
}

} // namespace

Context::Context(Request request, QIODevice& output, QIODevice& messages)
    : m_request(std::move(request)), m_output(output), m_messages(messages)
{
}

bool Context::has(const QString& option) const
{
    return !values(option).isEmpty();
}

QString Context::value(const QString& option) const
{
    const QStringList all = values(option);
    return all.isEmpty() ? QString() : all.last();
}

QStringList Context::values(const QString& option) const
{
    QStringList found;
    for (const auto& [name, value] : m_request.options) {
        if (name == option)
            found << value;
    }
    return found;
}

Result<qint64> Context::number(const QString& option, qint64 fallback, qint64 lowest, qint64 highest) const
{
    if (!has(option))
        return fallback;
    bool isNumber = false;
    const qint64 number = value(option).toLongLong(&isNumber);
    if (!isNumber || number < lowest || number > highest)
        return Error{"bad-option",
                     fill(CliContext::tr("“%1” is not a whole number from %2 to %3."), value(option), lowest, highest),
                     "--" + option};
    return number;
}

QString Context::libraryPath() const
{
    return has("library") ? value("library") : preferredLibraryPath();
}

Result<Library*> Context::library()
{
    if (m_library)
        return m_library.get();
    auto opened = Library::open(libraryPath(), Library::Contents::StarterAndExpansion);
    RETURN_IF_ERROR(opened);
    if (QFileInfo(libraryPath()).isWritable()) {
        const Status backup = backUpDaily((*opened)->connection());
        if (!backup && isBadLibraryFile(backup.error()))
            return backup.error();
        if (!backup)
            tell(fill(CliContext::tr("Today's automatic backup failed. %1"), backup.error().text()));
    }
    m_library = *std::move(opened);
    return m_library.get();
}

Result<Catalogue> Context::catalogue()
{
    if (!m_catalogue) {
        const auto opened = library();
        RETURN_IF_ERROR(opened);
        const auto loaded = (*opened)->catalogue();
        RETURN_IF_ERROR(loaded);
        m_catalogue = *loaded;
    }
    return *m_catalogue;
}

void Context::print(const QString& line)
{
    m_output.write(terminalLine(line));
}

void Context::printTable(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2).replace('\n', ' ');
        while (line.endsWith(' '))
            line.chop(1);
        print(line);
    }
}

void Context::printJson(const QJsonValue& value)
{
    m_output.write(jsonBytes(value));
}

void Context::printBytes(const QByteArray& bytes)
{
    m_output.write(bytes);
}

void Context::tell(const QString& message)
{
    m_messages.write(terminalLine(message));
}

} // namespace everzone::cli
