#pragma once

#include <QStringList>

namespace everzone {

/// The rules that a deck is built and played under. The defaults are the standard format.
struct Format {
    QString name; ///< Empty for the standard format.
    int minimumCards = 50;
    bool leaderCounts = true;
    int copyLimit = 0; ///< 0 for no limit.
    QStringList bannedCodes;
    QStringList allowedSets; ///< Empty to allow all.
    int commandPoints = 20;
    bool rangeHighest = false;
    bool keepHand = false;

    bool operator==(const Format&) const = default;
};

} // namespace everzone
