#pragma once

#include "core/cards/card_field.h"
#include "core/search/search_text.h"

#include <vector>

namespace everzone {

/// A condition on a card, as parseQuery() builds it. The default one holds for every card.
struct Query {
    enum class Test : quint8 {
        AllOf,
        AnyOf,
        NoneOf,
        Words,  ///< The parts from `firstPart` up to `endPart` hold `words`.
        Choice, ///< The bit of the card's kind, race, terrains or `applies` is set in `choices`.
        Number, ///< `field`, less `otherField` if there is one, lies within `bounds`.
        HasPicture,
        FieldWords, ///< `field`, which has no part in a SearchText, holds `words`.
        Amount,     ///< The user's own field holds a number whose hundredths lie within `bounds`.
        Does,       ///< The bit of some ability's effect is set in `choices`.
        Is,         ///< The bit of how much of the card is played is set in `choices`.
    };

    Test test = Test::AllOf;
    std::vector<Query> parts;
    Field field = Field::Code;
    std::optional<Field> otherField;
    Bounds bounds;
    unsigned choices = 0;
    std::string words;
    SearchText::Part firstPart = SearchText::Code;
    SearchText::Part endPart = SearchText::End;
    QString ownName; ///< With Field::Extra, which of the user's own fields; empty for any.

    /// Folds the card's texts for each call; to search many cards, use a CardIndex.
    bool matches(const Card& card) const;

    /// Keeps those of the rising `indexes` whose cards match.
    void narrow(std::vector<int>& indexes, const Card* const* cards, const SearchText* texts) const;

    bool isEmpty() const { return test == Test::AllOf && parts.empty(); }
};

/// "1,50", "€ 1.5" and "2 euro" in hundredths; nothing for a text that isn't one such number.
std::optional<int> hundredthsIn(const QString& text);

} // namespace everzone
