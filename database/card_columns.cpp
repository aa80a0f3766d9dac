#include "database/card_columns.h"

#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/cards/field_table.h"
#include "database/connection.h"

namespace everzone {
namespace {

/// A card comes as one value, its fields parted by a control character, which no card's text may hold. Qt's cost is
/// by the value: twenty of them take much longer to read.
constexpr QChar fieldEnd = u'\x1f';

/// The columns from here on have defaults, which are a new Card's values.
constexpr qsizetype firstWithDefault = static_cast<int>(Field::Owned) + 1;

struct Column {
    QString name;
    QString read;    ///< The expression that gives its value.
    QString written; ///< And the one that takes it.
};

const QList<Column>& columns()
{
    static const QList<Column> all = [] {
        QList<Column> list;
        const auto add = [&](const QString& id) {
            const QString value = ":p" + QString::number(list.size());
            if (id == idOf(Field::Set))
                list.append({"set_id", "sets.name", fill("(SELECT id FROM sets WHERE name = %1)", value)});
            else
                list.append({u'"' + id + u'"', fill("cards.\"%1\"", id), value});
        };
        for (const Field field : cardFields)
            add(idOf(field));
        add("picture");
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
    const QString text = storedText(card, spec.field);
    return spec.type == FieldType::Choice ? nullIfEmpty(text) : text;
}

int numberOf(QStringView digits)
{
    return digits.size() == 1 ? digits.front().digitValue() : digits.toInt();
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
}

} // namespace

QVariantList columnValuesOf(const Card& card)
{
    QVariantList values;
    values.reserve(columns().size() + 1);
    for (const Field field : cardFields)
        values << valueOf(card, specOf(field));
    values << nullIfEmpty(card.picture);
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
    static const QString sql =
        fill("SELECT CAST(printf('%1', %2) AS BLOB) FROM cards LEFT JOIN sets ON sets.id = set_id",
             QString("%s" + QString(fieldEnd)).repeated(columns().size()), joined(&Column::read));
    return sql;
}

Card cardOfRow(const QByteArray& row)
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
        if (const QStringView value = next(); !value.isEmpty())
            restore(card, specOf(field), value);
    }
    card.picture = next().toString();
    return card;
}

} // namespace everzone
