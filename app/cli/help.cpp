#include "app/cli/help.h"

#include "app/cli/command_line.h"
#include "core/base/fill.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct CliHelp {
    Q_DECLARE_TR_FUNCTIONS(CliHelp)
};

constexpr int lineWidth = 100;
constexpr int explanationColumn = 30;

/// The text, wrapped for a column that begins at `indent`.
QString wrapped(const QString& text, int indent = 0)
{
    QStringList lines;
    for (QString paragraph : text.split('\n')) {
        while (paragraph.size() > lineWidth - indent) {
            const qsizetype space = paragraph.lastIndexOf(' ', lineWidth - indent);
            if (space <= 0)
                break;
            lines << paragraph.left(space);
            paragraph.remove(0, space + 1);
        }
        lines << paragraph;
    }
    return lines.join('\n' + QString(indent, ' '));
}

QString entry(const QString& term, const QString& explanation)
{
    const QString lead = "  " + term + "  ";
    const QString start = lead.size() > explanationColumn ? "  " + term + '\n' + QString(explanationColumn, ' ')
                                                          : lead.leftJustified(explanationColumn);
    return start + wrapped(explanation, explanationColumn);
}

QString optionList(const QList<Option>& options)
{
    QStringList lines{CliHelp::tr("Options:")};
    for (const Option& option : options) {
        const QString shortForm = option.shortName.isEmpty() ? QString() : '-' + option.shortName + ", ";
        lines << entry((shortForm + "--" + option.name + ' ' + option.valueName).trimmed(), option.help);
    }
    return lines.join('\n');
}

} // namespace

QString usageOf(const Command& command)
{
    return fill(CliHelp::tr("Usage: everzone-cli %1 [options]"), (command.name + ' ' + command.arguments).trimmed());
}

QString helpFor(const Command& command)
{
    QStringList parts{usageOf(command), wrapped(command.summary), wrapped(command.details),
                      optionList(command.options + commonOptions())};
    parts.removeAll(QString());
    return parts.join("\n\n");
}

QString overviewOf(const QList<Command>& commands)
{
    QStringList list{CliHelp::tr("Commands:")};
    for (const Command& command : commands)
        list << entry((command.name + ' ' + command.arguments).trimmed(), command.summary);
    return QStringList{
        CliHelp::tr("Usage: everzone-cli COMMAND [options]"),
        wrapped(CliHelp::tr("The command line of Everzone Deck Builder. It works on the same library as the window.")),
        list.join('\n'),
        optionList(commonOptions()),
        wrapped(CliHelp::tr("DECK is a file, the name of a deck in the library, or a deck code. "
                            "“everzone-cli COMMAND --help” tells more about a command.")),
        wrapped(CliHelp::tr("Exit status: 0 done or legal, 1 a deck is illegal, 2 refused, and nothing was changed."))}
        .join("\n\n");
}

} // namespace everzone::cli
