#include "app/cli/program.h"

#include "app/cli/command_line.h"
#include "app/cli/commands.h"
#include "app/cli/help.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/startup.h"
#include "database/errors.h"
#include "database/restore.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>

namespace everzone::cli {
namespace {

struct CliProgram {
    Q_DECLARE_TR_FUNCTIONS(CliProgram)
};

constexpr int refusedStatus = 2;

int refuse(Context& context, const Error& error)
{
    context.tell(error.text());
    if (isBadLibraryFile(error) && pathPastLinks(error.place) == pathPastLinks(context.libraryPath())) {
        const auto backup = latestGoodBackup(context.libraryPath());
        if (backup && !QFileInfo::exists(context.libraryPath()))
            context.tell(fill(CliProgram::tr("The latest good backup is %1. “everzone-cli restore FILE” brings it "
                                             "back; “everzone-cli init” begins a new library."),
                              QDir::toNativeSeparators(backup->path)));
        else if (backup)
            context.tell(fill(CliProgram::tr("The latest good backup is %1. “everzone-cli restore FILE” brings it back "
                                             "and keeps the present file aside."),
                              QDir::toNativeSeparators(backup->path)));
    }
    return refusedStatus;
}

Status checkArgumentCount(const Command& command, const QStringList& arguments)
{
    if (arguments.size() < command.minArguments)
        return Error{"bad-arguments", CliProgram::tr("An argument is missing.") + '\n' + usageOf(command)};
    if (command.maxArguments != Command::anyNumber && arguments.size() > command.maxArguments)
        return Error{"bad-arguments",
                     fill(CliProgram::tr("“%1” is one argument too many. Put a name that has spaces in quotes."),
                          arguments[command.maxArguments]) +
                         '\n' + usageOf(command)};
    return {};
}

int runCommand(const Command& command, const CommandLine& line, Context& context)
{
    if (context.has("help")) {
        context.print(helpFor(command));
        return 0;
    }
    if (line.fault)
        return refuse(context, *line.fault);
    if (const Status counted = checkArgumentCount(command, context.arguments()); !counted)
        return refuse(context, counted.error());
    try {
        const auto outcome = command.run(context);
        return outcome ? static_cast<int>(*outcome) : refuse(context, outcome.error());
    } catch (const std::bad_alloc&) {
        // An open transaction is rolled back as the library closes.
        return refuse(context, outOfMemoryError());
    }
}

/// With no whole command, the first word may still name a family of them, such as "deck".
int answerWithoutCommand(Context& context)
{
    const QString firstWord = context.arguments().value(0);
    QList<Command> family = allCommands();
    family.removeIf([&](const Command& command) { return !command.name.startsWith(firstWord + ' '); });
    if (context.has("help")) {
        context.print(overviewOf(family.isEmpty() ? allCommands() : family));
        return 0;
    }
    if (firstWord.isEmpty() || (!family.isEmpty() && context.arguments().size() == 1)) {
        context.tell(overviewOf(family.isEmpty() ? allCommands() : family));
        return refusedStatus;
    }
    const QString typed = context.arguments().mid(0, family.isEmpty() ? 1 : 2).join(' ');
    return refuse(context,
                  {"unknown-command",
                   fill(CliProgram::tr("There is no command “%1”. “everzone-cli --help” lists them."), typed)});
}

} // namespace

int runProgram(const QStringList& words, QIODevice& output, QIODevice& messages)
{
    if (words.value(0) == "help")
        return runProgram(words.mid(1) << "--help", output, messages);

    Context common(parseCommandLine(words, commonOptions()).request, output, messages);
    const auto language = languageFromId(common.value("lang"));
    const auto restoreLanguage = qScopeGuard([previous = currentLanguage()] { setLanguage(previous); });
    setLanguage(language.value_or(preferredLanguage()));
    if (common.has("lang") && !language)
        return refuse(
            common, {"bad-option", fill(CliProgram::tr("“%1” is neither it nor en."), common.value("lang")), "--lang"});
    if (common.has("version")) {
        common.print("everzone-cli " + programVersion());
        return 0;
    }

    for (const Command& command : allCommands()) {
        CommandLine line = parseCommandLine(words, command.options + commonOptions());
        const QStringList name = command.name.split(' ');
        if (line.request.arguments.mid(0, name.size()) != name)
            continue;
        line.request.arguments.remove(0, name.size());
        Context context(line.request, output, messages);
        return runCommand(command, line, context);
    }
    return answerWithoutCommand(common);
}

} // namespace everzone::cli
