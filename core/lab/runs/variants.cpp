#include "core/lab/runs/variants.h"

namespace everzone::lab {

Result<std::vector<Series>> seriesOfVariants(const std::vector<Variant>& variants, const QList<Deck>& opponents,
                                             const Catalogue& catalogue, const Conditions& conditions)
{
    std::vector<Series> all;
    for (const Variant& variant : variants) {
        Result<Series> series = Series::make(seatingsAgainst(variant.deck, opponents), catalogue, conditions);
        RETURN_IF_ERROR(series);
        if (!all.empty()) {
            series->alignWith(all[variant.model]);
            all.front().alternateSeatsLike(*series);
        }
        all.push_back(*std::move(series));
    }
    for (Series& series : all)
        series.alternateSeatsLike(all.front());
    return all;
}

} // namespace everzone::lab
