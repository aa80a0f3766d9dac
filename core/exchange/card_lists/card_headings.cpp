#include "core/exchange/card_lists/card_headings.h"

#include "core/cards/card_vocabulary.h"
#include "core/cards/field_table.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace everzone {
namespace {

constexpr int longestHeading = 80;

/// How surely a heading means its field.
enum class Certainty { Loose, Plain, WithLanguage };

struct Meaning {
    Field field;
    Certainty certainty;
};

const QHash<QString, Meaning>& meanings()
{
    static const QHash<QString, Meaning> all = [] {
        QHash<QString, Meaning> byHeading;
        for (const FieldSpec& spec : fieldTable) {
            for (const QString& heading : QString(spec.headings).split(u'|', Qt::SkipEmptyParts))
                byHeading.insert(heading, {spec.field, Certainty::Plain});
            for (const QString& heading : QString(spec.looseHeadings).split(u'|', Qt::SkipEmptyParts))
                byHeading.insert(heading, {spec.field, Certainty::Loose});
        }
        for (const char* heading : {"card no", "card nr", "card n", "n carta", "nr carta", "collector no"})
            byHeading.insert(heading, {Field::Code, Certainty::Loose});
        return byHeading;
    }();
    return all;
}

std::optional<Meaning> lookUp(QStringList words)
{
    static const QStringList fillers =
        QString(
            "carta carte card cards di della del delle of the in punti points valore value mod modifier "
            "modificatore bonus numero number num n nr no richieste richiesto fornite required needed given unita unit")
            .split(u' ');
    if (const auto found = meanings().constFind(words.join(u' ')); found != meanings().cend())
        return *found;
    const bool mayBeNumber = words.contains("numero") || words.contains("number");
    words.removeIf([](const QString& word) { return fillers.contains(word); });
    if (words.isEmpty())
        return mayBeNumber ? std::optional(Meaning{Field::Code, Certainty::Loose}) : std::nullopt;
    if (const auto found = meanings().constFind(words.join(u' ')); found != meanings().cend())
        return *found;

    // "Copie possedute" says one thing twice, "Terreno 2" is a further terrain, and "Terreno mare" a tick column.
    if (words.size() != 2 || !meanings().contains(words[0]))
        return std::nullopt;
    const Meaning first = *meanings().constFind(words[0]);
    const auto second = meanings().constFind(words[1]);
    if (second == meanings().cend())
        return first.field == Field::Terrain && wholeNumberFrom(words[1]) ? std::optional(first) : std::nullopt;
    if (first.field == Field::Terrain && second->field >= Field::Land)
        return *second;
    return second->field == first.field ? std::optional(Meaning{first.field, Certainty::Plain}) : std::nullopt;
}

std::optional<Meaning> meaningOfWords(QStringList words)
{
    static const QStringList italian{"it", "ita", "italiano", "italiana", "italian"};
    static const QStringList english{"en", "eng", "ing", "inglese", "english"};
    const bool isItalian = words.removeIf([](const QString& word) { return italian.contains(word); }) > 0;
    const bool isEnglish = words.removeIf([](const QString& word) { return english.contains(word); }) > 0;
    if (isItalian == isEnglish)
        return lookUp(words);
    const auto meaning = words.isEmpty() ? Meaning{Field::NameIt, Certainty::Loose} : lookUp(words);
    if (meaning && specOf(meaning->field).texts)
        return Meaning{inLanguage(meaning->field, isItalian ? Language::Italian : Language::English),
                       words.isEmpty() ? Certainty::Loose : Certainty::WithLanguage};
    return meaning;
}

std::optional<Meaning> meaningOf(QString heading)
{
    if (heading.size() > longestHeading)
        return std::nullopt;
    // A price in money is not a cost in resources.
    static const QRegularExpression money("[€$£]|\\beuro?\\b", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression camelHump("(?<=[a-z])(?=[A-Z])");
    static const QRegularExpression remark(R"(\s*[(\[].*)", QRegularExpression::DotMatchesEverythingOption);
    if (heading.contains(money))
        return std::nullopt;
    if (const auto meaning = meaningOfWords(wordsOf(heading.replace(u'º', u' '))))
        return meaning;
    if (const auto meaning = meaningOfWords(wordsOf(heading.replace(camelHump, " "))))
        return meaning;
    if (const auto meaning = meaningOfWords(wordsOf(heading.remove(remark))))
        return Meaning{meaning->field, Certainty::Loose};

    // "Nome / Name" is one heading in two languages; "Att/Dif" is two values in one column.
    const QStringList halves = heading.split(u'/');
    const auto first = halves.size() == 2 ? meaningOfWords(wordsOf(halves[0] + " it")) : std::nullopt;
    const auto second = first ? meaningOfWords(wordsOf(halves[1] + " it")) : std::nullopt;
    return second && second->field == first->field ? meaningOfWords(wordsOf(halves[0])) : std::nullopt;
}

} // namespace

ColumnFields fieldsOfHeadings(const QStringList& headings)
{
    QList<std::optional<Meaning>> found;
    std::array<Certainty, fieldCount> surest{};
    for (const QString& heading : headings) {
        const auto& meaning = found.emplace_back(heading.isEmpty() ? std::nullopt : meaningOf(heading));
        if (meaning)
            surest[int(meaning->field)] = std::max(surest[int(meaning->field)], meaning->certainty);
    }
    ColumnFields fields;
    for (const auto& meaning : found)
        fields << (meaning && meaning->certainty == surest[int(meaning->field)] ? std::optional(meaning->field)
                                                                                : std::nullopt);
    return fields;
}

bool identifiesCards(const ColumnFields& fields)
{
    return fields.contains(Field::Code) || fields.contains(Field::NameIt) || fields.contains(Field::NameEn);
}

int headingScore(const QStringList& cells)
{
    const ColumnFields fields = fieldsOfHeadings(cells);
    if (!identifiesCards(fields))
        return 0;
    // In a card's row, "Luogo" and "Terra" are values; only headings come without numbers between them.
    const auto numbers =
        std::ranges::count_if(cells, [](const QString& cell) { return wholeNumberFrom(cell).has_value(); });
    QSet<int> different;
    for (const auto& field : fields) {
        if (field)
            different.insert(int(*field));
    }
    return numbers * 2 >= different.size() && numbers > 0 ? 0 : int(different.size());
}

} // namespace everzone
