#pragma once

#include "core/lab/comparison.h"
#include "core/lab/explain/reason.h"

namespace everzone::lab {

/// Every gauge of one deck, over some matches between two.
class Gauges {
public:
    /// Plays that match of the series, and adds what its first deck did.
    bots::MatchOutcome play(const Series& series, qint64 number);

    /// `terrain` is a place in allTerrains, for the gauges that go by it.
    Sample& sample(Gauge gauge, int terrain = 0) { return m_samples[placeOf(gauge, terrain)]; }
    Estimate reading(Gauge gauge, int terrain = 0) const;

    Gauges& operator+=(const Gauges& other);

private:
    static std::size_t placeOf(Gauge gauge, int terrain)
    {
        return static_cast<std::size_t>(gauge) * allTerrains.size() + terrain;
    }

    std::array<Sample, static_cast<std::size_t>(Gauge::MatchUp) * allTerrains.size()> m_samples;
};

/// Whether the gauge is a share, rather than a mean.
bool isShare(Gauge gauge);

/// The gauges that clearly moved the right way, each once and the clearest first. `scores` is `after` against `before`.
QList<Reason> reasonsBetween(const Gauges& before, const Gauges& after, const Comparison& scores);

} // namespace everzone::lab
