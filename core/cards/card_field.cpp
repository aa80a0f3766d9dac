#include "core/cards/card_field.h"

#include "core/cards/abilities/ability_json.h"
#include "core/cards/card_words.h"
#include "core/cards/collector/printed_values.h"
#include "core/cards/field_table.h"
#include "core/cards/sentences/sentences.h"

#include <QCoreApplication>

namespace everzone {
namespace {

template <typename SomeCard>
auto textPointer(SomeCard& card, const FieldSpec& spec) -> decltype(&card.code)
{
    if (spec.texts)
        return spec.language == Language::Italian ? &(card.*spec.texts).it : &(card.*spec.texts).en;
    return spec.text ? &(card.*spec.text) : nullptr;
}

bool isModifier(Kind kind, Field field)
{
    return kind == Kind::Support && specOf(field).isModifier;
}

} // namespace

QString idOf(Field field)
{
    return QString::fromLatin1(specOf(field).id);
}

std::optional<Field> fieldFromId(QStringView id)
{
    for (const FieldSpec& spec : fieldTable) {
        if (id == QLatin1String(spec.id))
            return spec.field;
    }
    return std::nullopt;
}

QString nameOf(Field field)
{
    return QCoreApplication::translate("CardField", specOf(field).label);
}

Field nameField(Language language)
{
    return inLanguage(Field::NameIt, language);
}

Field inLanguage(Field field, Language language)
{
    if (!specOf(field).texts || specOf(field).language == language)
        return field;
    return static_cast<Field>(static_cast<int>(field) + (language == Language::English ? 1 : -1));
}

QList<Field> fieldsFor(FieldUse use, const QList<Field>& first)
{
    QList<Field> fields = first;
    for (const FieldSpec& spec : fieldTable) {
        if (spec.has(use) && !first.contains(spec.field))
            fields << spec.field;
    }
    return fields;
}

bool hasField(Kind kind, Field field)
{
    return (specOf(field).kinds & kindBit(kind)) != 0;
}

Bounds boundsOf(Kind kind, Field numberField)
{
    const Bounds bounds = specOf(numberField).bounds;
    return {isModifier(kind, numberField) ? -bounds.highest : bounds.lowest, bounds.highest};
}

int Card::*numberMember(Field field)
{
    return specOf(field).number;
}

QString* textIn(Card& card, Field field)
{
    return textPointer(card, specOf(field));
}

const QString* textIn(const Card& card, Field field)
{
    return textPointer(card, specOf(field));
}

QString storedText(const Card& card, Field field)
{
    if (!hasField(card.kind, field))
        return {};
    if (const QString* text = textIn(card, field))
        return *text;
    if (const auto member = numberMember(field))
        return isPrintedAsSign(card, field) ? card.printed[idOf(field)] : QString::number(card.*member);
    switch (field) {
    case Field::Kind:
        return idOf(card.kind);
    case Field::Race:
        return idOf(card.race);
    case Field::Applies:
        return idOf(card.applies);
    case Field::Types:
        return card.types.join(", ");
    case Field::Abilities:
        return card.abilities.isEmpty() ? QString() : sentencesOf(card.abilities);
    case Field::Extra:
        return card.extra.values().join(u'\n');
    case Field::Picture:
        return card.picture;
    case Field::WholePicture:
        return card.wholePicture ? "x" : QString();
    default:
        return idsOf(card.terrain).join(u'+');
    }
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
        const QString text = storedText(card, field);
        return isModifier(card.kind, field) && text != u'0' && !text.startsWith(u'-') ? u'+' + text : text;
    }
}

QString nameOf(const FieldKey& key)
{
    return key.field == Field::Extra ? key.ownName : nameOf(key.field);
}

QString shownText(const Card& card, const FieldKey& key)
{
    return key.field == Field::Extra ? card.extra.value(key.ownName) : shownText(card, key.field);
}

size_t faceHash(const Card& card)
{
    size_t hash = 0;
    for (const FieldSpec& spec : fieldTable) {
        // This runs at each repaint, and sentences are slow to write.
        if (spec.type == FieldType::Sentences && !card.abilities.isEmpty())
            hash = qHashMulti(hash, abilitiesToJson(card.abilities));
        else if (spec.has(OnFace))
            hash = qHashMulti(hash, storedText(card, spec.field));
    }
    return hash;
}

} // namespace everzone
