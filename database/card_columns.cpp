#include "database/card_columns.h"

#include "core/base/fill.h"
#include "core/base/json_node.h"
#include "core/cards/abilities/ability_json.h"
#include "core/cards/card_words.h"
#include "core/cards/field_table.h"
#include "database/connection.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace everzone {
namespace {

/// A card comes as one value, its fields parted by a control character, which no card's text may hold. Qt's cost is
/// by the value: twenty of them take much longer to read.
constexpr QChar fieldEnd = u'\x1f';

/// The columns from here on have defaults, which are a new Card's values.
constexpr qsizetype firstWithDefault = static_cast<int>(Field::Owned) + 1;

QString packed(const QMap<QString, QString>& texts)
{
    if (texts.isEmpty())
        return {};
    QJsonObject object;
    for (auto text = texts.begin(); text != texts.end(); ++text)
        object.insert(text.key(), text.value());
    return QString::fromUtf8(compactJson(object));
}

QMap<QString, QString> unpacked(QStringView json)
{
    QMap<QString, QString> texts;
    const QJsonObject object = QJsonDocument::fromJson(json.toUtf8()).object();
    for (auto text = object.begin(); text != object.end(); ++text)
        texts.insert(text.key(), text.value().toString());
    return texts;
}

/// What a card holds beside its listed fields.
struct UnlistedColumn {
    const char* name;
    QVariant (*value)(const Card&);
    void (*restore)(Card&, QStringView);
};

constexpr std::array unlistedColumns{
    UnlistedColumn{"picture", [](const Card& card) { return nullIfEmpty(card.picture); },
                   [](Card& card, QStringView value) { card.picture = value.toString(); }},
    UnlistedColumn{"whole_picture", [](const Card& card) { return card.wholePicture ? QVariant(1) : QVariant(); },
                   [](Card& card, QStringView) { card.wholePicture = true; }},
    UnlistedColumn{"extra", [](const Card& card) { return QVariant(packed(card.extra)); },
                   [](Card& card, QStringView value) { card.extra = unpacked(value); }},
    UnlistedColumn{"printed", [](const Card& card) { return QVariant(packed(card.printed)); },
                   [](Card& card, QStringView value) { card.printed = unpacked(value); }}};

struct Column {
    QString name;
    QString written; ///< The expression that takes its value.
    QString format;  ///< For printf(), which is quicker with a number that it needn't first make a text of.
};

const QList<Column>& columns()
{
    static const QList<Column> all = [] {
        QList<Column> list;
        const auto placeholder = [&] { return ":p" + QString::number(list.size()); };
        for (const Field field : cardFields) {
            if (field == Field::Set)
                list.append({"set_id", fill("(SELECT id FROM sets WHERE name = %1)", placeholder()), "%d"});
            else
                list.append({u'[' + idOf(field) + u']', placeholder(),
                             numberMember(field) || field == Field::Terrain ? "%d" : "%s"});
        }
        for (const UnlistedColumn& column : unlistedColumns)
            list.append({column.name, placeholder(), "%s"});
        return list;
    }();
    return all;
}

QString joined(QString Column::*part, qsizetype count = columns().size())
{
    QStringList parts;
    for (const Column& column : columns().first(count))
        parts << column.*part;
    return parts.join(", ");
}

QVariant valueOf(const Card& card, const FieldSpec& spec)
{
    if (!hasField(card.kind, spec.field))
        return {};
    if (spec.number)
        return card.*spec.number;
    if (spec.field == Field::Terrain)
        return card.terrain.toInt();
    // Not as sentences, whose wording may change from one release to the next.
    if (spec.field == Field::Abilities && !card.abilities.isEmpty())
        return QString::fromUtf8(compactJson(abilitiesToJson(card.abilities)));
    const QString text = storedText(card, spec.field);
    return spec.type == FieldType::Choice ? nullIfEmpty(text) : text;
}

int numberOf(QStringView digits)
{
    return digits.size() == 1 ? digits.front().digitValue() : digits.toInt();
}

QList<Ability> storedAbilities(QStringView json)
{
    Result<QList<Ability>> abilities = abilitiesFromJson(QJsonDocument::fromJson(json.toUtf8()).array());
    return abilities ? *std::move(abilities) : QList<Ability>();
}

void restore(Card& card, const FieldSpec& spec, QStringView value)
{
    if (spec.number)
        card.*spec.number = numberOf(value);
    else if (QString* text = textIn(card, spec.field))
        *text = value.toString();
    else if (spec.field == Field::Kind)
        card.kind = kindFromId(value).value_or(Kind::Unit);
    else if (spec.field == Field::Race)
        card.race = raceFromId(value).value_or(Race::None);
    else if (spec.field == Field::Applies)
        card.applies = appliesFromId(value).value_or(Applies::Army);
    else if (spec.field == Field::Terrain)
        card.terrain = Terrains::fromInt(numberOf(value));
    else if (spec.field == Field::Types)
        card.types = value.toString().split(", ");
    else if (spec.field == Field::Abilities)
        card.abilities = storedAbilities(value);
}

} // namespace

QVariantList columnValuesOf(const Card& card)
{
    QVariantList values;
    values.reserve(columns().size() + 1);
    for (const Field field : cardFields)
        values << valueOf(card, specOf(field));
    for (const UnlistedColumn& column : unlistedColumns)
        values << column.value(card);
    return values;
}

void dropDefaults(QVariantList& values)
{
    static const QVariantList defaults = columnValuesOf(Card());
    while (values.size() > firstWithDefault && values.last() == defaults[values.size() - 1])
        values.removeLast();
}

const QString& insertCardSql(qsizetype values)
{
    static const QStringList byCount = [] {
        QStringList statements;
        for (qsizetype count = 0; count <= columns().size(); ++count)
            statements << fill("INSERT INTO cards (%1) VALUES (%2)", joined(&Column::name, count),
                               joined(&Column::written, count));
        return statements;
    }();
    return byCount[values];
}

const QString& updateCardSql()
{
    static const QString sql = fill("UPDATE cards SET (%1) = (%2) WHERE code = :p%3", joined(&Column::name),
                                    joined(&Column::written), columns().size());
    return sql;
}

const QString& selectCardsSql()
{
    static const QString sql = fill("SELECT CAST(printf('%1', %2) AS BLOB) FROM cards",
                                    joined(&Column::format).replace(", ", fieldEnd) + fieldEnd, joined(&Column::name));
    return sql;
}

Card cardOfRow(const QByteArray& row, const QHash<int, QString>& setNames)
{
    const QString values = QString::fromUtf8(row);
    qsizetype start = 0;
    const auto next = [&] {
        const qsizetype end = values.indexOf(fieldEnd, start);
        const qsizetype first = std::exchange(start, end + 1);
        return end > first ? QStringView(values).sliced(first, end - first) : QStringView();
    };
    Card card;
    for (const Field field : cardFields) {
        const QStringView value = next();
        if (field == Field::Set)
            card.set = setNames.value(numberOf(value));
        else if (!value.isEmpty())
            restore(card, specOf(field), value);
    }
    for (const UnlistedColumn& column : unlistedColumns) {
        if (const QStringView value = next(); !value.isEmpty())
            column.restore(card, value);
    }
    return card;
}

} // namespace everzone
