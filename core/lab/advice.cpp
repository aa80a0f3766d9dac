#include "core/lab/advice.h"

#include "core/cards/sentences/played.h"
#include "core/lab/runs/blank.h"
#include "core/lab/screening.h"

#include <QCoreApplication>

#include <numeric>

namespace everzone::lab {
namespace {

struct AdviceSearchWords {
    Q_DECLARE_TR_FUNCTIONS(AdviceSearchWords)
};

using Group = SwapOptions::Group;

/// How many candidates a stage keeps, and what part of the finalists' matches each plays in its first round.
struct Stage {
    std::size_t keep;
    qint64 part;
};
constexpr Stage weakestCards{4, 12};
constexpr Stage bestAdditions{5, 32};
constexpr Stage bestLocations{3, 64};
constexpr Stage bestLeaders{2, 32};
constexpr Stage finalists{5, 24};
constexpr qint64 fewestMatches = 20;

/// An addition is tried with this many copies, whatever its limit, so that all are judged alike.
constexpr int probeCopies = 4;

bool mayAddAbilities(const SwapOptions& options)
{
    return std::ranges::any_of(std::array{Group::Army, Group::Leader, Group::Location}, [&](Group group) {
        return std::ranges::any_of(options.addable(group), [](const Card* card) { return !card->abilities.isEmpty(); });
    });
}

/// Trying every card in place of every other would take twenty times too long. So the search finds the weakest cards
/// and the best additions apart, and then tries only those pairs, with the best leaders and locations.
class Search {
public:
    Search(Screening& screening, const Deck& deck, const SwapOptions& options, qint64 matches)
        : m_screening(screening), m_deck(deck), m_options(options), m_matches(matches)
    {
    }

    Candidates findFinalists()
    {
        const std::vector<const Card*> weakest = findWeakest();
        Candidates candidates = pairsOf(weakest, findAdditions(weakest));
        for (const auto& [group, stage] : {std::pair(Group::Leader, bestLeaders), {Group::Location, bestLocations}}) {
            for (const Candidate& best : narrow(singleSwapsOf(group), stage))
                candidates.push_back({best.swaps});
        }
        return narrow(std::move(candidates), finalists);
    }

    /// At most; for the progress.
    qint64 matchesNeeded() const
    {
        const auto work = [this](std::size_t candidates, Stage stage) {
            return narrowingWork(candidates, stage.keep, matchesFor(stage));
        };
        const std::size_t removable = m_options.removable(Group::Army).size();
        return work(removable, {removable, weakestCards.part}) +
               work(m_options.addable(Group::Army).size(), bestAdditions) +
               work(singleSwapsOf(Group::Leader).size(), bestLeaders) +
               work(singleSwapsOf(Group::Location).size(), bestLocations) +
               work(weakestCards.keep * bestAdditions.keep + bestLeaders.keep + bestLocations.keep, finalists) +
               m_matches * static_cast<qint64>(finalists.keep + 1);
    }

private:
    qint64 matchesFor(Stage stage) const { return std::max(fewestMatches, m_matches / stage.part); }

    Candidates narrow(Candidates candidates, Stage stage)
    {
        return m_screening.narrow(std::move(candidates), stage.keep, matchesFor(stage));
    }

    static const Card* among(const std::vector<const Card*>& cards, const QString& code)
    {
        return *std::ranges::find(cards, code, &Card::code);
    }

    /// The cards whose copies the deck misses least, weakest first.
    std::vector<const Card*> findWeakest()
    {
        const std::vector<const Card*>& removable = m_options.removable(Group::Army);
        Candidates blanked;
        for (const Card* card : removable)
            blanked.push_back({{{card->code, blankCode(), countOf(m_deck.lines, card->code)}}});
        blanked = narrow(std::move(blanked), {removable.size(), weakestCards.part});
        std::ranges::stable_sort(blanked, std::greater(),
                                 [](const Candidate& candidate) { return candidate.merit / candidate.swaps[0].count; });

        std::vector<const Card*> weakest;
        for (std::size_t index = 0; index < std::min(blanked.size(), weakestCards.keep); ++index)
            weakest.push_back(among(removable, blanked[index].swaps[0].remove));
        return weakest;
    }

    /// The cards that do best in the places of the weakest.
    std::vector<const Card*> findAdditions(const std::vector<const Card*>& weakest)
    {
        if (weakest.empty())
            return {};
        const std::vector<const Card*>& addable = m_options.addable(Group::Army);
        Candidates probes;
        for (const Card* card : addable) {
            Candidate& probe = probes.emplace_back();
            int left = probeCopies;
            for (const Card* weak : weakest) {
                const int count = std::min(left, countOf(m_deck.lines, weak->code));
                if (count > 0)
                    probe.swaps << Swap{weak->code, card->code, count};
                left -= count;
            }
        }
        std::vector<const Card*> best;
        for (const Candidate& probe : narrow(std::move(probes), bestAdditions))
            best.push_back(among(addable, probe.swaps[0].add));
        return best;
    }

    Candidates pairsOf(const std::vector<const Card*>& removals, const std::vector<const Card*>& additions,
                       int mostCopies = std::numeric_limits<int>::max()) const
    {
        Candidates candidates;
        for (const Card* remove : removals) {
            for (const Card* add : additions) {
                if (const int count = std::min(mostCopies, m_options.mostCopies(*remove, *add)); count > 0)
                    candidates.push_back({{{remove->code, add->code, count}}});
            }
        }
        return candidates;
    }

    Candidates singleSwapsOf(Group group) const
    {
        return pairsOf(m_options.removable(group), m_options.addable(group), 1);
    }

    Screening& m_screening;
    const Deck& m_deck;
    const SwapOptions& m_options;
    qint64 m_matches;
};

void addClearlyBetter(Advice& advice, const Candidates& candidates, const std::vector<Comparison>& tallies)
{
    std::vector<std::size_t> order(candidates.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return tallies[index].total().gain().value; });
    for (const std::size_t index : order) {
        const Estimate gain = tallies[index].total().gain();
        if (verdictOn(gain, static_cast<int>(candidates.size())) == Verdict::Better) {
            advice.swaps << Suggestion{candidates[index].swaps[0], gain};
            advice.gainsByOpponent << tallies[index].gains();
        }
    }
}

} // namespace

Result<Advice> findAdvice(const Deck& deck, const QList<Deck>& opponents, const Catalogue& catalogue,
                          const Conditions& conditions, const SwapLimits& limits, Progress& progress)
{
    if (opponents.isEmpty())
        return Error{"no-opponent", AdviceSearchWords::tr("Advice needs at least one deck to play against."), {}};
    Result<Series> baseline = Series::make(seatingsAgainst(deck, opponents), catalogue, conditions);
    RETURN_IF_ERROR(baseline);

    const SwapOptions options(deck, catalogue, conditions.format, limits);
    if (mayAddAbilities(options))
        baseline->alternateSeats();
    const Catalogue withBlank = withBlankCard(catalogue, Terrain::Land);
    Screening screening(*baseline, deck, opponents, withBlank, progress);
    Search search(screening, deck, options, conditions.matches);
    const qint64 playedBefore = progress.done;
    progress.total = playedBefore + search.matchesNeeded();

    Advice advice;
    advice.limits = limits;
    advice.cardsLeftOut = options.leftOut();
    advice.ignoredText = baseline->cardsWithIgnoredText();
    if (const Candidates best = search.findFinalists(); !best.empty()) {
        const std::vector<Comparison> tallies = screening.measureByOpponent(best, conditions.matches);
        advice.score = tallies[0].total().baseline.estimate();
        addClearlyBetter(advice, best, tallies);
        for (const Group group : {Group::Army, Group::Leader, Group::Location})
            advice.cardsTried += options.removable(group).empty() ? 0 : static_cast<int>(options.addable(group).size());
    }
    for (const Suggestion& suggestion : advice.swaps) {
        if (const Card* card = catalogue.find(suggestion.swap.add); playedOf(*card) != Played::Fully)
            advice.ignoredText << card->name.shown();
    }
    advice.ignoredText.removeDuplicates();
    advice.matchesPlayed = progress.done - playedBefore;
    return advice;
}

} // namespace everzone::lab
