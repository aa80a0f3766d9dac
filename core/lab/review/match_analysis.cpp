#include "core/lab/review/match_analysis.h"

#include "core/bots/play_outs.h"
#include "core/lab/parallel.h"
#include "core/lab/review/seat_decisions.h"
#include "core/match/review/hint.h"

#include <algorithm>

namespace everzone::lab {
namespace {

/// Beyond so many decisions, the strong bot thinks less about each than it does for a hint.
constexpr int decisionsAtFullEffort = 60;
/// The guesses are for each round of screening; the work is for all of them together.
constexpr bots::PlayOutBudget screeningBudget{.guesses = 8000, .work = 12'000'000};
constexpr bots::PlayOutBudget measuringBudget{.guesses = 24'000, .work = 9'000'000};
/// Enough to keep many threads busy, and each short enough for a prompt cancel.
constexpr int jobsPerRound = 48;

struct Suspect {
    const SeatDecision* decision = nullptr;
    engine::Move better;
    bots::PairedResults results; ///< The move played is the first.

    double cost() const { return results.chanceWithSecond() - results.chanceWithFirst(); }
};

Estimate costIn(const bots::PairedResults& results)
{
    Sample differences;
    for (qint64 played = 0; played < std::ssize(results.counts); ++played) {
        for (qint64 better = 0; better < std::ssize(results.counts); ++better) {
            const qint64 count = results.counts[played][better];
            differences += {count, count * (better - played), count * (better - played) * (better - played)};
        }
    }
    return gainOf(differences);
}

/// How many suspects each round of screening begins with: the cheaper half is dropped after each.
std::vector<int> screeningRounds(int suspects)
{
    std::vector<int> rounds;
    for (; suspects > MatchAnalysis::mostCostly; suspects = (suspects + 1) / 2)
        rounds.push_back(suspects);
    return rounds;
}

class Analyst {
public:
    Analyst(const SeatDecisions& decisions, Progress& progress, AnalysisOptions options)
        : m_decisions(decisions), m_progress(progress), m_options(options)
    {
    }

    /// The decisions in which the strong bot would have done otherwise.
    std::vector<Suspect> findSuspects();
    /// Leaves the few that seem to have cost most.
    void screen(std::vector<Suspect>& suspects);
    /// Replaces their results by fresh ones, so that the luck that got them this far doesn't count.
    void measure(std::vector<Suspect>& suspects);

private:
    void playRound(std::vector<Suspect>& suspects, bots::PlayOutBudget budget);
    void runJobs(qint64 count, const std::function<void(qint64)>& job);

    const SeatDecisions& m_decisions;
    Progress& m_progress;
    AnalysisOptions m_options;
    engine::Seed m_round = 0;
};

void Analyst::runJobs(qint64 count, const std::function<void(qint64)>& job)
{
    tallyOver(count, m_options.threads, m_progress, 0, [&](int& /*tally*/, qint64 number) { job(number); });
}

std::vector<Suspect> Analyst::findSuspects()
{
    const int count = static_cast<int>(m_decisions.chosen.size());
    const double share = m_options.effort * decisionsAtFullEffort / std::max(count, decisionsAtFullEffort);
    const int effort = std::max(1, static_cast<int>(share * bots::Bot::tableEffort));
    m_progress.total = count + jobsPerRound * (1 + std::ssize(screeningRounds(count)));

    std::vector<Suspect> suspects(m_decisions.chosen.size());
    runJobs(count, [&](qint64 number) {
        const SeatDecision& decision = m_decisions.chosen[number];
        const engine::Move better = strongChoice(decision.state, decision.moveCount, effort);
        if (!isSameChoice(engine::View(decision.state, better.seat), decision.played, better))
            suspects[number] = {&decision, better};
    });
    std::erase_if(suspects, [](const Suspect& suspect) { return !suspect.decision; });
    m_progress.total = count + jobsPerRound * (1 + std::ssize(screeningRounds(static_cast<int>(suspects.size()))));
    return suspects;
}

void Analyst::playRound(std::vector<Suspect>& suspects, bots::PlayOutBudget budget)
{
    const qint64 jobsEach = std::max<qint64>(1, jobsPerRound / std::ssize(suspects));
    const qint64 jobs = jobsEach * std::ssize(suspects);
    const auto shareOf = [&](int whole) {
        return static_cast<int>(m_options.effort * whole / static_cast<double>(jobs));
    };
    const bots::PlayOutBudget share{shareOf(budget.guesses), shareOf(budget.work)};
    m_progress.total += jobs - jobsPerRound;
    ++m_round;

    std::vector<bots::PairedResults> results(static_cast<std::size_t>(jobs));
    runJobs(jobs, [&](qint64 job) {
        const Suspect& suspect = suspects[job / jobsEach];
        const SeatDecision& decision = *suspect.decision;
        const engine::Random random(engine::matchSeed(m_round, decision.moveCount), job % jobsEach);
        results[job] = bots::playOutBoth(engine::View(decision.state, decision.played.seat),
                                         std::span(m_decisions.fought).first(decision.state.battle()), decision.played,
                                         suspect.better, share, random);
    });
    for (qint64 job = 0; job < jobs; ++job)
        suspects[job / jobsEach].results += results[job];
}

void Analyst::screen(std::vector<Suspect>& suspects)
{
    const std::vector<int> rounds = screeningRounds(static_cast<int>(suspects.size()));
    for (const int size : rounds) {
        playRound(suspects, {screeningBudget.guesses, screeningBudget.work / static_cast<int>(rounds.size())});
        std::ranges::stable_sort(suspects, std::greater(), &Suspect::cost);
        suspects.resize(static_cast<std::size_t>(std::max((size + 1) / 2, MatchAnalysis::mostCostly)));
    }
}

void Analyst::measure(std::vector<Suspect>& suspects)
{
    for (Suspect& suspect : suspects)
        suspect.results = {};
    if (!suspects.empty())
        playRound(suspects, measuringBudget);
    std::ranges::stable_sort(suspects, std::greater(), &Suspect::cost);
}

} // namespace

Result<MatchAnalysis> analyseMatch(const Match& match, int seat, Progress& progress, AnalysisOptions options)
{
    const auto decisions = decisionsOf(match, seat, MatchAnalysis::mostExamined);
    RETURN_IF_ERROR(decisions);
    Analyst analyst(*decisions, progress, options);
    std::vector<Suspect> suspects = analyst.findSuspects();
    MatchAnalysis analysis{seat, decisions->count, static_cast<int>(decisions->chosen.size()),
                           static_cast<int>(suspects.size())};
    analyst.screen(suspects);
    analyst.measure(suspects);
    for (const auto& [decision, better, results] : suspects) {
        if (const Estimate cost = costIn(results);
            verdictOn(cost, static_cast<int>(suspects.size())) == Verdict::Better)
            analysis.costly.push_back({decision->moveCount, decision->played, better, results.chanceWithFirst(),
                                       results.chanceWithSecond(), cost});
    }
    return analysis;
}

int seatToAnalyse(const Match& match)
{
    const auto rank = [](const MatchPlayer& player) {
        return std::tuple(player.deck.empty(), player.bot.has_value(), player.side);
    };
    return static_cast<int>(std::ranges::min_element(match.players, {}, rank) - match.players.begin());
}

} // namespace everzone::lab
