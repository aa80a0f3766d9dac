#pragma once

#include "app/cli/command.h"
#include "app/render/lab/report.h"
#include "core/lab/search/search_watch.h"
#include "core/lab/swaps.h"

/// What `suggest`, `optimise` and `metagame` share.
namespace everzone::cli {

/// --owned and --copies.
QList<Option> limitOptions();
Option lockOption();

/// A locked card must be in the deck, unless it `mayBeAdded`.
Result<lab::SwapLimits> limitsArguments(Context& context, const Deck& deck, bool mayBeAdded);

/// As labOptions(), but `output` takes the place of its --output, and --report saves the report.
QList<Option> searchOptions(const QString& matchesHelp, const Option& output);

/// Refuses, before a long search, a file that --report or that option names if it could not be written.
Status checkSearchFiles(const Context& context, const QStringList& options);

/// A deck list as text.
Status saveDeckList(const Deck& deck, const Catalogue& catalogue, const Format& format, const QString& path);

/// While it lives, the first Ctrl+C stops the search, which then gives its best so far. A second ends the program.
class StopOnInterrupt {
public:
    explicit StopOnInterrupt(lab::SearchWatch& watch);
    ~StopOnInterrupt();
    Q_DISABLE_COPY_MOVE(StopOnInterrupt)
};

} // namespace everzone::cli
