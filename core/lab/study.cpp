#include "core/lab/study.h"

#include "core/base/fill.h"
#include "core/decks/legality.h"
#include "core/decks/played_share.h"
#include "core/lab/match_ups.h"
#include "core/match/match_words.h"

#include <QCoreApplication>

namespace everzone::lab {
namespace {

struct StudyWords {
    Q_DECLARE_TR_FUNCTIONS(StudyWords)
};

QList<Deck> distinctDecksOf(const Study& study)
{
    QList<Deck> distinct;
    for (const Deck& deck :
         study.allDecks() + (study.kind == StudyKind::Comparison ? QList{study.baseline} : QList<Deck>())) {
        if (!distinct.contains(deck))
            distinct << deck;
    }
    return distinct;
}

Conditions unweighted(Conditions conditions)
{
    conditions.weights.clear();
    return conditions;
}

/// Two decks meet as often as the product of their weights, so each meets the others in proportion to theirs.
Result<Series> roundRobinSeriesOf(const Study& study, const Catalogue& catalogue)
{
    RETURN_IF_ERROR(checkWeights(study.conditions.weights, study.opponents.size()));
    const QList<int> weights = QList{1} + study.conditions.weights;
    QList<int> products;
    for (const auto& [first, second] : roundRobinPairs(static_cast<int>(study.opponents.size()) + 1))
        products << weights.value(first, 1) * weights.value(second, 1);
    return Series::make(roundRobinSeatings(study.allDecks()), catalogue, study.conditions, products);
}

} // namespace

Result<Series> seriesOf(const Study& study, const Catalogue& catalogue)
{
    if (study.opponents.isEmpty() && study.kind != StudyKind::Goldfish && study.kind != StudyKind::Cards)
        return Error{"no-opponent", StudyWords::tr("Choose at least one deck to play against."), {}};
    switch (study.kind) {
    case StudyKind::Goldfish:
        return Series::make({Seating{study.deck}}, catalogue, unweighted(study.conditions));
    case StudyKind::SharedTable:
        return Series::make({study.allDecks()}, catalogue, unweighted(study.conditions));
    case StudyKind::RoundRobin:
        return roundRobinSeriesOf(study, catalogue);
    default:
        break;
    }
    Result<Series> series = Series::make(seatingsAgainst(study.deck, study.opponents), catalogue, study.conditions);
    if (series && study.kind == StudyKind::Comparison) {
        const Result<Series> baseline = baselineSeriesOf(study, catalogue);
        RETURN_IF_ERROR(baseline);
        series->alignWith(*baseline);
    }
    return series;
}

Result<Series> baselineSeriesOf(const Study& study, const Catalogue& catalogue)
{
    Result<Series> baseline =
        Series::make(seatingsAgainst(study.baseline, study.opponents), catalogue, study.conditions);
    RETURN_IF_ERROR(baseline);
    if (const auto deck = Series::make(seatingsAgainst(study.deck, study.opponents), catalogue, study.conditions))
        baseline->alternateSeatsLike(*deck);
    return baseline;
}

Result<Match> recordedMatch(const Study& study, const Catalogue& catalogue, qint64 number)
{
    const bool isPaired = study.kind == StudyKind::Comparison;
    const Result<Series> series =
        isPaired && number % 2 == 1 ? baselineSeriesOf(study, catalogue) : seriesOf(study, catalogue);
    RETURN_IF_ERROR(series);
    return series->recorded(isPaired ? number / 2 : number);
}

QList<PlayedDeck> playedDecksOf(const Study& study, const Catalogue& catalogue)
{
    QList<PlayedDeck> played;
    for (const Deck& deck : distinctDecksOf(study))
        played.append({deck.name, playedShareOf(deck, catalogue)});
    return played;
}

QStringList cautionsFor(const Study& study, const Catalogue& catalogue, const QStringList& cardsWithIgnoredText)
{
    QStringList illegal;
    for (const Deck& deck : distinctDecksOf(study)) {
        if (!isLegal(deck, catalogue, study.conditions.format))
            illegal << deck.name;
    }
    illegal.removeDuplicates();

    QStringList cautions;
    if (!illegal.isEmpty())
        cautions << fill(StudyWords::tr("Not legal, but played all the same: %1."), illegal.join(", "));
    if (!cardsWithIgnoredText.isEmpty()) {
        QStringList sentences;
        for (const auto& [name, share] : playedDecksOf(study, catalogue)) {
            if (!share.isWhole())
                sentences << fill("%1: %2.", name, share.text());
        }
        sentences << fill(StudyWords::tr("Text that is not played, or only in part: %1."),
                          cardsWithIgnoredText.join("; "));
        cautions << sentences.join(u' ');
    }
    return cautions;
}

QString describeConditions(const Conditions& conditions, qint64 matches)
{
    QStringList botNames;
    for (const bots::BotKind bot : conditions.bots)
        botNames << nameOf(bot);
    QStringList parts{
        matches == 1 ? StudyWords::tr("1 match")
                     : fill(StudyWords::tr("%1 matches"), currentLocale().toString(matches)),
        fill(StudyWords::tr("seed %1"), conditions.seed),
        StudyWords::tr("%n command point(s)", nullptr, conditions.format.commandPoints),
        botNames.join(", "),
    };
    constexpr int mostWeightsShown = 12;
    QStringList weights;
    for (const int weight : conditions.weights.first(std::min<qsizetype>(conditions.weights.size(), mostWeightsShown)))
        weights << QString::number(weight);
    if (!weights.isEmpty())
        parts << fill(StudyWords::tr("weights %1"), weights.join(", ")) +
                     (weights.size() < conditions.weights.size() ? "…" : "");
    if (!conditions.format.name.isEmpty())
        parts << fill(StudyWords::tr("format: %1"), conditions.format.name);
    return parts.join(u" · ");
}

} // namespace everzone::lab
