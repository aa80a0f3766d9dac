#pragma once

#include "core/events/competition.h"

#include <QHash>

#include <algorithm>

namespace everzone::events {

/// How often each two players have been paired. A bye is a meeting with nobody.
class Meetings {
public:
    explicit Meetings(const Competition& competition)
    {
        for (const Round& round : competition.rounds) {
            for (const Pairing& pairing : round.pairings)
                ++m_counts[std::minmax(pairing.first, pairing.second)];
        }
    }

    int between(PlayerId one, PlayerId other) const { return m_counts.value(std::minmax(one, other)); }

private:
    QHash<std::pair<PlayerId, PlayerId>, int> m_counts;
};

} // namespace everzone::events
