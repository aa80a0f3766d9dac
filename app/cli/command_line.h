#pragma once

#include "app/cli/context.h"

namespace everzone::cli {

/// The options that every command takes.
QList<Option> commonOptions();

struct CommandLine {
    Request request;
    std::optional<Error> fault; ///< The first unknown option or missing value.
};

/// Sorts the words into options and arguments. Not QCommandLineParser, which would take the query "-race:slurr" for
/// an option, and must know the command before it can find the command.
CommandLine parseCommandLine(const QStringList& words, const QList<Option>& options);

} // namespace everzone::cli
