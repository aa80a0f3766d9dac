#pragma once

#include <QString>

#include <optional>

namespace everzone {

/// The part of a deck list that a heading opens.
enum class ListPart { Main, Maybe, Sideboard };

/// The part that the line opens, if it is a heading, a total or a row of column titles in either language.
std::optional<ListPart> headingIn(const QString& line);

/// The part that these words, beside a card, send it to: "Sideboard", "forse".
std::optional<ListPart> markIn(const QString& words);

/// A quick look, which spares most lines a closer one.
bool mayHoldMark(const QString& line);

/// Whether a word is among those that players note beside a card, as "borrowed" or "foil" is.
bool hasNoteWord(const QString& words);

/// What stands before the colon in a line such as "Deck: Orbital assault".
enum class ListLabel {
    None,
    DeckName,
    Remark, ///< The player, the date and the like: nothing of the deck.
};
ListLabel labelIn(const QString& words);

} // namespace everzone
