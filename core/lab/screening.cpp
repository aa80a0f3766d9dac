#include "core/lab/screening.h"

#include "core/lab/parallel.h"
#include "core/lab/runs/tally_list.h"

namespace everzone::lab {
namespace {

/// The margin in command points says more about a deck than the bare result does, so it takes fewer matches, and it
/// still tells changes apart when a deck wins all of them or none.
int meritOf(const bots::MatchOutcome& outcome, int commandPoints)
{
    return outcome.commandPoints[0] - outcome.commandPoints[1] + leadOf(outcome) * commandPoints / 2;
}

std::size_t survivorsOf(std::size_t candidates, std::size_t keep)
{
    return std::min(candidates, std::max(keep, candidates / 2));
}

qint64 matchesAfter(qint64 matches)
{
    return matches * 3 / 2;
}

} // namespace

Screening::Screening(const Series& baseline, const Deck& deck, const QList<Deck>& opponents, const Catalogue& catalogue,
                     Progress& progress)
    : m_baseline(baseline), m_deck(deck), m_opponents(opponents), m_catalogue(catalogue), m_progress(progress)
{
}

Candidates Screening::narrow(Candidates candidates, std::size_t keep, qint64 matches)
{
    const Conditions& conditions = m_baseline.conditions();
    for (; !candidates.empty() && !m_progress.cancelled; matches = matchesAfter(matches)) {
        std::vector<Series> series = seriesOf(candidates);
        series.push_back(m_baseline);
        const qint64 first = takeNumbers(matches);
        const auto add = [&](TallyList<qint64>& sums, qint64 job) {
            const bots::MatchOutcome outcome = series[job / matches].play(first + job % matches);
            sums.entries[job / matches] += meritOf(outcome, conditions.format.commandPoints);
        };
        const TallyList<qint64> empty{std::vector<qint64>(series.size())};
        const auto sums = tallyOver(matches * std::ssize(series), conditions.threads, m_progress, empty, add).entries;

        for (std::size_t index = 0; index < candidates.size(); ++index)
            candidates[index].merit += static_cast<double>(sums[index] - sums.back());
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::merit);
        candidates.resize(survivorsOf(candidates.size(), keep));
        if (candidates.size() <= keep)
            break;
    }
    return candidates;
}

std::vector<PairedTally> Screening::measure(const Candidates& candidates, qint64 matches)
{
    std::vector<PairedTally> totals;
    std::ranges::transform(measureByOpponent(candidates, matches), std::back_inserter(totals), &Comparison::total);
    return totals;
}

std::vector<Comparison> Screening::measureByOpponent(const Candidates& candidates, qint64 matches)
{
    const std::vector<Series> series = seriesOf(candidates);
    const qint64 first = takeNumbers(matches);
    const auto add = [&](TallyList<Comparison>& tallies, qint64 job) {
        const qint64 number = first + job;
        const int baselineLead = leadOf(m_baseline.play(number));
        const int table = m_baseline.tableOf(number);
        for (std::size_t index = 0; index < series.size(); ++index)
            tallies.entries[index].tables[table].add(leadOf(series[index].play(number)), baselineLead, number);
        m_progress.done += std::ssize(series);
    };
    const Comparison none{std::vector<PairedTally>(m_baseline.tableCount())};
    const TallyList<Comparison> empty{std::vector(series.size(), none)};
    return tallyOver(matches, m_baseline.conditions().threads, m_progress, empty, add).entries;
}

std::vector<Series> Screening::seriesOf(const Candidates& candidates) const
{
    std::vector<Series> all;
    for (const Candidate& candidate : candidates) {
        Deck deck = m_deck;
        for (const Swap& swap : candidate.swaps)
            deck = afterSwap(std::move(deck), swap);
        // A swap keeps every count that the engine has a limit on, so the deck plays since the baseline does.
        all.push_back(*Series::make(seatingsAgainst(deck, m_opponents), m_catalogue, m_baseline.conditions()));
        all.back().alignWith(m_baseline);
    }
    return all;
}

qint64 Screening::takeNumbers(qint64 matches)
{
    return std::exchange(m_nextNumber, m_nextNumber + matches);
}

qint64 narrowingWork(std::size_t candidates, std::size_t keep, qint64 matches)
{
    if (candidates == 0)
        return 0;
    const std::size_t survivors = survivorsOf(candidates, keep);
    return static_cast<qint64>(candidates + 1) * matches +
           (survivors > keep ? narrowingWork(survivors, keep, matchesAfter(matches)) : 0);
}

} // namespace everzone::lab
