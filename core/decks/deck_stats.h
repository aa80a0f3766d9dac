#pragma once

#include "core/decks/deck.h"

#include <functional>

namespace everzone {

struct Copies {
    const Card* card = nullptr;
    int count = 0;
};

/// The units and supports that get shuffled, by code: no leader, no unknown line.
std::vector<Copies> armyDeckOf(const Deck& deck, const Catalogue& catalogue);

/// The locations, then the base locations.
std::vector<Copies> battleDeckOf(const Deck& deck, const Catalogue& catalogue);

int copiesIn(const std::vector<Copies>& cards);
int copiesWhere(const std::vector<Copies>& cards, const std::function<bool(const Card&)>& isWanted);

/// The printed terrains, and those that the card's own ability gives it whatever else happens.
Terrains terrainsOf(const Card& card);

/// Whether the card can fight or work on the location's terrain, and within its resources.
bool isFitFor(const Card& card, const Card& location);
int unitsFitFor(const Card& location, const std::vector<Copies>& army);

struct CurveStep {
    int resources = 0;
    int units = 0;
    int supports = 0;
};

struct TerrainStats {
    Terrain terrain = Terrain::Land;
    int units = 0;   ///< That can fight there.
    int battles = 0; ///< In the deck's own battle deck.
    double unitShare = 0;
    double battleShare = 0;
    double canFight = 0; ///< The exact chance that the first hand holds such a unit.
};

struct LocationStats {
    const Card* location = nullptr;
    int units = 0; ///< That are fit for it.
};

/// What the army deck will do. The leader is in hand, so it is left out. It holds while the catalogue does.
struct DeckStats {
    int units = 0;
    int supports = 0;
    double meanResources = 0;
    QList<CurveStep> curve; ///< Every number of resources from the lowest to the highest.
    std::array<TerrainStats, allTerrains.size()> terrains;
    QList<LocationStats> locations;
    QStringList warnings; ///< One for each location of the player's own choice that most units cannot fight at.
};

DeckStats statsOf(const Deck& deck, const Catalogue& catalogue);

} // namespace everzone
