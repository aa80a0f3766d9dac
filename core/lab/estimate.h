#pragma once

#include <QtGlobal>

#include <vector>

namespace everzone::lab {

/// A measured value with its 95% interval, from `count` observations. With none it means nothing.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
    qint64 count = 0;

    /// The distance to the farther end of the interval.
    double margin() const;
    bool operator==(const Estimate&) const = default;
};

/// Wilson's interval, which stays within 0 and 1 and holds for rare events too.
Estimate rateOf(double hits, qint64 tries);

/// Whole numbers added up. Like every tally of the lab it holds no fraction, so that the order in which threads add to
/// it changes nothing.
struct Sample {
    qint64 count = 0;
    qint64 sum = 0;
    qint64 sumOfSquares = 0;

    void add(qint64 value)
    {
        ++count;
        sum += value;
        sumOfSquares += value * value;
    }
    Sample& operator+=(const Sample& other);
    Estimate mean() const;
    bool operator==(const Sample&) const = default;
};

struct Score {
    qint64 wins = 0;
    qint64 draws = 0;
    qint64 losses = 0;

    /// A win if `lead` is above 0, a loss if below.
    void add(int lead) { ++(lead > 0 ? wins : lead < 0 ? losses : draws); }
    Score& operator+=(const Score& other);
    qint64 count() const { return wins + draws + losses; }
    /// A draw is half a win.
    Estimate estimate() const { return rateOf(static_cast<double>(wins) + static_cast<double>(draws) / 2, count()); }
    bool operator==(const Score&) const = default;
};

/// The gain in score from differences of lead (-2 to 2) between two decks that played the same seeds.
Estimate gainOf(const Sample& differences);

enum class Verdict { Better, Worse, TooClose };

/// The more gains are `tried` at once, the clearer each has to be, so that luck passes in at most one run in twenty.
Verdict verdictOn(const Estimate& gain, int tried = 1);

/// `after` less `before`, taken as independent.
Estimate differenceOf(const Estimate& after, const Estimate& before);

/// The entry at that index, which is made if the list is too short.
template <typename Tally>
Tally& entryAt(std::vector<Tally>& tallies, std::size_t index)
{
    if (index >= tallies.size())
        tallies.resize(index + 1);
    return tallies[index];
}

template <typename Tally>
void addEach(std::vector<Tally>& tallies, const std::vector<Tally>& others)
{
    for (std::size_t index = 0; index < others.size(); ++index)
        entryAt(tallies, index) += others[index];
}

} // namespace everzone::lab
