#pragma once

#include "app/render/lab/report.h"
#include "core/lab/advice.h"
#include "core/lab/findings.h"

namespace everzone::lab {

/// What playStudy() found for the study, in words, tables and charts. Safe on any thread.
Report studyReport(const Study& study, const Findings& findings);

/// The advice that was found for the study's deck, opponents and conditions.
Report adviceReport(const Study& study, const Advice& advice, const Catalogue& catalogue);

/// "Replace 2 × Ash Runner with Rail Howitzer"
QString describeSwap(const Swap& swap, const Catalogue& catalogue);

/// The parts of studyReport(), each for its kind of study.
Report goldfishReport(const Study& study, const Series& series, const GoldfishTally& tally);
Report matchUpsReport(const Study& study, const Series& series, const MatchUps& matchUps);
Report sharedTableReport(const Study& study, const Series& series, const MatchUps& matchUps);
Report roundRobinReport(const Study& study, const Series& series, const MatchUps& matchUps);
Report cardsReport(const Study& study, const Series& series, const CardUse& use);
Report comparisonReport(const Study& study, const Series& series, const Comparison& comparison);
void addWholeMatches(Report& report, const Series& series, const WholeMatches& whole);
void addCardEffects(Report& report, const Study& study, const QList<CardEffect>& effects);

} // namespace everzone::lab
