#pragma once

#include <QList>

#include <vector>

namespace everzone::lab {

/// Deals numbered matches round tables that have weights. Every round of as many matches as the weights add up to gives
/// each table exactly its share, spread evenly, so a run of any length is close to it. Equal weights deal in turn.
class Rota {
public:
    explicit Rota(const QList<int>& weights = {1});

    int tableOf(qint64 number) const;
    /// True for half of each table's matches.
    bool isReturnMatch(qint64 number) const { return (number / m_length + placeOf(number)) % 2 == 1; }

private:
    qint64 placeOf(qint64 number) const;

    std::vector<qint64> m_ends; ///< The place in a round at which each table's share ends.
    qint64 m_length = 0;
    qint64 m_stride = 1;
};

} // namespace everzone::lab
