#include "core/exchange/card_lists/card_rows.h"

#include "core/base/fill.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/field_table.h"
#include "core/cards/folding.h"
#include "core/exchange/card_lists/repeated_rows.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

struct CardRowWords {
    Q_DECLARE_TR_FUNCTIONS(CardRowWords)
};

constexpr int longestQuotedValue = 60;

QString shortened(const QString& text)
{
    const QString line = text.simplified();
    return line.size() > longestQuotedValue ? line.left(longestQuotedValue) + u'…' : line;
}

bool isNumber(const QString& cell)
{
    static const QRegularExpression form(R"(\A[-+]?[0-9][0-9., ]*%?\z)");
    return cell.trimmed().contains(form);
}

bool isGroupTitle(const QString& cell)
{
    const QStringList words = wordsOf(cell);
    return kindFromWords(cell) || std::ranges::all_of(words, [](const QString& word) {
               return word == u"carte" || word == u"cards" || word == u"base" || raceFromWords(word) ||
                      kindFromWords(word);
           });
}

} // namespace

QString CardRow::cellAt(int column) const
{
    const int shown = m_row.columnShownAt(column);
    const std::optional<Field> field = m_layout.fields[column];
    const bool wantsNumber = field && (numberMember(*field) || specOf(*field).type == FieldType::Tick);
    return wantsNumber ? m_row.storedNumbers.value(shown, m_row.cells.value(shown)) : m_row.cells.value(shown);
}

CardEntry CardRow::entry(QList<Error>& faults) const
{
    CardEntry entry;
    for (qsizetype column = 0; column < m_layout.fields.size(); ++column) {
        const std::optional<Field> field = m_layout.fields[column];
        QString cell = cellAt(column);
        if (!field || (cell.isNull() && m_workbook.origin == Workbook::Origin::Json))
            continue;
        if (field == Field::Extra) {
            QString& own = entry.extra[m_layout.ownFields.value(column)];
            own = joinedValues(own, cell);
        } else if (m_row.brokenCells.contains(column))
            faults << errorAt(
                column,
                CardRowWords::tr(
                    "This cell's formula has no result. Correct it in the spreadsheet, and save the file again."));
        else if (!entry.fills(*field))
            entry[*field] = std::move(cell);
        else if (field == Field::Terrain)
            *entry[*field] += meansNoValue(cell) ? QString() : u' ' + cell;
        else if (field == Field::Notes || field == Field::Types)
            entry[*field] = joinedValues(*entry[*field], cell);
        else if (!isBlank(cell) && cell.trimmed() != entry[*field]->trimmed())
            faults << errorAt(column,
                              fill(CardRowWords::tr("Another column gives “%1” for this. Keep only one of the two."),
                                   shortened(*entry[*field])));
    }
    if (m_workbook.origin == Workbook::Origin::Text && m_layout.headingRow >= 0) {
        for (qsizetype column = m_sheet.rows[m_layout.headingRow].cells.size(); column < m_row.cells.size(); ++column) {
            if (!isBlank(m_row.cells[column]) && m_layout.fields[column].value_or(Field::Extra) == Field::Extra &&
                m_layout.headings[column].isEmpty()) {
                faults << errorAt(column, CardRowWords::tr("This row has more cells than there are headings. Put "
                                                           "quotation marks around a value that holds the separator."));
                break;
            }
        }
    }
    return entry;
}

QString CardRow::place() const
{
    if (m_workbook.origin == Workbook::Origin::Json)
        return fill(CardRowWords::tr("card %1"), m_row.number);
    if (m_workbook.sheets.size() > 1)
        return fill(CardRowWords::tr("sheet “%1”, row %2"), m_sheet.name, m_row.number);
    return fill(CardRowWords::tr("row %1"), m_row.number);
}

Error CardRow::errorOf(const FieldFault& fault) const
{
    qsizetype found = -1;
    for (qsizetype column = 0; column < m_layout.fields.size(); ++column) {
        const auto field = m_layout.fields[column];
        const bool fits =
            (field == fault.field && (field != Field::Extra || m_layout.ownFields.value(column) == fault.ownName)) ||
            (fault.field == Field::Terrain && field >= Field::Land);
        if (fits && (found < 0 || (isBlank(m_row.cells.value(found)) && !isBlank(m_row.cells.value(column)))))
            found = column;
    }
    if (found >= 0)
        return errorAt(found, fault.message);
    return {"bad-row", fault.message, fill(CardRowWords::tr("%1, missing column “%2”"), place(), nameOf(fault.field))};
}

Error CardRow::errorAt(qsizetype column, const QString& message) const
{
    const QString heading =
        isBlank(m_layout.headings[column]) ? columnLetters(column) : shortened(m_layout.headings[column]);
    const QString value = shortened(cellAt(column));
    return {"bad-row", message,
            value.isEmpty() ? fill(CardRowWords::tr("%1, column “%2”, empty"), place(), heading)
                            : fill(CardRowWords::tr("%1, column “%2”, value “%3”"), place(), heading, value)};
}

int CardRow::columnOf(const Error& error) const
{
    for (int column = 0; column < m_layout.fields.size(); ++column) {
        if (errorAt(column, error.message) == error)
            return column;
    }
    return -1;
}

QString CardRow::headingOf(Field field) const
{
    return m_layout.ownFields.value(m_layout.fields.indexOf(field));
}

bool CardRow::hasCollectorNumber() const
{
    static const QRegularExpression number(R"((?<!\pL)(n|no|nr|num|numero)(?!\pL)|number)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString heading = m_layout.headings.value(m_layout.fields.indexOf(Field::Code));
    return heading.contains(u'n', Qt::CaseInsensitive) && heading.contains(number);
}

bool CardRow::continuesFromAbove(Field field) const
{
    return m_row.mergedFromAbove.contains(m_layout.fields.indexOf(field));
}

bool CardRow::repeats(const CardRow& other) const
{
    return fold(m_row.cells.join(u' ')) == fold(other.m_row.cells.join(u' '));
}

bool CardRow::isUnused() const
{
    for (qsizetype column = 0; column < m_row.cells.size(); ++column) {
        const auto field = m_layout.fields[column];
        const QString& cell = m_row.cells[column];
        if (field && field != Field::Extra && field != Field::Notes && !isBlank(cell) &&
            (*field <= Field::NameEn || tickFromWords(cell) != false))
            return false;
    }
    return m_workbook.origin != Workbook::Origin::Json;
}

bool CardRow::isRemark() const
{
    QStringList texts;
    bool namesCard = false;
    bool hasNumbers = false;
    for (qsizetype column = 0; column < m_row.cells.size(); ++column) {
        const auto field = m_layout.fields[column];
        const QString& cell = m_row.cells[column];
        if (isBlank(cell))
            continue;
        namesCard = namesCard || (field && *field <= Field::NameEn);
        if (isNumber(cell))
            hasNumbers = true;
        else
            texts << cell.trimmed();
    }
    if (m_workbook.origin == Workbook::Origin::Json)
        return false;
    const auto isWide = [&](int first) { return m_row.mergedAcross.value(first) > first + 1; };
    if (texts.size() == 1 && !hasNumbers && std::ranges::any_of(m_row.mergedAcross.keys(), isWide))
        return true;
    if (texts.isEmpty())
        return !namesCard && m_row.number == m_sheet.rows.back().number;

    static const QRegularExpression total(
        R"(\A((carte|copie|cards|copies|grand|numan|slurr|uthron) )?)"
        R"((tot|totale?|totali|totals|subtotale?|somma|sum|media|average|conteggio)\b)");
    const auto describesCard = [](const QString& text) { return terrainsFromWords(text).has_value(); };
    if (texts.size() <= 3 && wordsOf(texts.join(u' ')).join(u' ').contains(total))
        return std::ranges::none_of(texts, describesCard);
    return texts.first().startsWith(u'#')
               ? texts.first().size() == 1 || texts.first()[1].isSpace() || (texts.size() == 1 && !hasNumbers)
               : texts.size() == 1 && !hasNumbers && isGroupTitle(texts.first());
}

} // namespace everzone
