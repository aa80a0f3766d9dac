#pragma once

#include "core/cards/sentences/played.h"
#include "core/lab/series.h"

namespace everzone::lab {

enum class StudyKind {
    Goldfish,
    MatchUps,    ///< The deck against each opponent in turn.
    SharedTable, ///< The deck and all the opponents at one table.
    RoundRobin,  ///< The deck and the opponents, all against all.
    Cards,       ///< What becomes of the deck's cards, against the opponents or else a goldfish.
    Comparison,  ///< The deck and the baseline, each against the opponents.
};

/// A question for the lab. The same study on the same cards always has the same answer.
struct Study {
    StudyKind kind = StudyKind::Goldfish;
    Deck deck;
    QList<Deck> opponents;
    Deck baseline;
    Conditions conditions;

    QList<Deck> allDecks() const { return QList<Deck>{deck} + opponents; }
    bool operator==(const Study&) const = default;
};

/// The matches that the study's deck plays. Refuses a study that lacks an opponent, or that the engine cannot play.
Result<Series> seriesOf(const Study& study, const Catalogue& catalogue);

/// The baseline's matches in a comparison.
Result<Series> baselineSeriesOf(const Study& study, const Catalogue& catalogue);

/// Plays again the study's match of that number, from 0. In a comparison, the deck's match n has the number 2n and the
/// baseline's 2n + 1.
Result<Match> recordedMatch(const Study& study, const Catalogue& catalogue, qint64 number);

struct PlayedDeck {
    QString name;
    PlayedShare share;
};

/// How much of each of the study's decks the engine plays, each deck once.
QList<PlayedDeck> playedDecksOf(const Study& study, const Catalogue& catalogue);

/// What the reader of a result should know: which decks are not legal, and whose text is not fully played.
QStringList cautionsFor(const Study& study, const Catalogue& catalogue, const QStringList& cardsWithIgnoredText);

/// "10,000 matches · seed 1 · 20 command points · Standard bot"
QString describeConditions(const Conditions& conditions, qint64 matches);

} // namespace everzone::lab
