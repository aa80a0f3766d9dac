#include "core/search/query_terms.h"

#include "core/base/fill.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/card_words.h"
#include "core/cards/collector/printed_values.h"
#include "core/cards/field_table.h"
#include "core/cards/folding.h"
#include "core/search/ability_terms.h"

#include <QCoreApplication>
#include <QHash>

#include <limits>

namespace everzone {
namespace {

struct QueryTerms {
    Q_DECLARE_TR_FUNCTIONS(QueryTerms)
};

/// The Italian field stands for a text in both languages.
std::optional<Field> fieldOfKey(QStringView key)
{
    static const QHash<QString, Field> fields = [] {
        QHash<QString, Field> byKey;
        for (const FieldSpec& spec : fieldTable) {
            for (const QString& word : QString(spec.searchKeys).split(u'|', Qt::SkipEmptyParts))
                byKey.insert(word, spec.field);
        }
        return byKey;
    }();
    const auto found = fields.constFind(fold(key));
    return found == fields.cend() ? std::nullopt : std::optional(*found);
}

bool isHasKey(QStringView key)
{
    return fold(key) == u"has" || fold(key) == u"ha";
}

bool isWithoutKey(QStringView key)
{
    return fold(key) == u"without" || fold(key) == u"senza";
}

/// Empty if the key names none.
QString ownFieldOfKey(QStringView key, const QStringList& ownFields)
{
    const auto joined = [](QStringView name) { return wordsOf(name).join(QString()); };
    const auto found = key.isEmpty() ? ownFields.end() : std::ranges::find(ownFields, joined(key), joined);
    return found == ownFields.end() ? QString() : *found;
}

Query negated(Query query)
{
    return {.test = Query::Test::NoneOf, .parts = {std::move(query)}};
}

Query wordsIn(SearchText::Part first, SearchText::Part end, QStringView words, bool whole)
{
    Query query{.test = Query::Test::Words, .firstPart = first, .endPart = end};
    appendFolded(query.words, words);
    if (whole)
        query.words = '\n' + query.words + '\n';
    return query;
}

Query textTerm(Field field, Comparison comparison, const QString& value, const QString& ownName = {})
{
    const auto part = SearchText::partOf(field);
    Query query = wordsIn(part, SearchText::Part(part + 1), value, comparison != Comparison::Has);
    if (part == SearchText::End) {
        query.test = Query::Test::FieldWords;
        query.field = field;
        query.ownName = ownName;
    }
    return comparison == Comparison::NotEqual ? negated(std::move(query)) : query;
}

Query compared(Query query, Comparison comparison, int number)
{
    constexpr int most = std::numeric_limits<int>::max();
    const int at = std::clamp(number, 1 - most, most - 1);
    const auto within = [&](int lowest, int highest) {
        query.bounds = {lowest, highest};
        return query;
    };
    switch (comparison) {
    case Comparison::Less:
        return within(-most, at - 1);
    case Comparison::AtMost:
        return within(-most, at);
    case Comparison::Greater:
        return within(at + 1, most);
    case Comparison::AtLeast:
        return within(at, most);
    case Comparison::NotEqual:
        return Query{.test = Query::Test::AnyOf, .parts = {within(-most, at - 1), within(at + 1, most)}};
    default:
        return within(at, at);
    }
}

Result<Query> numberTerm(Field field, Comparison comparison, const QString& value)
{
    if (const QString sign = printedSignFrom(value, Kind::Support, field);
        !sign.isEmpty() && comparison <= Comparison::NotEqual)
        return textTerm(field, comparison, sign);
    const Query query{.test = Query::Test::Number, .field = field, .otherField = fieldOfKey(value)};
    const auto number = query.otherField && numberMember(*query.otherField) ? 0 : wholeNumberFrom(value);
    if (!number)
        return Error{"bad-query", fill(QueryTerms::tr("“%1” is not a whole number."), value)};
    return compared(query, comparison, *number);
}

Result<Query> ownTerm(const QString& name, Comparison comparison, const QString& value)
{
    if (comparison <= Comparison::NotEqual)
        return textTerm(Field::Extra, comparison, value, name);
    const auto amount = hundredthsIn(value);
    if (!amount)
        return Error{"bad-query", fill(QueryTerms::tr("“%1” is not a number."), value)};
    return compared({.test = Query::Test::Amount, .ownName = name}, comparison, *amount);
}

/// The bits of the choices that one value stands for; 0 if it is unknown.
unsigned choicesOf(Field field, Comparison comparison, const QString& value)
{
    const auto bitOf = [](auto choice) { return choice ? 1U << int(*choice) : 0; };
    if (field == Field::Kind)
        return fold(value) == u"base" ? 1U << int(Kind::BaseLocation) : bitOf(kindFromWords(value));
    if (field == Field::Race)
        return bitOf(raceFromWords(value));
    if (field == Field::Applies)
        return bitOf(appliesFromWords(value));
    const uint wanted = terrainsFromWords(value).value_or(Terrains()).toInt();
    unsigned choices = 0;
    for (uint terrains = 1; wanted != 0 && terrains <= uint(everyTerrain.toInt()); ++terrains) {
        if (comparison == Comparison::Has ? (terrains & wanted) == wanted : terrains == wanted)
            choices |= 1U << terrains;
    }
    return choices;
}

Result<Query> choiceTerm(Field field, Comparison comparison, const QString& values, bool unfinished)
{
    static const QStringList completions =
        QString("unit unita leader support supporto location luogo base numan slurr uthron neutral neutrale "
                "land terra sea mare space spazio army armata each ogni enemy nemico")
            .split(u' ');
    Query query{.test = Query::Test::Choice, .field = field};
    for (const QString& value : values.split(u',', Qt::SkipEmptyParts)) {
        unsigned choices = choicesOf(field, comparison, value);
        for (const QString& completion : unfinished ? completions : QStringList()) {
            if (completion.startsWith(fold(value)))
                choices |= choicesOf(field, comparison, completion);
        }
        if (choices == 0) {
            const QString known = field == Field::Kind      ? QueryTerms::tr("unit, leader, support, location or base")
                                  : field == Field::Race    ? QueryTerms::tr("numan, slurr, uthron or neutral")
                                  : field == Field::Applies ? QueryTerms::tr("army, each or enemy")
                                                            : QueryTerms::tr("land, sea or space");
            return Error{"bad-query", fill(QueryTerms::tr("“%1” is not known here. Use %2."), value, known)};
        }
        query.choices |= choices;
    }
    if (comparison == Comparison::NotEqual)
        query.choices = ~query.choices;
    return query;
}

/// People say "type" and "tipo" both of a card's kind and of its types, so these keys look in both.
Query typeTerm(Field field, Comparison comparison, const QString& values, bool unfinished)
{
    const Comparison sought = comparison == Comparison::NotEqual ? Comparison::Equal : comparison;
    Query any{.test = Query::Test::AnyOf};
    for (const QString& value : values.isEmpty() ? QStringList{values} : values.split(u',', Qt::SkipEmptyParts)) {
        const Result<Query> kind = choiceTerm(Field::Kind, sought, value, unfinished);
        const bool namesKind = field == Field::Kind && kind;
        if (namesKind)
            any.parts.push_back(*kind);
        any.parts.push_back(textTerm(Field::Types, namesKind ? Comparison::Equal : sought, value));
    }
    return comparison == Comparison::NotEqual ? negated(std::move(any)) : any;
}

Result<Query> hasTerm(const QString& value, const QStringList& ownFields)
{
    if (QStringList{"picture", "image", "immagine", "foto"}.contains(fold(value)))
        return Query{.test = Query::Test::HasPicture};
    const std::optional<Field> field =
        QStringList{"type", "tipo"}.contains(fold(value)) ? Field::Types : fieldOfKey(value);
    if (const QString name = ownFieldOfKey(value, ownFields); !field && !name.isEmpty())
        return textTerm(Field::Extra, Comparison::NotEqual, {}, name);
    if (!field || numberMember(*field) || specOf(*field).type == FieldType::Choice)
        return Error{"bad-query", fill(QueryTerms::tr("“%1” is not known here. Use %2."), value,
                                       QueryTerms::tr("picture, text, types, rarity, artist or notes"))};
    Query blank = textTerm(*field, Comparison::Equal, {});
    if (specOf(*field).texts)
        blank.words += '\n';
    return negated(std::move(blank));
}

} // namespace

Query plainTerm(QStringView words)
{
    return {.test = Query::Test::AnyOf,
            .parts = {wordsIn(SearchText::Names, SearchText::Flavours, words, false),
                      wordsIn(SearchText::Code, SearchText::Set, words, true)}};
}

bool isQueryKey(QStringView key, const QStringList& ownFields)
{
    return fieldOfKey(key) || isHasKey(key) || isWithoutKey(key) || isAbilityKey(key) ||
           !ownFieldOfKey(key, ownFields).isEmpty();
}

Result<Query> keyTerm(QStringView key, Comparison comparison, const QString& value, bool unfinished,
                      const QStringList& ownFields)
{
    if (!isQueryKey(key))
        return ownTerm(ownFieldOfKey(key, ownFields), comparison, value);
    const std::optional<Field> field = fieldOfKey(key);
    if (field && numberMember(*field))
        return numberTerm(*field, comparison, value);
    if (comparison > Comparison::NotEqual || (!field && comparison == Comparison::NotEqual))
        return Error{"bad-query", fill(QueryTerms::tr("“%1” is not a number, so it takes a colon, as in race:slurr."),
                                       key.toString())};
    if (isAbilityKey(key))
        return abilityTerm(key, value, unfinished);
    if (!field) {
        Result<Query> has = hasTerm(value, ownFields);
        return has && isWithoutKey(key) ? negated(*has) : has;
    }
    if (field == Field::Types || (field == Field::Kind && fold(key) != idOf(Field::Kind)))
        return typeTerm(*field, comparison, value, unfinished);
    if (specOf(*field).type == FieldType::Choice)
        return choiceTerm(*field, comparison, value, unfinished);
    return textTerm(*field, comparison, value);
}

} // namespace everzone
