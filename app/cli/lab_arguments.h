#pragma once

#include "app/cli/command.h"
#include "app/render/lab/report.h"
#include "core/lab/study.h"

namespace everzone::cli {

/// --matches, --seed, --points, --threads, --bots, --format and --output. `matchesHelp` says what is counted.
QList<Option> labOptions(const QString& matchesHelp);
Option threadsOption();
/// 0 for one for each core.
Result<int> threadsArgument(const Context& context);
/// --match, for the commands whose matches can be saved.
Option matchOption();
Option againstOption();
/// --against, --event and --weights.
QList<Option> opponentOptions();

/// The study of the first argument's deck. Its opponents are the arguments from `firstOpponent` on, and the decks that
/// opponentOptions() name: so `--against A B` works as well as `--against A --against B`.
Result<lab::Study> studyArguments(Context& context, lab::StudyKind kind, int firstOpponent = 1,
                                  qint64 usualMatches = lab::Conditions().matches);

/// The same where --output is not a report. With a `firstOpponent` of 0, the deck is an empty one.
Result<lab::Study> questionArguments(Context& context, lab::StudyKind kind, int firstOpponent, qint64 usualMatches);

/// What labOptions() say, for the study's decks. An empty deck with no format takes its first opponent's.
Result<lab::Conditions> conditionsArguments(Context& context, const lab::Study& study, qint64 usualMatches);

/// Prints the report, and saves it if that option names a file.
Result<Outcome> presentReport(Context& context, const lab::Report& report, const QString& fileOption = "output");

/// Runs the study and presents its report; with --match, gives only that match's file.
Result<Outcome> presentStudy(Context& context, const lab::Study& study);

/// The match that --match names, or the first.
Result<Match> matchArgument(Context& context, const lab::Study& study);

} // namespace everzone::cli
