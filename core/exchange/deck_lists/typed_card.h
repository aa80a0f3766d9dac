#pragma once

#include "core/cards/catalogue.h"

namespace everzone {

/// What a typed reference to a card, without its count, turns out to be.
struct TypedCard {
    const Card* card = nullptr; ///< Null if it fits no card, or several.
    /// Whether the text is just a card's name or code. It is not where a code overrules the words beside it: those
    /// words might still hold a count or a comment.
    bool isExact = false;
    QString name; ///< With no card: the name as typed.
    QString code; ///< With no card: the code in brackets, if there is one.
};

/// Takes a name, a code, or both, and passes over quotes and a set and number. Never a near or partial name.
TypedCard typedCard(const QString& text, const Catalogue& catalogue);

/// Whether the words only describe a card, as a set's name or a kind does, and cannot be part of its name.
bool isCardDetail(const QString& words, const Catalogue& catalogue);

} // namespace everzone
