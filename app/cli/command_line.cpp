#include "app/cli/command_line.h"

#include "core/base/fill.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone::cli {
namespace {

struct CliOptions {
    Q_DECLARE_TR_FUNCTIONS(CliOptions)
};

const Option* optionCalled(const QString& word, const QList<Option>& options)
{
    const auto found = std::ranges::find_if(options, [&](const Option& option) {
        return word == "--" + option.name || (!option.shortName.isEmpty() && word == '-' + option.shortName);
    });
    return found == options.end() ? nullptr : &*found;
}

} // namespace

QList<Option> commonOptions()
{
    return {{"library", "FILE", CliOptions::tr("The library to work on. Default: the one that the window opens.")},
            {"lang", "it|en", CliOptions::tr("The language. Default: the saved choice, else the system's.")},
            {"json", {}, CliOptions::tr("Print the result as one JSON value, with the same keys in every language.")},
            {"help", {}, CliOptions::tr("Show this help."), "h"},
            {"version", {}, CliOptions::tr("Show the version.")}};
}

CommandLine parseCommandLine(const QStringList& words, const QList<Option>& options)
{
    CommandLine line;
    const auto complain = [&](const QString& message, const QString& option) {
        if (!line.fault)
            line.fault = Error{"bad-option", message, option};
    };
    for (qsizetype at = 0; at < words.size(); ++at) {
        const QString& word = words[at];
        if (word == "--") {
            line.request.arguments << words.mid(at + 1);
            break;
        }
        const bool isLong = word.startsWith("--");
        const bool holdsValue = isLong && word.contains('=');
        const QString name = holdsValue ? word.section('=', 0, 0) : word;
        const Option* option = optionCalled(name, options);
        if (!option && isLong) {
            complain(CliOptions::tr("This command has no such option. See --help."), name);
        } else if (!option) {
            line.request.arguments << word;
        } else if (option->valueName.isEmpty()) {
            if (holdsValue)
                complain(CliOptions::tr("This option takes no value."), name);
            line.request.options.append({option->name, {}});
        } else {
            const bool valueFollows = !holdsValue && !optionCalled(words.value(at + 1), options);
            const QString value = valueFollows ? words.value(++at) : word.section('=', 1);
            if (value.isEmpty())
                complain(fill(CliOptions::tr("This option needs a value: %1."), option->valueName), name);
            line.request.options.append({option->name, value});
        }
    }
    return line;
}

} // namespace everzone::cli
