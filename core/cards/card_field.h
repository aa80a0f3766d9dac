#pragma once

#include "core/cards/card.h"

#include <array>
#include <optional>
#include <span>

namespace everzone {

/// One value of a card, as a column of a list or a table; field_table.cpp describes each. Land, Sea and Space are the
/// terrain written as tick columns.
enum class Field : quint8 {
    Code,
    NameIt,
    NameEn,
    Kind,
    Race,
    Resources,
    Attack,
    Defence,
    Range,
    Terrain,
    Applies,
    Turns,
    Set,
    TextIt,
    TextEn,
    FlavourIt,
    FlavourEn,
    Owned,
    Types,
    Rarity,
    Artist,
    Notes,
    Abilities,
    Extra, ///< All of the user's own fields.
    Picture,
    WholePicture,
    Land,
    Sea,
    Space,
};

inline constexpr int fieldCount = static_cast<int>(Field::Space) + 1;

/// The columns that the product writes, in their order.
extern const std::span<const Field> cardFields;
extern const std::span<const Field> numberFields;
extern const std::span<const Field> textFields;
/// In the order of allTerrains.
inline constexpr std::array tickFields{Field::Land, Field::Sea, Field::Space};

QString idOf(Field field);
std::optional<Field> fieldFromId(QStringView id);
QString nameOf(Field field);
Field nameField(Language language);

bool hasField(Kind kind, Field field);

struct Bounds {
    int lowest = 0;
    int highest = 0;
};
Bounds boundsOf(Kind kind, Field numberField);

/// Null unless the field is one of numberFields.
int Card::*numberMember(Field field);
/// Null unless the field is one of textFields.
QString* textIn(Card& card, Field field);
const QString* textIn(const Card& card, Field field);

/// The value as files hold it; empty if the card's kind has no such value.
QString storedText(const Card& card, Field field);
/// The value as people read it, in the current language.
QString shownText(const Card& card, Field field);

/// A field, or with Field::Extra one of the user's own.
struct FieldKey {
    Field field = Field::Code;
    QString ownName;

    bool operator==(const FieldKey&) const = default;
};

QString nameOf(const FieldKey& key);
QString shownText(const Card& card, const FieldKey& key);

} // namespace everzone
