#include "core/lab/search/equilibrium.h"

#include <algorithm>
#include <numeric>

namespace everzone::lab {
namespace {

/// Leaves an error far below that of any measured payoff.
constexpr int solverRounds = 4000;

std::vector<double> sharesOf(std::vector<double> weights)
{
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight = total > 0 ? weight / total : 1 / static_cast<double>(weights.size());
    return weights;
}

/// Adds how much more each deck would have gained against the other player than this player's own mix did.
void addRegrets(std::vector<double>& regrets, const Payoffs& payoffs, const std::vector<double>& other)
{
    std::vector<double> gains;
    gains.reserve(payoffs.size());
    for (const std::vector<double>& row : payoffs)
        gains.push_back(std::inner_product(row.begin(), row.end(), other.begin(), 0.0));
    const std::vector<double> own = sharesOf(regrets);
    const double gained = std::inner_product(gains.begin(), gains.end(), own.begin(), 0.0);
    for (std::size_t deck = 0; deck < regrets.size(); ++deck)
        regrets[deck] = std::max(0.0, regrets[deck] + gains[deck] - gained);
}

} // namespace

// Regret matching+ between two players who move in turn, with later rounds weighing more in the average.
std::vector<double> equilibriumOf(const Payoffs& payoffs)
{
    std::vector<double> first(payoffs.size());
    std::vector<double> second(payoffs.size());
    std::vector<double> average(payoffs.size());
    for (int round = 1; round <= solverRounds; ++round) {
        addRegrets(first, payoffs, sharesOf(second));
        const std::vector<double> mix = sharesOf(first);
        addRegrets(second, payoffs, mix);
        for (std::size_t deck = 0; deck < mix.size(); ++deck)
            average[deck] += mix[deck] * round * round;
    }
    return sharesOf(average);
}

} // namespace everzone::lab
