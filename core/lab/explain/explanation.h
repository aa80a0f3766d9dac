#pragma once

#include "core/base/progress.h"
#include "core/lab/explain/changes.h"
#include "core/lab/explain/reason.h"
#include "core/lab/series.h"

namespace everzone::lab {

/// A gain in score, on common seeds.
struct ScoreEffect {
    Estimate gain;
    QList<Estimate> byOpponent; ///< In their order. Empty, like the gain, if it was not measured.

    bool operator==(const ScoreEffect&) const = default;
};

enum class Worth {
    Pays,         ///< It clearly gains: alone, or among the others if the start was not legal.
    OnlyTogether, ///< It clearly gains among the other changes, but not alone.
    TooSmall,     ///< These matches show no clear effect.
    Costs,        ///< The found deck clearly does better without it.
};

struct ExplainedChange {
    DeckChange change;
    ScoreEffect alone;    ///< Made in the starting deck, with no other change. Not measured if that deck is not legal.
    ScoreEffect together; ///< Made last. Places that nothing filled before count as cards that can never be played.
    Worth worth = Worth::TooSmall;
    std::optional<Reason> reason; ///< From the matches of effect().
    int partner = -1;             ///< For OnlyTogether: the change that is enough to make it pay, if one is.

    bool restsOnAlone() const { return alone.gain.count > 0 && worth == Worth::Pays; }
    /// The one to show, where there is room for only one: the one that its worth rests on.
    const ScoreEffect& effect() const { return restsOnAlone() ? alone : together; }
    bool operator==(const ExplainedChange&) const = default;
};

struct Explanation {
    QList<ExplainedChange> changes; ///< By falling effect. The effects need not add up to the whole gain.
    QStringList opponents;          ///< Their names.
    QList<Estimate> scores;         ///< Of the found deck, by opponent.
    QList<Estimate> startScores;    ///< Empty if the start was not legal, like the next two.
    ScoreEffect whole;              ///< All the changes at once.
    QList<Reason> reasons;          ///< For that: up to three, the clearest first.
    qint64 matchesPlayed = 0;

    bool operator==(const Explanation&) const = default;
};

/// Measures each change from `start`, which may be empty or unfinished, to `found`. Like the checks beside it, it takes
/// the conditions of the search, plays fresh matches in step with that budget (about 3 s at the usual one), adds to the
/// progress's total, is safe on any thread, and is of no use once cancelled.
Result<Explanation> explain(const Deck& start, const Deck& found, const QList<Deck>& opponents,
                            const Catalogue& catalogue, const Conditions& conditions, Progress& progress);

} // namespace everzone::lab
