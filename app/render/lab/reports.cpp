#include "app/render/lab/reports.h"

namespace everzone::lab {

Result<Report> runStudy(const Study& study, const Catalogue& catalogue, Progress& progress)
{
    const Result<Series> series = seriesOf(study, catalogue);
    RETURN_IF_ERROR(series);
    QStringList ignoredText = series->cardsWithIgnoredText();

    Report report;
    switch (study.kind) {
    case StudyKind::Goldfish:
        report = goldfishReport(study, *series, progress);
        break;
    case StudyKind::MatchUps:
        report = matchUpsReport(study, *series, progress);
        break;
    case StudyKind::SharedTable:
        report = (study.opponents.size() == 1 ? matchUpsReport : sharedTableReport)(study, *series, progress);
        break;
    case StudyKind::RoundRobin:
        report = roundRobinReport(study, *series, progress);
        break;
    case StudyKind::Cards:
        report = cardsReport(study, *series, progress);
        break;
    case StudyKind::Comparison: {
        const Result<Series> baseline = baselineSeriesOf(study, catalogue);
        ignoredText << baseline->cardsWithIgnoredText();
        ignoredText.removeDuplicates();
        report = comparisonReport(study, *series, *baseline, progress);
    }
    }
    report.cautions = cautionsFor(study, catalogue, ignoredText);
    return report;
}

} // namespace everzone::lab
