#pragma once

#include "core/lab/card_use.h"
#include "core/lab/comparison.h"
#include "core/lab/explain/explanation.h"
#include "core/lab/goldfish.h"
#include "core/lab/match_ups.h"
#include "core/lab/studies/card_effects.h"
#include "core/lab/studies/whole_match.h"
#include "core/lab/study.h"

#include <variant>

namespace everzone::lab {

/// What a study's matches came to, before it is put into a report.
struct Findings {
    Series series;
    std::variant<GoldfishTally, MatchUps, CardUse, Comparison> tally; ///< The study's kind decides which.
    QStringList cautions;
    QList<PlayedDeck> played;
    std::optional<WholeMatches> wholeMatches; ///< For a goldfish.
    QList<CardEffect> cardEffects;            ///< For a study of cards.
    std::optional<Explanation> changes; ///< For a comparison with a legal deck of the same race, several changes away.
    Catalogue catalogue;                ///< Names their cards.
};

/// Plays the study's matches. Safe on any thread. Once cancelled, it is of no use.
Result<Findings> playStudy(const Study& study, const Catalogue& catalogue, Progress& progress);

} // namespace everzone::lab
