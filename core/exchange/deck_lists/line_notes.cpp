#include "core/exchange/deck_lists/line_notes.h"

#include "core/cards/folding.h"
#include "core/exchange/deck_lists/deck_list_line.h"
#include "core/exchange/deck_lists/typed_card.h"

#include <QRegularExpression>

namespace everzone {
namespace {

constexpr int mostNotes = 6;

/// One word in round brackets or after a dash may tell two cards apart, as in "Trooper (Veteran)".
bool isNote(const QString& opening, const QString& words, const Catalogue& catalogue)
{
    static const QRegularExpression oneWord(R"(^[\pL'’]+$)");
    static const QRegularExpression count(R"(^[x×]?\h*\d+\h*[x×]?$)", QRegularExpression::CaseInsensitiveOption);
    if (words.contains(count))
        return false;
    // After a comma, even several words may be a name's: "Vega, the Admiral".
    if (QStringList{", ", ": ", "; ", " -"}.contains(opening))
        return hasNoteWord(words);
    const bool mayBeInName = opening == "(" || opening.startsWith(u' ');
    return !mayBeInName || !words.contains(oneWord) || hasNoteWord(words) || isCardDetail(words, catalogue);
}

/// Where a note may stand, in the order in which to take them away: from the right, and brackets first.
QList<QRegularExpressionMatch> possibleNotes(const QString& line)
{
    static const QRegularExpression enclosed(
        R"((?|(\[)([^\[\]]*)\]|(\()([^()]*)\)|(\{)([^{}]*)\}|(<)([^<>]*)>|(\^)([^^]*)\^|(?<=\h)(\*)([^*]+)\*))");
    static const QRegularExpression closing(R"((?|( [-–—→] | [-=]> )((?:(?! [-–—] )[^\[\]])+)|()([?!*]+))$)");
    static const QRegularExpression lastClause(R"(([,:;] | -)([^,:;\[\]]+)$)");
    QList<QRegularExpressionMatch> found;
    for (auto matches = enclosed.globalMatch(line); matches.hasNext();)
        found.prepend(matches.next());
    for (const QRegularExpressionMatch& match : {closing.match(line), lastClause.match(line)}) {
        if (match.hasMatch())
            found << match;
    }
    return found;
}

std::optional<DeckLines> knownCardsIn(const QString& line, const Catalogue& catalogue)
{
    if (auto cards = exactCardsIn(line, catalogue))
        return cards;
    const DeckLine coded = plainReadingOf(line, catalogue);
    return catalogue.find(coded.code) ? std::optional(DeckLines{coded}) : std::nullopt;
}

} // namespace

std::optional<NotedCards> cardsBesideNotes(const QString& line, const Catalogue& catalogue)
{
    static const QRegularExpression code(R"(^(?=\S*[\d-])[^\s{},]+$)");
    QString rest = line;
    QStringList notes;
    for (int taken = 0; taken < mostNotes; ++taken) {
        std::optional<QRegularExpressionMatch> note;
        for (const QRegularExpressionMatch& match : possibleNotes(rest)) {
            const QString words = match.captured(2).trimmed();
            const bool isCode = catalogue.findByAnyCode(words) || (match.captured(1) == "[" && words.contains(code));
            // All that stands before a closing code is the card's name.
            if (isCode && match.capturedEnd() == rest.size())
                return std::nullopt;
            if (!note && !isCode && isNote(match.captured(1), words, catalogue))
                note = match;
        }
        if (!note)
            break;
        const QString words = note->captured(2).trimmed();
        if (note->captured(1) != "^" && !isCardDetail(words, catalogue) && !partMarkedIn(note->captured(), {}, {}))
            notes.prepend(words);
        rest = (rest.left(note->capturedStart()).trimmed() + rest.sliced(note->capturedEnd())).trimmed();
        if (const auto cards = knownCardsIn(rest, catalogue))
            return NotedCards{*cards, notes.join("; ")};
    }
    return std::nullopt;
}

std::optional<ListPart> partMarkedIn(const QString& line, const DeckLine& card, const Catalogue& catalogue)
{
    static const QRegularExpression between(R"([\[\](){}<>^*,;:|\t"]|\h[-–—]+\h|\h(?:#!?|//))");
    if (!mayHoldMark(line))
        return std::nullopt;
    std::optional<ListPart> marked;
    for (const QString& piece : line.split(between, Qt::SkipEmptyParts)) {
        const std::optional<ListPart> part = markIn(piece);
        if (!part || marked == ListPart::Maybe)
            continue;
        const Card* known = catalogue.find(card.code);
        const QStringList own =
            known ? QStringList{known->code, known->name.it, known->name.en, known->set} : QStringList{card.code};
        if (!fold(own.join(u' ')).contains(fold(piece)))
            marked = part;
    }
    return marked;
}

} // namespace everzone
