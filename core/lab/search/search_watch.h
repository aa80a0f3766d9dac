#pragma once

#include <QList>

#include <atomic>
#include <mutex>

namespace everzone::lab {

struct CurvePoint {
    qint64 matches = 0; ///< Played so far.
    double score = 0;

    bool operator==(const CurvePoint&) const = default;
};

/// Shared between a search and whoever watches it; safe on any thread. Stopping makes the search measure its best so
/// far and return that, whereas cancelling its Progress abandons it.
class SearchWatch {
public:
    void stop() { m_stopped = true; }
    bool isStopped() const { return m_stopped; }

    void add(CurvePoint point)
    {
        const std::scoped_lock lock(m_mutex);
        m_curve << point;
    }
    /// The search's own running figures, which flatter it: only the result's score comes from fresh matches.
    QList<CurvePoint> curve() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_curve;
    }

private:
    std::atomic<bool> m_stopped = false;
    mutable std::mutex m_mutex;
    QList<CurvePoint> m_curve;
};

} // namespace everzone::lab
