#include "core/cards/card_vocabulary.h"

#include "core/cards/folding.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

/// Each value's folded spellings, with "|" between them.
template <typename Value>
class Spellings {
public:
    Spellings(std::initializer_list<std::pair<Value, const char*>> values)
    {
        for (const auto& [value, spellings] : values) {
            for (const QString& spelling : QString::fromUtf8(spellings).split(u'|'))
                m_values.insert(spelling, value);
        }
    }

    std::optional<Value> find(QStringView text) const
    {
        auto found = m_values.constFind(QString::fromRawData(text.data(), text.size()));
        if (found == m_values.cend())
            found = m_values.constFind(wordsOf(text).join(u' '));
        return found == m_values.cend() ? std::nullopt : std::optional(*found);
    }

private:
    QHash<QString, Value> m_values;
};

const Spellings<Terrain>& baseLocationSpellings()
{
    static const Spellings<Terrain> spellings{{Terrain::Land, "terra base|base terra|base land|land base"},
                                              {Terrain::Sea, "mare base|base mare|base sea|sea base"},
                                              {Terrain::Space, "spazio base|base spazio|base space|space base"}};
    return spellings;
}

bool isDash(QChar character)
{
    return character.category() == QChar::Punctuation_Dash || character == u'−';
}

} // namespace

QStringList wordsOf(QStringView text)
{
    QString folded = fold(text);
    std::ranges::replace_if(
        folded, [](QChar character) { return !character.isLetterOrNumber(); }, u' ');
    return folded.split(u' ', Qt::SkipEmptyParts);
}

bool isBlank(QStringView text)
{
    text = text.trimmed();
    return text.isEmpty() || (text.size() == 1 && isDash(text.front()));
}

bool meansNoValue(QStringView text)
{
    // The race is listed only to be told apart at once, with no folding.
    static const Spellings<bool> spellings{{true, "n a|na|n d|nd|null|none|nessuno|nessuna|niente"},
                                           {false, "numan|Numan"}};
    text = text.trimmed();
    if (std::ranges::all_of(text, [](QChar character) { return isDash(character) || character == u'/'; }))
        return true;
    return text.front().toLower() == u'n' && spellings.find(text).value_or(false);
}

std::optional<Kind> kindFromWords(QStringView text)
{
    static const Spellings<Kind> spellings{
        {Kind::Unit, "unit|units|unita|unita base|base unit|base units|basic unit|basic units|unit base|u|ub|truppa|"
                     "truppe|troop|troops|carta unita|unit card"},
        {Kind::Leader, "leader|leaders|unita leader|leader unit|leader units|unit leader|ul|comandante|commander|capo|"
                       "carta leader|leader card"},
        {Kind::Support, "support|supports|supporto|supporti|sup|supp|carta supporto|support card"},
        {Kind::Location, "location|locations|luogo|luoghi|loc|place|places|carta luogo|location card"},
        {Kind::BaseLocation, "base-location|base location|base locations|baselocation|basic location|location base|"
                             "luogo base|luoghi base|luogobase|lb"}};
    if (const auto kind = spellings.find(text))
        return kind;
    return baseLocationSpellings().find(text) ? std::optional(Kind::BaseLocation) : std::nullopt;
}

Terrains terrainInKind(QStringView text)
{
    const auto terrain = baseLocationSpellings().find(text);
    return terrain ? Terrains(*terrain) : Terrains();
}

std::optional<Race> raceFromWords(QStringView text)
{
    static const Spellings<Race> spellings{
        {Race::Numan, "numan|numans|numani|num"},
        {Race::Slurr, "slurr|slurrs|slu"},
        {Race::Uthron, "uthron|uthrons|uth"},
        {Race::None, "neutral|neutrale|neutrali|neutro|neutra|any|all|tutte|tutti|qualsiasi|generico|generica|generic|"
                     "no race|senza razza|nessuna razza|tutte le razze|all races|any race"}};
    return meansNoValue(text) ? Race::None : spellings.find(text);
}

std::optional<Terrains> terrainsFromWords(QStringView text)
{
    constexpr Terrains land = Terrain::Land;
    constexpr Terrains sea = Terrain::Sea;
    constexpr Terrains space = Terrain::Space;
    // "S" is spazio: in English it could be sea or space, so English initials are not taken.
    static const Spellings<Terrains> spellings{
        {land, "land|terra|terrestre|ground|ter|t"},
        {sea, "sea|mare|marino|marina|navale|naval|mar|m"},
        {space, "space|spazio|spaziale|spa|spaz|s"},
        {land | sea, "land+sea|tm"},
        {land | space, "land+space|ts"},
        {sea | space, "sea+space|ms"},
        {everyTerrain, "land+sea+space|tms|all|any|anywhere|everywhere|all three|all terrains|any terrain|tutti|tutto|"
                       "tutte|ovunque|qualsiasi|qualunque|tutti e tre|tutti i terreni|tutti i luoghi"},
        {Terrains(), "e|ed|o|and|or"}};
    std::optional<Terrains> terrains = spellings.find(text);
    if (!terrains) {
        terrains = Terrains();
        for (const QString& word : wordsOf(text)) {
            const auto more = spellings.find(word);
            if (!more)
                return std::nullopt;
            *terrains |= *more;
        }
    }
    return *terrains ? terrains : std::nullopt;
}

std::optional<Applies> appliesFromWords(QStringView text)
{
    static const Spellings<Applies> spellings{
        {Applies::Army, "army|own army|whole army|my army|your army|armata|propria armata|la propria armata|tua armata|"
                        "la tua armata|armata propria|intera armata|tutta l armata|all armata|esercito"},
        {Applies::Each, "each|each unit|each own unit|every unit|per unit|ogni|ogni unita|a ogni unita|per unita|"
                        "ogni propria unita|ogni tua unita|ogni unita propria|ciascuna|ciascuno|ciascuna unita|ognuna"},
        {Applies::Enemy, "enemy|enemies|enemy army|enemy armies|opponent|opponents|nemico|nemici|nemica|al nemico|"
                         "armata nemica|armate nemiche|avversario|avversari|armata avversaria|armate avversarie"}};
    return spellings.find(text);
}

std::optional<bool> tickFromWords(QStringView text)
{
    static const Spellings<bool> spellings{
        {true, "x|×|v|s|y|si|yes|ok|true|vero|✓|✔|✔️|☑|☒|✅|√|•|●|*|+"},
        {false, "n|no|false|falso|☐|❌"}};
    if (meansNoValue(text))
        return false;
    if (const auto number = wholeNumberFrom(text))
        return *number == 0 || *number == 1 ? std::optional(*number == 1) : std::nullopt;
    return spellings.find(text.trimmed());
}

std::optional<int> wholeNumberFrom(QStringView text)
{
    bool isPlain = false;
    if (const int number = text.toInt(&isPlain); isPlain)
        return number;
    QString folded = fold(text).replace(u'−', u'-');
    static const QRegularExpression scientific(R"(\A[+-]?[0-9]{1,9}(?:[.,][0-9]{1,14})?e\+?0?[0-8]\z)");
    if (scientific.match(folded).hasMatch())
        folded = QString::number(folded.replace(u',', u'.').toDouble(), 'f', QLocale::FloatingPointShortest);
    static const QRegularExpression form(R"(\A([+-]?) ?([0-9]{1,9})(?:[.,](?:0{1,2}|0{4,}))?\z)");
    const QRegularExpressionMatch match = form.match(folded);
    if (!match.hasMatch())
        return std::nullopt;
    return match.captured(2).toInt() * (match.captured(1) == u'-' ? -1 : 1);
}

} // namespace everzone
