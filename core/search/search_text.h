#pragma once

#include "core/cards/card_field.h"

#include <array>
#include <string>
#include <string_view>

namespace everzone {

/// One bit for each run of three bytes in a text. A text can't hold words that have a bit which it lacks.
struct Trigrams {
    std::array<quint64, 4> bits{};

    static Trigrams of(std::string_view text);
    bool covers(const Trigrams& other) const
    {
        return ((other.bits[0] & ~bits[0]) | (other.bits[1] & ~bits[1]) | (other.bits[2] & ~bits[2]) |
                (other.bits[3] & ~bits[3])) == 0;
    }
};

/// A card's texts, folded, as a stretch of one UTF-8 buffer. Each text has a line feed on either side, so that a search
/// for "\nword\n" is a search for the whole text.
struct SearchText {
    /// In their order in the buffer. The last three hold the Italian text and then the English one.
    enum Part : quint8 { Code, Set, Names, Texts, Flavours, End };

    /// End for a field that is in no part.
    static Part partOf(Field field);

    const char* buffer = nullptr;
    std::array<quint32, End + 1> starts{};
    Trigrams trigrams; ///< Of all but the flavours, which are long and seldom searched.

    /// From the start of one part to the start of a later one, with both line feeds.
    std::string_view between(Part first, Part end) const
    {
        return {buffer + starts[first], starts[end] - starts[first] + 1};
    }
};

/// Appends the card's texts to the buffer. The caller sets `buffer` in the result, once the buffer has stopped growing
/// and has been through finishSearchBuffer().
SearchText appendSearchText(std::string& buffer, const Card& card);
void finishSearchBuffer(std::string& buffer);

/// Appends fold(text) as UTF-8, several times faster for Latin letters.
void appendFolded(std::string& buffer, QStringView text);

/// `text` must lie in a finished buffer: a few bytes past its end are read.
bool holdsWords(std::string_view text, std::string_view words);

} // namespace everzone
