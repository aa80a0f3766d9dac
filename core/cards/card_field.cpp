#include "core/cards/card_field.h"

#include "core/base/input_limits.h"
#include "core/cards/card_words.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct FieldWords {
    const char* id;
    const char* name;
};

constexpr std::array<FieldWords, fieldCount> fieldWords{{
    {"code", QT_TRANSLATE_NOOP("CardField", "Code")},
    {"name_it", QT_TRANSLATE_NOOP("CardField", "Italian name")},
    {"name_en", QT_TRANSLATE_NOOP("CardField", "English name")},
    {"kind", QT_TRANSLATE_NOOP("CardField", "Kind")},
    {"race", QT_TRANSLATE_NOOP("CardField", "Race")},
    {"resources", QT_TRANSLATE_NOOP("CardField", "Resources")},
    {"attack", QT_TRANSLATE_NOOP("CardField", "Attack")},
    {"defence", QT_TRANSLATE_NOOP("CardField", "Defence")},
    {"range", QT_TRANSLATE_NOOP("CardField", "Range")},
    {"terrain", QT_TRANSLATE_NOOP("CardField", "Terrain")},
    {"applies", QT_TRANSLATE_NOOP("CardField", "Applies to")},
    {"turns", QT_TRANSLATE_NOOP("CardField", "Turns")},
    {"set", QT_TRANSLATE_NOOP("CardField", "Set")},
    {"text_it", QT_TRANSLATE_NOOP("CardField", "Italian text")},
    {"text_en", QT_TRANSLATE_NOOP("CardField", "English text")},
    {"flavour_it", QT_TRANSLATE_NOOP("CardField", "Italian flavour")},
    {"flavour_en", QT_TRANSLATE_NOOP("CardField", "English flavour")},
    {"owned", QT_TRANSLATE_NOOP("CardField", "Owned")},
    {"land", QT_TRANSLATE_NOOP("CardField", "Land")},
    {"sea", QT_TRANSLATE_NOOP("CardField", "Sea")},
    {"space", QT_TRANSLATE_NOOP("CardField", "Space")},
}};

template <typename SomeCard>
auto textPointer(SomeCard& card, Field field) -> decltype(&card.code)
{
    switch (field) {
    case Field::Code:
        return &card.code;
    case Field::NameIt:
        return &card.name.it;
    case Field::NameEn:
        return &card.name.en;
    case Field::Set:
        return &card.set;
    case Field::TextIt:
        return &card.text.it;
    case Field::TextEn:
        return &card.text.en;
    case Field::FlavourIt:
        return &card.flavour.it;
    case Field::FlavourEn:
        return &card.flavour.en;
    default:
        return nullptr;
    }
}

bool isModifier(Kind kind, Field field)
{
    return kind == Kind::Support && (field == Field::Attack || field == Field::Defence || field == Field::Range);
}

} // namespace

QString idOf(Field field)
{
    return QString::fromLatin1(fieldWords[static_cast<int>(field)].id);
}

std::optional<Field> fieldFromId(QStringView id)
{
    for (int field = 0; field < fieldCount; ++field) {
        if (id == QLatin1String(fieldWords[field].id))
            return static_cast<Field>(field);
    }
    return std::nullopt;
}

QString nameOf(Field field)
{
    return QCoreApplication::translate("CardField", fieldWords[static_cast<int>(field)].name);
}

Field nameField(Language language)
{
    return language == Language::Italian ? Field::NameIt : Field::NameEn;
}

bool hasField(Kind kind, Field field)
{
    const bool isLocation = kind == Kind::Location || kind == Kind::BaseLocation;
    switch (field) {
    case Field::Race:
    case Field::Attack:
    case Field::Defence:
    case Field::Range:
        return !isLocation;
    case Field::Applies:
        return kind == Kind::Support;
    case Field::Turns:
        return isLocation;
    default:
        return true;
    }
}

Bounds boundsOf(Kind kind, Field numberField)
{
    if (numberField == Field::Owned)
        return {0, limits::copiesOwned};
    if (numberField == Field::Turns)
        return {1, 20};
    return {isModifier(kind, numberField) ? -99 : 0, 99};
}

int Card::*numberMember(Field field)
{
    switch (field) {
    case Field::Resources:
        return &Card::resources;
    case Field::Attack:
        return &Card::attack;
    case Field::Defence:
        return &Card::defence;
    case Field::Range:
        return &Card::range;
    case Field::Turns:
        return &Card::turns;
    case Field::Owned:
        return &Card::owned;
    default:
        return nullptr;
    }
}

QString* textIn(Card& card, Field field)
{
    return textPointer(card, field);
}

const QString* textIn(const Card& card, Field field)
{
    return textPointer(card, field);
}

QString storedText(const Card& card, Field field)
{
    if (!hasField(card.kind, field))
        return {};
    if (const QString* text = textIn(card, field))
        return *text;
    if (const auto member = numberMember(field))
        return QString::number(card.*member);
    if (field == Field::Kind)
        return idOf(card.kind);
    if (field == Field::Race)
        return idOf(card.race);
    return field == Field::Applies ? idOf(card.applies) : idsOf(card.terrain).join(u'+');
}

QString shownText(const Card& card, Field field)
{
    if (!hasField(card.kind, field))
        return {};
    switch (field) {
    case Field::Kind:
        return nameOf(card.kind);
    case Field::Race:
        return nameOf(card.race);
    case Field::Terrain:
        return nameOf(card.terrain);
    case Field::Applies:
        return nameOf(card.applies);
    default:
        const bool isBonus = isModifier(card.kind, field) && card.*numberMember(field) > 0;
        return isBonus ? u'+' + storedText(card, field) : storedText(card, field);
    }
}

} // namespace everzone
