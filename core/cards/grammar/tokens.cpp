#include "core/cards/grammar/tokens.h"

#include "core/cards/folding.h"

#include <QHash>
#include <QRegularExpression>

namespace everzone::grammar {
namespace {

enum Group { Curly = 1, OtherQuotes, Fraction, Sign, Digits, Letters, Joint, Comma, Colon, Stop };

const QRegularExpression& tokenPattern()
{
    // A sign belongs to the number after it, unless it clings to one before it: "3+", "1-3".
    static const QRegularExpression pattern(
        QStringLiteral(R"re(“((?:[^”]|””)*+)”|(?|"([^"\n]*)"|«([^»\n]*)»)|([-+−]?(?:\d+[.,]\d+|\d{10,})))re"
                       R"re(|(?<!\d)(\+\h*|[-−–‑])?(\d+)[°ºª]?|((?:(?![ʼºª])[\p{L}\p{M}\p{Cf}])+))re"
                       R"re(|(['’‘`´ʼ′]|(?<=\p{L})[-‐‑](?=\p{L}))|([,()\[\]•*]|(?<!\d)[-–—]|[-–—](?!\d)))re"
                       R"re(|(:|→)|([.;!\n\r\x{2028}\x{2029}])|[<>]=|[^\s\p{Z}])re"));
    return pattern;
}

QString symbolName(const QString& symbol)
{
    static const QHash<QString, QString> names{{"/", "SLASH"},   {"+", "PLUS"},   {"&", "AND"},      {"-", "DASH"},
                                               {"–", "DASH"},    {"<", "BELOW"},  {">", "ABOVE"},    {"=", "EQUALS"},
                                               {"<=", "ATMOST"}, {"≤", "ATMOST"}, {">=", "ATLEAST"}, {"≥", "ATLEAST"}};
    return names.value(symbol, symbol);
}

Token tokenOf(const QRegularExpressionMatch& match)
{
    Token token{.start = match.capturedStart(), .length = match.capturedLength(), .text = match.captured()};
    if (match.hasCaptured(Curly) || match.hasCaptured(OtherQuotes)) {
        token.sort = Token::Sort::Quoted;
        token.text = (match.captured(Curly).replace("””", "”") + match.captured(OtherQuotes)).simplified();
    } else if (match.hasCaptured(Digits)) {
        token.sort = Token::Sort::Number;
        token.isSigned = match.hasCaptured(Sign);
        const bool isNegative = token.isSigned && !token.text.startsWith(u'+');
        token.number = match.captured(Digits).toInt() * (isNegative ? -1 : 1);
    } else if (match.hasCaptured(Letters)) {
        token.folded = fold(token.text);
    } else if (match.hasCaptured(Comma)) {
        token.sort = Token::Sort::Comma;
    } else if (match.hasCaptured(Colon)) {
        token.sort = Token::Sort::Colon;
    } else if (match.hasCaptured(Stop)) {
        token.sort = Token::Sort::Stop;
    } else {
        token.folded = symbolName(token.text);
    }
    return token;
}

} // namespace

QList<Token> tokensOf(const QString& text)
{
    QList<Token> tokens;
    for (const QRegularExpressionMatch& match : tokenPattern().globalMatch(text)) {
        const Token token = tokenOf(match);
        if (match.hasCaptured(Joint) || (token.sort == Token::Sort::Word && token.folded.isEmpty()))
            continue;
        if (!token.isPause() || tokens.isEmpty() || !tokens.last().isPause()) {
            tokens << token;
            continue;
        }
        Token& pause = tokens.last();
        // A line that ends in a comma or a colon goes on.
        if (!token.text.front().isSpace() || (pause.text.trimmed() != u',' && pause.text.trimmed() != u':'))
            pause.sort = std::max(pause.sort, token.sort);
        pause.text += token.text;
        pause.length = token.end() - pause.start;
    }
    return tokens;
}

QString quoted(QString text)
{
    return "“" + text.replace("”", "””") + "”";
}

} // namespace everzone::grammar
