#include "core/cards/grammar/type_words.h"

#include "core/cards/folding.h"

#include <QRegularExpression>

#include <algorithm>

namespace everzone::grammar {
namespace {

bool isPluralOf(const QString& word, const QString& singular, Language language)
{
    const QString stem = singular.chopped(1);
    if (!word.startsWith(stem))
        return false;
    const QString ending = word.mid(stem.size());
    const QChar last = singular.back();
    if (language == Language::English)
        return ending == last + QString("s") || ending == last + QString("es") || (last == u'y' && ending == "ies");
    if (last == u'a')
        return ending == "e" || ending == "he" || ending == "i";
    return (last == u'o' || last == u'e') &&
           (ending == "i" || ending == "hi" || (ending.isEmpty() && stem.endsWith(u'i')));
}

TypeReadings readingsOfWord(const Token& token, bool standsOut, Language language, const QStringList& knownTypes)
{
    static const QStringList commonTypes = linesOfResource("types").join(u' ').split(u' ', Qt::SkipEmptyParts);
    const QString bare = standsOut ? token.text : QString();
    for (const QStringList* types : {&knownTypes, &commonTypes}) {
        for (const QString& type : *types) {
            if (fold(type) == token.folded)
                return {standsOut ? bare : type, standsOut ? bare : type, {}, token.text};
        }
        for (const QString& type : *types) {
            if (const QString key = fold(type); !key.isEmpty() && isPluralOf(token.folded, key, language))
                return {type, type, "many", token.text};
        }
    }
    static const QRegularExpression plainPlural("(?<![sui]|[isxzho]e)s$");
    if (language == Language::English && standsOut && token.folded.contains(plainPlural))
        return {bare, bare.chopped(1), "many", token.text};
    return {bare, bare, "one", token.text};
}

} // namespace

std::vector<TypeReadings> typeReadingsOf(std::span<const Token> sentence, const Grammar& grammar,
                                         const QStringList& knownTypes)
{
    const bool hasSmallWords = std::ranges::any_of(
        sentence, [](const Token& token) { return token.sort == Token::Sort::Word && token.text[0].isLower(); });
    std::vector<TypeReadings> readings(sentence.size());
    for (std::size_t index = 0; index < sentence.size(); ++index) {
        const Token& token = sentence[index];
        if (token.sort == Token::Sort::Quoted) {
            readings[index] = {token.text, token.text, {}, token.text};
        } else if (token.sort == Token::Sort::Word && token.text[0].isLetter() && grammar.symbolOf(token.folded) < 0) {
            const bool standsOut =
                hasSmallWords && index > 0 && !sentence[index - 1].isPause() && token.text[0].isUpper();
            readings[index] = readingsOfWord(token, standsOut, grammar.language(), knownTypes);
        }
    }
    return readings;
}

QString writtenType(const QString& type, const Grammar& grammar)
{
    const QList<Token> tokens = tokensOf("a " + type);
    const bool isReadBack = tokens.size() == 2 && tokens[1].sort == Token::Sort::Word &&
                            typeReadingsOf(tokens, grammar, {})[1].beside == type;
    return isReadBack ? type : quoted(type);
}

} // namespace everzone::grammar
