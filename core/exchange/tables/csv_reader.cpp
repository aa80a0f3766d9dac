#include "core/exchange/tables/csv_reader.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/exchange/tables/csv_writer.h"

#include <QCoreApplication>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

constexpr int rowsSampled = 40;

bool isLineEnd(QChar character)
{
    return character == u'\n' || character == u'\r';
}

class RowScanner {
    Q_DECLARE_TR_FUNCTIONS(RowScanner)

public:
    RowScanner(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_at >= m_text.size(); }
    qsizetype position() const { return m_at; }

    Result<SheetRow> next()
    {
        SheetRow row{m_line};
        row.cells.reserve(m_width);
        for (bool more = true; more; ++m_at) {
            QString cell;
            if (!readCell(cell))
                return Error{"open-quote",
                             tr("A quotation mark (\") opens a cell here and never closes it. Close it, or remove it."),
                             fill(tr("row %1"), m_line)};
            if (cell.startsWith(u'\'') && startsLikeFormula(cell))
                cell.remove(0, 1);
            // Past the limit, one filled cell is enough for the row to be refused.
            if (row.cells.size() < limits::cardListColumns ||
                (row.cells.size() == limits::cardListColumns && !cell.isEmpty()))
                row.cells.append(std::move(cell));
            more = !atEnd() && m_text[m_at] == m_separator;
        }
        if (!atEnd() && m_text[m_at - 1] == u'\r' && m_text[m_at] == u'\n')
            ++m_at;
        ++m_line;
        m_width = row.cells.size();
        return row;
    }

private:
    bool endsCell(qsizetype at) const
    {
        return at >= m_text.size() || m_text[at] == m_separator || isLineEnd(m_text[at]);
    }

    qsizetype pastSpaces(qsizetype at) const
    {
        while (!endsCell(at) && m_text[at].isSpace())
            ++at;
        return at;
    }

    qsizetype closingQuote(qsizetype opening) const
    {
        qsizetype at = m_text.indexOf(u'"', opening + 1);
        while (at >= 0 && at + 1 < m_text.size() && m_text[at + 1] == u'"')
            at = m_text.indexOf(u'"', at + 2);
        return at;
    }

    bool readCell(QString& cell)
    {
        const qsizetype first = pastSpaces(m_at);
        if (!endsCell(first) && m_text[first] == u'"') {
            const qsizetype closing = closingQuote(first);
            if (closing < 0)
                return false;
            const QStringView inside = m_text.sliced(first + 1, closing - first - 1);
            if (endsCell(pastSpaces(closing + 1))) {
                cell = inside.toString().replace("\"\"", "\"");
                m_line += inside.count(u'\n') + inside.count(u'\r') - inside.count(u"\r\n");
                m_at = pastSpaces(closing + 1);
                return true;
            }
            // Quotes that are closed within the cell are part of its text, as in: "Iron" Joe.
            if (std::ranges::any_of(inside, isLineEnd) || inside.contains(m_separator))
                return false;
        }
        const qsizetype start = m_at;
        while (!endsCell(m_at))
            ++m_at;
        if (m_at > start)
            cell = m_text.sliced(start, m_at - start).toString();
        return true;
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    qsizetype m_width = 0;
    int m_line = 1;
};

/// How well the separator suits the text: first by known headings, then by the cells of equally wide rows.
std::pair<int, qsizetype> fitOf(QStringView text, QChar separator, const HeadingScore& scoreOf)
{
    RowScanner scanner(text, separator);
    int headings = 0;
    QMap<qsizetype, qsizetype> splitsByWidth{{0, 0}};
    for (int seen = 0; seen < rowsSampled && !scanner.atEnd();) {
        const Result<SheetRow> row = scanner.next();
        if (!row)
            break;
        seen += row->isEmpty() ? 0 : 1;
        headings = std::max(headings, scoreOf ? scoreOf(row->cells) : 0);
        splitsByWidth[row->cells.size()] += row->cells.size() - 1;
    }
    return {headings, std::ranges::max(splitsByWidth.values())};
}

QChar likeliestSeparator(QStringView text, const HeadingScore& scoreOf)
{
    // A list of one column fits all alike, and then a tab leaves the commas in its names alone.
    const QStringView candidates = u"\t;,|";
    std::vector<std::pair<int, qsizetype>> fits;
    for (const QChar candidate : candidates)
        fits.push_back(fitOf(text, candidate, scoreOf));
    return candidates[std::ranges::max_element(fits) - fits.begin()];
}

} // namespace

Result<Workbook> readSeparatedTable(QStringView text, QChar separator, Progress* progress, const HeadingScore& scoreOf)
{
    static const QRegularExpression hintForm(R"(\A\x22?sep=([^\r\n\x22\w])\x22?[;,\t ]*[\r\n])",
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch hint = hintForm.match(text.left(limits::cardListColumns).toString());
    if (separator.isNull())
        separator = hint.hasMatch() ? hint.captured(1).front() : likeliestSeparator(text, scoreOf);
    if (text.endsWith(u'\x1a'))
        text.chop(1);

    Workbook workbook{.origin = Workbook::Origin::Text, .sheets = {Sheet()}, .separator = separator};
    RowScanner scanner(text, separator);
    if (progress)
        progress->total = text.size();
    while (!scanner.atEnd()) {
        RETURN_IF_ERROR(checkNotCancelled(progress));
        Result<SheetRow> row = scanner.next();
        RETURN_IF_ERROR(row);
        if (row->number > 1 || !hint.hasMatch())
            RETURN_IF_ERROR(workbook.addRow(*std::move(row)));
        if (progress)
            progress->done.store(scanner.position(), std::memory_order_relaxed);
    }
    return workbook;
}

} // namespace everzone
