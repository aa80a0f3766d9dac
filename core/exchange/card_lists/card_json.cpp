#include "core/exchange/card_lists/card_json.h"

#include "core/base/fill.h"
#include "core/base/json_node.h"
#include "core/cards/abilities/ability_json.h"
#include "core/cards/card_entry.h"
#include "core/cards/card_words.h"
#include "core/cards/collector/own_fields.h"
#include "core/cards/field_table.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace everzone {
namespace {

struct CardJson {
    Q_DECLARE_TR_FUNCTIONS(CardJson)
};

constexpr QLatin1String abilitiesKey("abilities");
constexpr QStringView printedKey = u"printed";

QJsonValue valueOf(const Card& card, const FieldSpec& spec)
{
    if (!hasField(card.kind, spec.field))
        return {};
    if (spec.texts)
        return QJsonObject{{"it", (card.*spec.texts).it}, {"en", (card.*spec.texts).en}};
    if (spec.number)
        return card.*spec.number;
    if (spec.field == Field::Terrain)
        return QJsonArray::fromStringList(idsOf(card.terrain));
    if (spec.field == Field::Abilities)
        return abilitiesToJson(card.abilities);
    if (spec.field == Field::Types)
        return QJsonArray::fromStringList(card.types);
    const QString text = storedText(card, spec.field);
    return spec.type == FieldType::Choice && text.isEmpty() ? QJsonValue() : text;
}

QJsonObject toJson(const QMap<QString, QString>& texts)
{
    QJsonObject object;
    for (auto text = texts.begin(); text != texts.end(); ++text)
        object.insert(text.key(), text.value());
    return object;
}

/// A text in two languages has one key: "name" holds "name_it" and "name_en".
QLatin1String keyOf(const FieldSpec& spec)
{
    if (spec.field == Field::Abilities)
        return abilitiesKey;
    return QLatin1String(spec.id).chopped(spec.texts ? 3 : 0);
}

/// As a text, or a list of texts, "abilities" is the printed text, as that heading is in any list.
bool holdsAbilities(const QString& key, const QJsonValue& value)
{
    if (key != abilitiesKey)
        return false;
    if (value.isObject())
        return value.toObject().contains(u"do");
    return value.isArray() && !value.toArray().at(0).isString();
}

QString cellOf(const QJsonValue& value)
{
    if (value.isObject())
        return QString::fromUtf8(QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact));
    if (!value.isArray())
        return value.toVariant().toString();
    QStringList parts;
    for (const auto& part : value.toArray())
        parts << cellOf(part);
    return parts.join(u'+');
}

} // namespace

QJsonObject cardToJson(const Card& card)
{
    QJsonObject object;
    for (const FieldSpec& spec : fieldTable) {
        if (spec.has(Listed) && spec.language == Language::Italian)
            object.insert(keyOf(spec), valueOf(card, spec));
    }
    object.insert(idOf(Field::Extra), toJson(card.extra));
    if (!card.printed.isEmpty())
        object.insert(printedKey, toJson(card.printed));
    if (card.wholePicture)
        object.insert(idOf(Field::WholePicture), true);
    return object;
}

QJsonObject sharedCardToJson(const Card& card)
{
    QJsonObject object = cardToJson(card);
    for (const FieldSpec& spec : fieldTable) {
        if (spec.has(Private))
            object.remove(keyOf(spec));
    }
    return object;
}

QJsonObject playedCardToJson(const Card& card)
{
    QJsonObject object = sharedCardToJson(card);
    for (const FieldSpec& spec : fieldTable) {
        // Of the later fields only the lists take part in play, and an empty one is as good as none.
        if (spec.field > Field::Owned && object.value(keyOf(spec)).toArray().isEmpty())
            object.remove(keyOf(spec));
    }
    return object;
}

Result<Card> cardFromJson(const QJsonValue& value)
{
    if (!value.isObject())
        return Error{"bad-card", CardJson::tr("A card must be a JSON object.")};
    CardEntry entry;
    for (const auto& [key, cell] : cellsOfJson(value.toObject())) {
        if (key.startsWith(ownFieldPrefix))
            entry.extra.insert(ownFieldOfHeading(key), cell);
        else if (const auto field = fieldFromId(key))
            entry[*field] = cell;
        else if (const auto english = fieldFromId(QString(key + "_en")))
            entry[*english] = cell;
    }
    if (const QJsonValue other = value[abilitiesKey];
        !holdsAbilities(abilitiesKey, other) && !other.isUndefined() && !other.isNull())
        entry[Field::Abilities] = QString::fromUtf8(compactJson(QJsonArray{other}));
    EnteredCard entered = enterCard(entry);
    if (entered.card.code.isEmpty())
        entered.faults.append({Field::Code, CardJson::tr("A card needs a code.")});
    if (entered.faults.isEmpty())
        return std::move(entered.card);
    const FieldFault& fault = entered.faults.first();
    if (fault.field == Field::Abilities)
        return Error{"bad-card", fault.message};
    const QString typed = entry[fault.field].value_or(QString()).left(60);
    return Error{"bad-card", fault.message,
                 typed.isEmpty() ? idOf(fault.field) : fill("%1 “%2”", idOf(fault.field), typed)};
}

QList<std::pair<QString, QString>> cellsOfJson(const QJsonObject& object)
{
    QList<std::pair<QString, QString>> cells;
    const QJsonObject signs = object[printedKey].toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        QJsonValue value = member.value();
        const QJsonObject texts = value.toObject();
        // A number that was changed in the file since counts for more than the sign that it stood for.
        if (const auto field = signs.contains(member.key()) ? fieldFromId(member.key()) : std::nullopt;
            field && value == specOf(*field).bounds.lowest)
            value = signs[member.key()];
        if (value.isObject() && member.key() == printedKey)
            continue;
        if (holdsAbilities(member.key(), value))
            cells.append(
                {idOf(Field::Abilities), value == QJsonArray() ? QString() : QString::fromUtf8(compactJson(value))});
        else if (value.isObject() && member.key() == QLatin1String(specOf(Field::Extra).id))
            for (auto text = texts.begin(); text != texts.end(); ++text)
                cells.append({ownFieldPrefix.toString() + text.key(), cellOf(text.value())});
        else if (!texts.contains(u"it") && !texts.contains(u"en") && !(value.isObject() && texts.isEmpty()))
            cells.append({member.key(), cellOf(value)});
        else
            for (auto text = texts.begin(); text != texts.end(); ++text)
                cells.append({member.key() + u'_' + text.key(), cellOf(text.value())});
    }
    return cells;
}

} // namespace everzone
