#include "core/lab/findings.h"

#include "core/decks/legality.h"
#include "core/lab/search/optimise.h"

namespace everzone::lab {
namespace {

bool hasChangesToTellApart(const Study& study, const Catalogue& catalogue)
{
    return isLegal(study.baseline, catalogue, study.conditions.format) &&
           raceOf(study.baseline, catalogue) == raceOf(study.deck, catalogue) &&
           changesBetween(study.baseline, study.deck, catalogue).size() > 1;
}

/// What a study measures on matches apart from its series.
Status playExtras(Findings& findings, const Study& study, const Catalogue& catalogue, Progress& progress)
{
    if (study.kind == StudyKind::Goldfish) {
        auto whole = playWholeMatches(study.deck, catalogue, study.conditions, progress);
        RETURN_IF_ERROR(whole);
        findings.wholeMatches = *std::move(whole);
    } else if (study.kind == StudyKind::Cards) {
        auto effects = measureCardEffects(study.deck, study.opponents, catalogue, study.conditions, progress);
        RETURN_IF_ERROR(effects);
        findings.cardEffects = *std::move(effects);
    } else if (study.kind == StudyKind::Comparison && hasChangesToTellApart(study, catalogue)) {
        // A study of the usual size explains with half the matches that a search of the usual size does.
        Conditions search = study.conditions;
        search.matches = search.matches * usualOptimiseMatches / (2 * Conditions().matches);
        auto changes = explain(study.baseline, study.deck, study.opponents, catalogue, search, progress);
        RETURN_IF_ERROR(changes);
        findings.changes = *std::move(changes);
        findings.catalogue = catalogue;
    }
    return {};
}

} // namespace

Result<Findings> playStudy(const Study& study, const Catalogue& catalogue, Progress& progress)
{
    Result<Series> series = seriesOf(study, catalogue);
    RETURN_IF_ERROR(series);
    Findings findings{*std::move(series)};
    QStringList ignoredText = findings.series.cardsWithIgnoredText();

    // The series adds its own matches when it begins; until then they are counted here, so the progress never goes
    // back.
    const qint64 matches = study.conditions.matches * findings.series.tableCount();
    progress.total += matches;
    RETURN_IF_ERROR(playExtras(findings, study, catalogue, progress));
    progress.total -= matches;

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
