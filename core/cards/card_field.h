#pragma once

#include "core/cards/card.h"

#include <array>
#include <optional>

namespace everzone {

/// One value of a card, as a column of a list or a table. Land, Sea and Space are the terrain written as tick columns.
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
    Land,
    Sea,
    Space,
};

inline constexpr int fieldCount = static_cast<int>(Field::Space) + 1;

/// The columns that the product writes, in their order.
inline constexpr std::array cardFields{
    Field::Code,   Field::NameIt,  Field::NameEn, Field::Kind,      Field::Race,      Field::Resources,
    Field::Attack, Field::Defence, Field::Range,  Field::Terrain,   Field::Applies,   Field::Turns,
    Field::Set,    Field::TextIt,  Field::TextEn, Field::FlavourIt, Field::FlavourEn, Field::Owned};
inline constexpr std::array numberFields{Field::Resources, Field::Attack, Field::Defence,
                                         Field::Range,     Field::Turns,  Field::Owned};
inline constexpr std::array textFields{Field::Code,   Field::NameIt, Field::NameEn,    Field::Set,
                                       Field::TextIt, Field::TextEn, Field::FlavourIt, Field::FlavourEn};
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

} // namespace everzone
