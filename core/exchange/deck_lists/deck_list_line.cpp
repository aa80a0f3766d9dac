#include "core/exchange/deck_lists/deck_list_line.h"

#include "core/base/input_limits.h"
#include "core/exchange/deck_lists/typed_card.h"
#include "core/exchange/deck_lists/typed_count.h"

#include <QRegularExpression>

namespace everzone {
namespace {

DeckLine lineOf(const TypedCard& typed, int count)
{
    if (typed.card)
        return {typed.card->code, count};
    QString name = typed.name.simplified().left(limits::nameLength);
    if (!name.isValidUtf16())
        name.chop(1);
    return {typed.code, count, name};
}

QString withoutBullet(QString line)
{
    static const QRegularExpression bullet(
        R"(^(?:(?:[-+–—>•◦‣⁃∙·\p{So}\p{Co}\x{FE0F}]|\*(?!\*\S)|\[[ xX]\]|o(?=\t))\s*)+)");
    return line.remove(bullet);
}

QString withoutMarkup(QString line)
{
    static const QRegularExpression emphasis(R"(\*\*|__|`(?=\w)|(?<![aeiou])`|^\|\s*|\s*\|$|\\(?=\W))");
    static const QRegularExpression link(R"(\[([^\]]+)\]\(\w+://[^)]*\))");
    return line.replace(link, "\\1").remove(emphasis).trimmed();
}

QString withoutOrdinal(QString line)
{
    static const QRegularExpression ordinal(R"(^\d+[.)]\s+)");
    return line.remove(ordinal);
}

QString withoutClosingMark(QString line)
{
    static const QRegularExpression mark(R"([\s.,;]+$)");
    return line.remove(mark);
}

/// The line, then the line cut at each place where a comment may start, the last first.
QStringList commentCuts(const QString& line)
{
    static const QRegularExpression start(R"(\s#(?!\d)|(?<!:)//|\s<?--\s|\s<!--|\s<-\s)");
    constexpr int mostCuts = 4;
    QStringList cuts{line};
    for (auto starts = start.globalMatch(line); starts.hasNext() && cuts.size() <= mostCuts;)
        cuts.insert(1, line.left(starts.next().capturedStart()).trimmed());
    return cuts;
}

/// Marks are dropped one kind at a time, since any of them may be part of a name.
QStringList plainerForms(const QString& line)
{
    QStringList forms;
    for (QString form : commentCuts(line)) {
        forms << form;
        for (const auto drop : {withoutBullet, withoutMarkup, withoutClosingMark}) {
            form = drop(form);
            forms << form;
        }
    }
    forms.removeDuplicates();
    forms.removeAll(QString());
    return forms;
}

std::optional<DeckLine> exactCard(const QString& text, const Catalogue& catalogue, bool needsCount = false)
{
    for (const TypedCount& reading : possibleCounts(text)) {
        const TypedCard typed = typedCard(reading.rest, catalogue);
        if (typed.isExact && (reading.isStated || !needsCount))
            return lineOf(typed, reading.count);
    }
    return std::nullopt;
}

/// A row of a table: its first number is the count, and a code decides over a name. Between commas, any other words
/// may be the rest of a longer name, so there they spoil the row.
std::optional<DeckLine> cardInRow(const QStringList& cells, bool allowsOtherCells, const Catalogue& catalogue)
{
    static const QRegularExpression number(R"(^[x×]?(\d+)[x×]?$)");
    std::optional<int> count;
    std::optional<TypedCard> found;
    bool hasOtherCells = false;
    for (const QString& cell : cells) {
        if (const auto match = number.match(cell); match.hasMatch()) {
            count = count.value_or(countFromDigits(match.captured(1)));
            continue;
        }
        const TypedCard typed = typedCard(cell, catalogue);
        if (typed.isExact && found && typed.card != found->card && !catalogue.find(cell) && !allowsOtherCells)
            return std::nullopt;
        if (typed.isExact && (!found || catalogue.find(cell)))
            found = typed;
        hasOtherCells = hasOtherCells || (!typed.isExact && !isCardDetail(cell, catalogue));
    }
    if (!found || !count || (hasOtherCells && !allowsOtherCells))
        return std::nullopt;
    return lineOf(*found, *count);
}

/// "Buried City, 2 Echo Trench, Vega, the Admiral": a name may span two cells.
std::optional<DeckLines> cardsInSeries(const QStringList& cells, const Catalogue& catalogue)
{
    DeckLines lines;
    for (qsizetype at = 0; at < cells.size(); ++at) {
        auto line = at + 1 < cells.size() ? exactCard(cells[at] + ", " + cells[at + 1], catalogue) : std::nullopt;
        if (line)
            ++at;
        else
            line = exactCard(cells[at], catalogue);
        if (!line)
            return std::nullopt;
        lines << *line;
    }
    return lines;
}

std::optional<DeckLines> cardsInCells(const QString& text, const Catalogue& catalogue)
{
    for (const QChar separator : QStringView(u"\t|;,")) {
        QStringList cells = cellsOf(text, separator);
        cells.removeAll(QString());
        if (cells.size() < 2)
            continue;
        if (const auto line = cardInRow(cells, separator == u'\t' || separator == u'|', catalogue))
            return DeckLines{*line};
        if (auto lines = cardsInSeries(cells, catalogue))
            return lines;
    }
    return std::nullopt;
}

} // namespace

std::optional<DeckLines> exactCardsIn(const QString& line, const Catalogue& catalogue)
{
    for (const QString& form : plainerForms(line)) {
        if (const auto card = exactCard(form, catalogue))
            return DeckLines{*card};
        if (const QString item = withoutOrdinal(form); item != form) {
            if (const auto card = exactCard(item, catalogue, true))
                return DeckLines{*card};
        }
        if (auto cards = cardsInCells(form, catalogue))
            return cards;
    }
    return std::nullopt;
}

DeckLine plainReadingOf(const QString& line, const Catalogue& catalogue)
{
    const TypedCount bare = plainCount(bareLine(line));
    const TypedCard typed = typedCard(bare.rest, catalogue);
    if (!typed.card && typed.code.isEmpty()) {
        // Before a code in brackets, what looks like a comment or emphasis is part of the name.
        const TypedCount whole = plainCount(withoutBullet(line));
        if (const TypedCard coded = typedCard(whole.rest, catalogue); coded.card || !coded.code.isEmpty())
            return lineOf(coded, whole.count);
    }
    // The year in "2026 spring cup" is no count.
    if (!typed.card && typed.code.isEmpty() && bare.count > limits::copiesInDeck)
        return lineOf({nullptr, false, bareLine(line)}, 1);
    return lineOf(typed, bare.count);
}

QStringList cellsOf(const QString& line, QChar separator)
{
    QStringList cells{QString()};
    bool isQuoted = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        if (isQuoted && QStringView(line).sliced(at).startsWith(u"\"\""))
            cells.last() += line[at++];
        else if (line[at] == u'"')
            isQuoted = !isQuoted;
        else if (line[at] == separator && !isQuoted)
            cells << QString();
        else
            cells.last() += line[at];
    }
    for (QString& cell : cells)
        cell = cell.trimmed();
    return cells;
}

QString bareLine(const QString& line)
{
    return withoutMarkup(withoutBullet(commentCuts(line).last()));
}

} // namespace everzone
