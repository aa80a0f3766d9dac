#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"
#include "core/decks/format.h"

namespace everzone {

struct CompletionWishes {
    bool ownedOnly = false;         ///< Add no copy beyond those in the collection.
    std::vector<const Card*> bases; ///< The base locations to prefer.
};

struct Completion {
    Deck deck;
    int added = 0;
    int setAside = 0; ///< Copies that broke a rule, now in the maybe list.
};

/// Fills any beginning up to a legal deck that suits its locations, or says why there is none. It keeps every card
/// that a legal deck can, adds none of a hidden set, and gives the same deck for the same input.
Result<Completion> completeDeck(const Deck& deck, const Catalogue& catalogue, const Format& format,
                                const CompletionWishes& wishes);

} // namespace everzone
