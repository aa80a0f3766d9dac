#include "core/lab/runs/rota.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace everzone::lab {

Rota::Rota(const QList<int>& weights)
{
    const int divisor = std::accumulate(weights.begin(), weights.end(), 0, std::gcd<int, int>);
    for (const int weight : weights) {
        m_length += weight / divisor;
        m_ends.push_back(m_length);
    }
    if (m_length == weights.size())
        return;
    // Steps of the golden ratio fill a circle most evenly, and one that shares no factor with it misses no place.
    m_stride = static_cast<qint64>(static_cast<double>(m_length) / std::numbers::phi);
    while (std::gcd(m_stride, m_length) != 1)
        ++m_stride;
}

int Rota::tableOf(qint64 number) const
{
    return static_cast<int>(std::ranges::upper_bound(m_ends, placeOf(number)) - m_ends.begin());
}

qint64 Rota::placeOf(qint64 number) const
{
    const auto length = static_cast<quint64>(m_length);
    return static_cast<qint64>(static_cast<quint64>(number) % length * static_cast<quint64>(m_stride) % length);
}

} // namespace everzone::lab
