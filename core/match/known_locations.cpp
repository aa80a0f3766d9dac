#include "core/match/known_locations.h"

#include <algorithm>
#include <set>

namespace everzone {

KnownLocations knownLocations(const Match& match, const Scene& scene, const Deck* brought)
{
    KnownLocations known;
    for (const int id : scene.battlesFought)
        known.fought.push_back(match.cards[id]);
    for (const int id : std::set(match.battles.begin(), match.battles.end())) {
        const Card& card = match.cards[id];
        const auto inAll = std::ranges::count(match.battles, id);
        // Only the first seat's base locations are sure to be in the battle deck.
        const bool isSure = brought && (card.kind == Kind::Location || scene.viewpoint.seat == 0);
        const auto own = std::min<qsizetype>(isSure ? countOf(brought->lines, card.code) : 0, inAll);
        const auto left = (scene.viewpoint.seesAll ? inAll : own) - std::ranges::count(scene.battlesFought, id);
        known.toCome.insert(known.toCome.end(), std::max<qsizetype>(left, 0), card);
    }
    known.unknown = static_cast<int>(match.battles.size() - known.fought.size() - known.toCome.size());
    return known;
}

} // namespace everzone
