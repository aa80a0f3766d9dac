#pragma once

#include "core/decks/ability_rating.h"

namespace everzone {

/// A rule of thumb for what a card would add to a deck as it stands: strength for its resources, at the deck's own
/// locations, counting most where the deck is thinnest.
class CardRating {
public:
    CardRating(const Deck& deck, const Catalogue& catalogue);

    /// For a leader, unit or support. Above 0, and only comparable within one kind.
    double of(const Card& card) const;

private:
    struct Battle {
        const Card* location = nullptr;
        double need = 0;
    };

    AbilityRating m_abilities;
    std::vector<Battle> m_battles;
    QHash<int, int> m_unitsByResources;
    int m_units = 0;
};

} // namespace everzone
