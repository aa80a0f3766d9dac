#include "core/lab/estimate.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace everzone::lab {
namespace {

/// The standard errors on either side of a value that make a 95% interval.
constexpr double z95 = 1.959964;
constexpr double allowedLuck = 0.05;

Estimate around(double value, double margin, qint64 count)
{
    return {value, value - margin, value + margin, count};
}

} // namespace

double Estimate::margin() const
{
    return std::max(high - value, value - low);
}

Estimate rateOf(double hits, qint64 tries)
{
    if (tries == 0)
        return {};
    const auto n = static_cast<double>(tries);
    const double centre = (hits + z95 * z95 / 2) / (n + z95 * z95);
    const double reach = z95 * std::sqrt(hits * (n - hits) / n + z95 * z95 / 4) / (n + z95 * z95);
    const double rate = hits / n;
    return {rate, std::clamp(centre - reach, 0.0, rate), std::clamp(centre + reach, rate, 1.0), tries};
}

Sample& Sample::operator+=(const Sample& other)
{
    count += other.count;
    sum += other.sum;
    sumOfSquares += other.sumOfSquares;
    return *this;
}

Estimate Sample::mean() const
{
    if (count == 0)
        return {};
    const auto n = static_cast<double>(count);
    const double value = static_cast<double>(sum) / n;
    const double variance = std::max(0.0, static_cast<double>(sumOfSquares) - n * value * value) / std::max(1.0, n - 1);
    return around(value, z95 * std::sqrt(variance / n), count);
}

Score& Score::operator+=(const Score& other)
{
    wins += other.wins;
    draws += other.draws;
    losses += other.losses;
    return *this;
}

Estimate gainOf(const Sample& differences)
{
    if (differences.count == 0)
        return {};
    // One imagined match each way keeps a few matches that happen to agree from looking certain.
    Sample padded = differences;
    padded.add(2);
    padded.add(-2);
    const double scale = static_cast<double>(padded.count) / static_cast<double>(differences.count);
    const Estimate gain = around(differences.mean().value / 2, padded.mean().margin() * scale / 2, differences.count);
    return {gain.value, std::max(-1.0, gain.low), std::min(1.0, gain.high), gain.count};
}

Verdict verdictOn(const Estimate& gain, int tried)
{
    if (gain.value == 0)
        return Verdict::TooClose;
    const double standardErrors = std::abs(gain.value) / (gain.margin() / z95);
    const double chanceOfLuck = std::erfc(standardErrors / std::numbers::sqrt2);
    if (chanceOfLuck * tried >= allowedLuck)
        return Verdict::TooClose;
    return gain.value > 0 ? Verdict::Better : Verdict::Worse;
}

Estimate differenceOf(const Estimate& after, const Estimate& before)
{
    return around(after.value - before.value, std::hypot(after.margin(), before.margin()),
                  std::min(after.count, before.count));
}

} // namespace everzone::lab
