#include "core/exchange/card_lists/card_json.h"

#include "core/base/fill.h"
#include "core/cards/card_entry.h"
#include "core/cards/card_words.h"
#include "core/cards/field_table.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace everzone {
namespace {

struct CardJson {
    Q_DECLARE_TR_FUNCTIONS(CardJson)
};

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
    const QString text = storedText(card, spec.field);
    return spec.type == FieldType::Choice && text.isEmpty() ? QJsonValue() : text;
}

/// A text in two languages has one key: "name" holds "name_it" and "name_en".
QLatin1String keyOf(const FieldSpec& spec)
{
    return QLatin1String(spec.id).chopped(spec.texts ? 3 : 0);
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

Result<Card> cardFromJson(const QJsonValue& value)
{
    if (!value.isObject())
        return Error{"bad-card", CardJson::tr("A card must be a JSON object.")};
    CardEntry entry;
    for (const auto& [key, cell] : cellsOfJson(value.toObject())) {
        if (const auto field = fieldFromId(key))
            entry[*field] = cell;
        else if (const auto english = fieldFromId(QString(key + "_en")))
            entry[*english] = cell;
    }
    EnteredCard entered = enterCard(entry);
    if (entered.card.code.isEmpty())
        entered.faults.append({Field::Code, CardJson::tr("A card needs a code.")});
    if (entered.faults.isEmpty())
        return std::move(entered.card);
    const FieldFault& fault = entered.faults.first();
    const QString typed = entry[fault.field].value_or(QString()).left(60);
    return Error{"bad-card", fault.message,
                 typed.isEmpty() ? idOf(fault.field) : fill("%1 “%2”", idOf(fault.field), typed)};
}

QList<std::pair<QString, QString>> cellsOfJson(const QJsonObject& object)
{
    QList<std::pair<QString, QString>> cells;
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QJsonValue value = member.value();
        const QJsonObject texts = value.toObject();
        if (!texts.contains(u"it") && !texts.contains(u"en") && !(value.isObject() && texts.isEmpty()))
            cells.append({member.key(), cellOf(value)});
        else
            for (auto text = texts.begin(); text != texts.end(); ++text)
                cells.append({member.key() + u'_' + text.key(), cellOf(text.value())});
    }
    return cells;
}

} // namespace everzone
