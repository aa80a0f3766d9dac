#pragma once

#include "core/base/result.h"
#include "core/cards/catalogue.h"

#include <map>

namespace everzone {

/// The set whose name differs from this one at most in case and accents; null if there is none.
const CardSet* findSet(const Catalogue& catalogue, const QString& name);

/// The cards that bear the name, where hidden ones give way to the others, and starter cards to the user's own.
std::vector<const Card*> cardsMeantBy(QStringView name, const Catalogue& catalogue);

/// The typed name, tidied, if no other set has it. `renamed` is the set that is to bear it, or empty for a new one.
Result<QString> freeSetName(const Catalogue& catalogue, const QString& typed, const QString& renamed = {});

enum class CardsOfRemovedSet { Kept, Removed };
/// What becomes of the set's cards when it is removed. Those kept are then in no set.
QList<Edit<Card>> editsToEmptySet(const Catalogue& catalogue, const QString& name, CardsOfRemovedSet fate);

struct CollectionCount {
    int cards = 0;
    int owned = 0; ///< Different cards with one copy at least.
    qint64 copies = 0;

    void add(const Card& card)
    {
        ++cards;
        owned += card.owned > 0 ? 1 : 0;
        copies += card.owned;
    }
};

struct SetProgress {
    CardSet set;
    CollectionCount total;
    std::map<Race, CollectionCount> byRace; ///< Locations and neutral supports are under Race::None.
};

/// Each set in the catalogue's order; then, under the empty name, any cards that are in none.
QList<SetProgress> collectionProgress(const Catalogue& catalogue);

} // namespace everzone
