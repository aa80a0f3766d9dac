#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/lab/series.h"

namespace everzone::lab {

/// What a deck loses when all copies of a card are replaced by cards that can never be played, or a location is left
/// out: in score, or against a goldfish in the damage of a whole match.
struct CardEffect {
    QString code;
    QString name; ///< In the current language.
    int copies = 0;
    Estimate effect;

    Estimate perCopy() const
    {
        return {effect.value / copies, effect.low / copies, effect.high / copies, effect.count};
    }
    bool operator==(const CardEffect&) const = default;
};

/// By falling effect of a copy. Base locations are not measured, nor any location against a goldfish. Each card plays
/// half the conditions' matches, over all opponents; damage varies less, and takes a twentieth.
Result<QList<CardEffect>> measureCardEffects(const Deck& deck, const QList<Deck>& opponents, const Catalogue& catalogue,
                                             const Conditions& conditions, Progress& progress);

} // namespace everzone::lab
