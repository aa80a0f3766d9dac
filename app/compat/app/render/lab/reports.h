#pragma once

#include "app/render/lab/study_reports.h"

namespace everzone::lab {

inline Result<Report> runStudy(const Study& study, const Catalogue& catalogue, Progress& progress)
{
    const Result<Findings> findings = playStudy(study, catalogue, progress);
    RETURN_IF_ERROR(findings);
    return studyReport(study, *findings);
}

inline Report goldfishReport(const Study& study, const Series& series, Progress& progress)
{
    return goldfishReport(study, series, playGoldfish(series, progress));
}

inline Report matchUpsReport(const Study& study, const Series& series, Progress& progress)
{
    return matchUpsReport(study, series, playMatchUps(series, progress));
}

inline Report sharedTableReport(const Study& study, const Series& series, Progress& progress)
{
    return sharedTableReport(study, series, playMatchUps(series, progress));
}

inline Report roundRobinReport(const Study& study, const Series& series, Progress& progress)
{
    return roundRobinReport(study, series, playMatchUps(series, progress));
}

inline Report cardsReport(const Study& study, const Series& series, Progress& progress)
{
    return cardsReport(study, series, playForCardUse(series, progress));
}

inline Report comparisonReport(const Study& study, const Series& series, const Series& baseline, Progress& progress)
{
    return comparisonReport(study, series, playComparison(series, baseline, progress));
}

} // namespace everzone::lab
