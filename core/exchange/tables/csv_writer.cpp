#include "core/exchange/tables/csv_writer.h"

#include <algorithm>

namespace everzone {
namespace {

bool isNegativeNumber(QStringView text)
{
    return text.size() > 1 && text[0] == u'-' && text[1].isDigit() &&
           std::ranges::all_of(text.sliced(1),
                               [](QChar unit) { return unit.isDigit() || unit == u',' || unit == u'.'; });
}

void appendCell(QString& text, QString cell)
{
    if (startsLikeFormula(cell) && !isNegativeNumber(cell))
        cell.prepend(u'\'');
    // Every usual separator is quoted, so that a program which splits at another one makes no cell of "a,=b".
    const auto needsQuotes = [](QChar unit) {
        return unit == u'"' || unit == u';' || unit == u',' || unit == u'\t' || unit == u'\n' || unit == u'\r';
    };
    if (std::ranges::any_of(std::as_const(cell), needsQuotes))
        text += u'"' + cell.replace(u'"', "\"\"") + u'"';
    else
        text += cell;
}

} // namespace

bool startsLikeFormula(QStringView text)
{
    const auto* first = std::ranges::find_if(text, [](QChar unit) { return unit != u'\'' && !unit.isSpace(); });
    return first != text.end() && QStringView(u"=+-@").contains(*first);
}

QString separatedText(const QList<QStringList>& rows, QChar separator)
{
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (column > 0)
                text += separator;
            appendCell(text, row[column]);
        }
        text += u"\r\n";
    }
    return text;
}

QByteArray csvBytes(const QList<QStringList>& rows)
{
    return "\xEF\xBB\xBF" + separatedText(rows, u';').toUtf8();
}

} // namespace everzone
