#include "core/lab/search/optimise.h"

#include "core/decks/legality.h"
#include "core/lab/search/breeding.h"

#include <QCoreApplication>

namespace everzone::lab {
namespace {

struct Optimise {
    Q_DECLARE_TR_FUNCTIONS(Optimise)
};

/// Shares of the budget, in hundredths. Narrowing the recipes down has the rest.
constexpr qint64 curveShare = 3;
constexpr qint64 surveyShare = 10;
constexpr qint64 finalRaceShare = 3;
constexpr qint64 measureShare = 6;

constexpr qint64 curvePoints = 40;
/// After Stop, neither of the last two steps plays more than this.
constexpr qint64 hurriedMatches = 6000;
constexpr double startWeight = 4;

Mix mixOfOpponents(const QList<Deck>& opponents, const QList<int>& weights, const CardPool& pool)
{
    Mix mix;
    for (qsizetype index = 0; index < opponents.size(); ++index) {
        mix.builds.push_back(pool.buildOf(opponents[index]));
        mix.weights.push_back(weights.value(index, 1));
    }
    return mix;
}

class Optimiser {
public:
    Optimiser(Arena& arena, Mix mix, qint64 budget, SearchWatch& watch)
        : m_arena(arena), m_mix(std::move(mix)), m_budget(budget), m_watch(watch)
    {
    }

    /// `start` may be no legal deck. It is the answer only if it `mayStay`.
    Build search(const Build& start, bool mayStay)
    {
        if (mayStay)
            plot(start);
        Breeding breeding(m_arena, m_mix, [this](const Build& leading) { plot(leading); });
        std::vector<Recipe> recipes = breeding.survey(share(surveyShare));
        if (!start.empty() && m_arena.pool().races().size() == 1) {
            Recipe nearStart = recipes.front();
            nearStart.loosen(Recipe::openSpread);
            nearStart.favour(start, startWeight);
            recipes.insert(recipes.begin() + 1, nearStart);
        }
        const qint64 rest = share(100 - curveShare - surveyShare - finalRaceShare - measureShare);
        Build found = breeding.narrow(std::move(recipes), 1, rest).front().build;
        if (mayStay && found != start &&
            m_arena.compare(found, start, m_mix, lastStep(finalRaceShare) / 2).gain().low <= 0)
            return start;
        return found;
    }

    void measure(Optimum& optimum, const Build& found, const std::optional<Build>& start)
    {
        const qint64 matches = std::max<qint64>(2, lastStep(measureShare));
        if (start && *start != found) {
            const PairedTally tally = m_arena.compare(found, *start, m_mix, matches / 2);
            optimum.score = tally.deck.estimate();
            optimum.startScore = tally.baseline.estimate();
            optimum.gain = tally.gain();
        } else {
            optimum.score = m_arena.race({found}, m_mix, matches).front().score.estimate();
            optimum.startScore = start ? optimum.score : Estimate();
            optimum.gain.count = optimum.startScore.count;
        }
        optimum.matchesPlayed = m_arena.played();
        m_watch.add({optimum.matchesPlayed, optimum.score.value});
    }

private:
    qint64 share(qint64 hundredths) const { return m_budget * hundredths / 100; }

    qint64 lastStep(qint64 hundredths) const
    {
        return m_arena.isStopped() ? std::min(hurriedMatches, share(hundredths)) : share(hundredths);
    }

    /// Every point is taken on the same matches, so the curve moves only when the deck does.
    void plot(const Build& leading)
    {
        const qint64 matches = share(curveShare) / curvePoints;
        if (matches == 0 || m_arena.played() < m_nextPoint)
            return;
        if (!m_curveNumbers)
            m_curveNumbers = m_arena.takeNumbers(matches);
        m_bestSoFar = std::max(m_bestSoFar,
                               m_arena.race({leading}, m_mix, matches, m_curveNumbers).front().score.estimate().value);
        m_watch.add({m_arena.played(), m_bestSoFar});
        m_nextPoint = m_arena.played() + m_budget / curvePoints;
    }

    Arena& m_arena;
    Mix m_mix;
    qint64 m_budget;
    SearchWatch& m_watch;
    std::optional<qint64> m_curveNumbers;
    qint64 m_nextPoint = 0;
    double m_bestSoFar = 0;
};

} // namespace

Result<Optimum> optimise(const Deck& start, const QList<Deck>& opponents, const Catalogue& catalogue,
                         const Conditions& conditions, const SwapLimits& limits, Progress& progress, SearchWatch& watch)
{
    if (opponents.isEmpty())
        return Error{"no-opponent",
                     Optimise::tr("The best deck depends on what it meets. Choose at least one opponent.")};
    const auto pool = CardPool::make({start, opponents, std::nullopt, conditions.format, limits}, catalogue);
    RETURN_IF_ERROR(pool);
    const bool isStartLegal = isLegal(start, catalogue, conditions.format);
    RETURN_IF_ERROR(
        checkPlayable(*pool, isStartLegal ? opponents + QList<Deck>{start} : opponents, catalogue, conditions.format));

    Arena arena(*pool, conditions, progress, watch);
    Optimiser optimiser(arena, mixOfOpponents(opponents, conditions.weights, *pool), conditions.matches, watch);
    const Build begun = pool->buildOf(start);
    const Build found = optimiser.search(begun, isStartLegal && pool->races().front().admits(begun));
    Optimum optimum{.deck = start, .stopped = watch.isStopped()};
    optimiser.measure(optimum, found, isStartLegal ? std::optional(begun) : std::nullopt);

    optimum.deck.lines = found == begun ? start.lines : pool->linesOf(found);
    optimum.deck.race = raceOf(optimum.deck, catalogue);
    optimum.cardsTried = static_cast<int>(pool->offered().size());
    optimum.cardsLeftOut = pool->leftOut();
    return optimum;
}

} // namespace everzone::lab
