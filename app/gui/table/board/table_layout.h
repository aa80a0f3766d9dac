#pragma once

#include "core/match/scene.h"

#include <QMap>
#include <QRect>
#include <QSet>

namespace everzone {

struct SeatPlaces {
    QRect column; ///< All of the seat, if it is one of several at the top.
    QRect plate;
    QRect army;              ///< Where its face-up cards lie.
    QRect reserve;           ///< Where the near seat's face-down cards and hand lie; empty for the others.
    QMap<int, QRect> cards;  ///< By slot. A card of a zone that is shown as a pile has no place.
    QSet<int> tiles;         ///< The slots whose cards lie in lines, one above another.
    QMap<Zone, QRect> piles; ///< Tall ones show cards; low ones are counters.
    QMap<Zone, QRect> captions;
};

/// Where everything lies on a table of one size. The near seat has the lower half, and the others share the top.
struct TableLayout {
    std::vector<SeatPlaces> seats;
    QRect far;    ///< What the other seats share.
    QRect middle; ///< Between them, for the clash's explanation.
};

TableLayout layOutTable(const Scene& scene, QSize size);

} // namespace everzone
