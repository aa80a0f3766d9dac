#pragma once

#include "app/render/lab/report.h"
#include "core/base/progress.h"
#include "core/lab/advice.h"
#include "core/lab/study.h"

namespace everzone::lab {

/// Plays the study's matches and words the result. Safe on any thread. Once cancelled, it is of no use.
Result<Report> runStudy(const Study& study, const Catalogue& catalogue, Progress& progress);

/// The advice that was found for the study's deck, opponents and conditions.
Report adviceReport(const Study& study, const Advice& advice, const Catalogue& catalogue);

/// "Replace 2 × Ash Runner with Rail Howitzer"
QString describeSwap(const Swap& swap, const Catalogue& catalogue);

/// The parts of runStudy(), each for its kind of study.
Report goldfishReport(const Study& study, const Series& series, Progress& progress);
Report matchUpsReport(const Study& study, const Series& series, Progress& progress);
Report sharedTableReport(const Study& study, const Series& series, Progress& progress);
Report roundRobinReport(const Study& study, const Series& series, Progress& progress);
Report cardsReport(const Study& study, const Series& series, Progress& progress);
Report comparisonReport(const Study& study, const Series& series, const Series& baseline, Progress& progress);

} // namespace everzone::lab
