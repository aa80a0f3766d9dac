#include "core/lab/findings.h"

namespace everzone::lab {

Result<Findings> playStudy(const Study& study, const Catalogue& catalogue, Progress& progress)
{
    Result<Series> series = seriesOf(study, catalogue);
    RETURN_IF_ERROR(series);
    Findings findings{*std::move(series)};
    QStringList ignoredText = findings.series.cardsWithIgnoredText();

    switch (study.kind) {
    case StudyKind::Goldfish:
        findings.tally = playGoldfish(findings.series, progress);
        break;
    case StudyKind::MatchUps:
    case StudyKind::SharedTable:
    case StudyKind::RoundRobin:
        findings.tally = playMatchUps(findings.series, progress);
        break;
    case StudyKind::Cards:
        findings.tally = playForCardUse(findings.series, progress);
        break;
    case StudyKind::Comparison: {
        const Result<Series> baseline = baselineSeriesOf(study, catalogue);
        ignoredText << baseline->cardsWithIgnoredText();
        ignoredText.removeDuplicates();
        findings.tally = playComparison(findings.series, *baseline, progress);
    }
    }
    findings.cautions = cautionsFor(study, catalogue, ignoredText);
    findings.played = playedDecksOf(study, catalogue);
    return findings;
}

} // namespace everzone::lab
