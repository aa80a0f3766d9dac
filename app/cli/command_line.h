#pragma once

#include "app/cli/context.h"

namespace everzone::cli {

/// The options that every command takes.
QList<Option> commonOptions();

struct CommandLine {
    Request request;
    std::optional<Error> fault; ///< The first unknown option or missing value.
};

/// Sorts the words into options and arguments.
/// QCommandLineParser can't: it takes an argument that starts with a dash, as the query "-race:slurr", for an option.
CommandLine parseCommandLine(const QStringList& words, const QList<Option>& options);

} // namespace everzone::cli
