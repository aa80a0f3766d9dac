#include "app/render/lab/study_reports.h"

#include "app/render/lab/change_tables.h"

namespace everzone::lab {
namespace {

Report reportOfKind(const Study& study, const Findings& findings)
{
    const Series& series = findings.series;
    if (const auto* tally = std::get_if<GoldfishTally>(&findings.tally))
        return goldfishReport(study, series, *tally);
    if (const auto* use = std::get_if<CardUse>(&findings.tally))
        return cardsReport(study, series, *use);
    if (const auto* comparison = std::get_if<Comparison>(&findings.tally))
        return comparisonReport(study, series, *comparison);
    const auto& matchUps = std::get<MatchUps>(findings.tally);
    if (study.kind == StudyKind::RoundRobin)
        return roundRobinReport(study, series, matchUps);
    if (study.kind == StudyKind::SharedTable && study.opponents.size() > 1)
        return sharedTableReport(study, series, matchUps);
    return matchUpsReport(study, series, matchUps);
}

} // namespace

Report studyReport(const Study& study, const Findings& findings)
{
    Report report = reportOfKind(study, findings);
    if (findings.wholeMatches)
        addWholeMatches(report, findings.series, *findings.wholeMatches);
    if (!findings.cardEffects.isEmpty())
        addCardEffects(report, study, findings.cardEffects);
    if (findings.changes)
        addChanges(report, *findings.changes, study.opponents, findings.catalogue);
    report.cautions = findings.cautions;
    report.statePlayed(findings.played);
    return report;
}

} // namespace everzone::lab
