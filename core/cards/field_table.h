#pragma once

#include "core/cards/card_field.h"

#include <QList>

namespace everzone {

enum class FieldType : quint8 {
    Line,      ///< Text with no line breaks.
    Paragraph, ///< Text as long as a cell may be.
    Number,
    Words,     ///< The types.
    Sentences, ///< The abilities.
    Own,       ///< Texts by names that the user chose.
    Path,      ///< In a card list, a picture's file.
    Flag,      ///< Yes or no.
    Choice,    ///< The kind, race, terrains or `applies`.
    Tick,      ///< One terrain, in a card list.
};

enum FieldUse : quint8 {
    Listed = 1,  ///< A column of the library, of the card lists that we write and of the window's table.
    OnFace = 2,  ///< A change to it changes the card's face.
    Private = 4, ///< About one person's collection, so it is left out of what is passed on.
    InBulk = 8,  ///< Offered for many cards at once.
    Sorts = 16,  ///< Offered in the menu of orders.
    Groups = 32, ///< Many cards share a value: they can be grouped by it, and the values in use are offered.
};

constexpr unsigned kindBit(Kind kind)
{
    return 1U << static_cast<int>(kind);
}

/// All that the product knows about one field. Storage, files, search and the window walk these.
struct FieldSpec {
    Field field = Field::Code;
    const char* id = "";    ///< Its key in files and its column in the library.
    const char* label = ""; ///< Translated in the context CardField.
    FieldType type = FieldType::Line;
    unsigned uses = 0;    ///< Of FieldUse.
    unsigned kinds = ~0U; ///< The kindBit() of each kind that has it.

    // Where a card holds it. A text in two languages is two fields, the Italian one first.
    QString Card::*text = nullptr;
    LocalText Card::*texts = nullptr;
    Language language = Language::Italian;
    int Card::*number = nullptr;

    Bounds bounds;           ///< Of a number, or of a Line's length.
    bool isModifier = false; ///< A support's has a sign, and may be negative.

    // Italian and English words, folded, with "|" between them. Headings leave out filler words such as "di" and
    // "card".
    const char* headings = "";
    const char* looseHeadings = ""; ///< These could mean something else, and give way to a plainer heading.
    const char* searchKeys = "";    ///< The Italian field's search both languages.

    bool has(FieldUse use) const { return (uses & use) != 0; }
};

/// In the order of Field.
extern const std::array<FieldSpec, fieldCount> fieldTable;

inline const FieldSpec& specOf(Field field)
{
    return fieldTable[static_cast<int>(field)];
}

/// The fields with that use: those of `first` in its order, and then the others.
QList<Field> fieldsFor(FieldUse use, const QList<Field>& first = {});

/// The same text's field in that language; the field itself if it has no languages.
Field inLanguage(Field field, Language language);

/// Equal for cards whose faces look the same, pictures aside.
size_t faceHash(const Card& card);

} // namespace everzone
