#include "core/exchange/deck_lists/deck_code.h"
#include "core/exchange/deck_lists/deck_list_line.h"
#include "core/exchange/deck_lists/typed_count.h"

#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

constexpr int mostCodesTried = 10;

struct FoundCode {
    QString text;
    bool isWhole = false;
    bool isQuoted = false; ///< As an earlier mail is in a reply.
};

/// Mail programs break a long word over lines, and begin each with ">" in a reply. Only the checksum tells where the
/// code ends and the next word begins.
FoundCode codeStartingWith(const QRegularExpressionMatch& word, const QString& text, const Catalogue& catalogue)
{
    static const QRegularExpression nextPiece(R"(\G(?:[=-]?\h*\R[\s>|]*|\h+)([A-Za-z\d\p{Cf}]+))");
    constexpr int mostPieces = 100;
    constexpr int longestJoined = 20'000;

    const qsizetype lineStart = text.lastIndexOf(u'\n', word.capturedStart()) + 1;
    const bool isQuoted = QStringView(text).sliced(lineStart).trimmed().startsWith(u'>');
    QString code = word.captured();
    qsizetype end = word.capturedEnd();
    for (int pieces = 1; !readDeckCode(code, catalogue); ++pieces) {
        const QRegularExpressionMatch piece = nextPiece.match(text, end);
        if (!piece.hasMatch() || pieces == mostPieces || code.size() > longestJoined)
            return {word.captured(), false, isQuoted};
        code += u' ' + piece.captured(1);
        end = piece.capturedEnd();
    }
    return {code, true, isQuoted};
}

QList<FoundCode> foundCodes(const QString& text, const Catalogue& catalogue)
{
    static const QRegularExpression words(R"([\p{L}\p{N}\p{Cf}]+)");
    QList<FoundCode> codes;
    for (auto found = words.globalMatch(text); found.hasNext() && codes.size() < mostCodesTried;) {
        const QRegularExpressionMatch word = found.next();
        const auto holdsWord = [&](const FoundCode& code) { return code.text.contains(u' ' + word.captured()); };
        if (looksLikeDeckCode(word.capturedView()) && !catalogue.find(word.capturedView()) &&
            std::ranges::none_of(codes, holdsWord))
            codes << codeStartingWith(word, text, catalogue);
    }
    return codes;
}

/// Leaves only the codes of which it is true, if there are any.
void prefer(QList<FoundCode>& codes, bool (*isBetter)(const FoundCode&))
{
    if (std::ranges::any_of(codes, isBetter))
        codes.removeIf([&](const FoundCode& code) { return !isBetter(code); });
}

bool listsKnownCards(const QString& text, const Catalogue& catalogue)
{
    constexpr int longestCardLine = 300;
    return std::ranges::any_of(text.split(u'\n'), [&](const QString& line) {
        return line.size() <= longestCardLine && plainCount(bareLine(line.trimmed())).isStated &&
               exactCardsIn(line.trimmed(), catalogue);
    });
}

} // namespace

QStringList deckCodesIn(const QString& text, const Catalogue& catalogue)
{
    static const QRegularExpression countedLine(R"(^\h*\d+[x×]?\h+(?:\p{L}|.*\]\h*\r?$))",
                                                QRegularExpression::MultilineOption);
    constexpr int longestMessage = 4;
    if (readDeckCode(text, catalogue))
        return {text};
    QList<FoundCode> codes = foundCodes(text, catalogue);
    if (codes.isEmpty() || listsKnownCards(text, catalogue))
        return {};
    // An address or a date in a mail looks like a counted card, and a link in it like a mistyped code.
    const auto beginsRight = [](const FoundCode& code) { return code.text.startsWith("EZ", Qt::CaseInsensitive); };
    if (std::ranges::none_of(codes, &FoundCode::isWhole) &&
        (text.contains(countedLine) ||
         (text.trimmed().count(u'\n') >= longestMessage && !text.trimmed().startsWith(codes[0].text) &&
          std::ranges::none_of(codes, beginsRight))))
        return {};
    prefer(codes, beginsRight);
    prefer(codes, [](const FoundCode& code) { return !code.isQuoted; });

    QStringList different;
    for (const FoundCode& code : std::as_const(codes)) {
        const auto isSame = [&](const QString& other) {
            return QString(other).remove(u' ') == QString(code.text).remove(u' ');
        };
        if (std::ranges::none_of(different, isSame))
            different << code.text;
    }
    return different;
}

QString deckCodeIn(const QString& text, const Catalogue& catalogue)
{
    const QStringList codes = deckCodesIn(text, catalogue);
    return codes.size() == 1 ? codes.first() : QString();
}

} // namespace everzone
