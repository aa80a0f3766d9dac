#pragma once

#include "core/decks/legality.h"

namespace everzone {

class NameFinder;

/// One way out of a problem.
struct Fix {
    QString text; ///< What it does, for a button and for the undo history.
    Deck deck;    ///< The deck once it is done.
};

/// The fixes for one of the deck's problems, the likeliest first; none where only the user can choose the cards.
/// `bases` are the default base locations.
QList<Fix> fixesFor(const RuleState& problem, const Deck& deck, const Catalogue& catalogue, const Format& format,
                    const std::vector<const Card*>& bases);

/// For one unknown line: a fix for each card that it may have meant, then its removal.
QList<Fix> fixesForUnknown(const DeckLine& line, const Deck& deck, const NameFinder& finder);

} // namespace everzone
