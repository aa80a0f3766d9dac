#include "core/exchange/card_lists/sheet_layout.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/collector/own_fields.h"
#include "core/cards/folding.h"

#include <QCoreApplication>

#include <algorithm>
#include <span>

namespace everzone {
namespace {

struct SheetChoice {
    Q_DECLARE_TR_FUNCTIONS(SheetChoice)
};

std::span<const SheetRow> firstRows(const Sheet& sheet)
{
    return std::span(sheet.rows).first(std::min<std::size_t>(sheet.rows.size(), rowsSearchedForHeadings));
}

/// Headings in two rows, as "Terreno" above "Terra", "Mare" and "Spazio": the lower one wins where it has any.
QStringList headingsAt(const Sheet& sheet, int row)
{
    QStringList headings = sheet.rows[row].cells;
    const ColumnFields fields = fieldsOfHeadings(headings);
    if (row == 0 || identifiesCards(fields) || fields.count(std::nullopt) + 2 > fields.size())
        return headings;
    const QStringList& above = sheet.rows[row - 1].cells;
    if (headingScore(above) == 0)
        return headings;
    for (qsizetype column = 0; column < headings.size(); ++column) {
        if (!fields[column] && !isBlank(headings[column]))
            return headings;
    }
    headings.resize(std::max(headings.size(), above.size()));
    for (qsizetype column = 0; column < above.size(); ++column) {
        if (isBlank(headings[column]))
            headings[column] = above[column];
    }
    return headings;
}

/// The first row that has at least half the headings of the best: a later table may have more columns than the first.
int likeliestHeadingRow(const Sheet& sheet)
{
    QList<int> scores;
    for (int row = 0; row < std::ssize(firstRows(sheet)); ++row)
        scores << headingScore(headingsAt(sheet, row));
    const int best = scores.isEmpty() ? 0 : std::ranges::max(scores);
    if (best == 0)
        return -1;
    const int row = std::ranges::find_if(scores, [&](int score) { return score * 2 > best; }) - scores.begin();
    return scores.value(row + 1) > scores[row] ? row + 1 : row;
}

/// In JSON one card may have {"name": "…"} and the next {"name": {"en": "…"}}, so neither key gives way.
void keepPlainTextKeys(SheetLayout& layout)
{
    for (const Field field : {Field::NameEn, Field::TextEn, Field::FlavourEn}) {
        if (const qsizetype column = layout.headings.indexOf(idOf(field).section(u'_', 0, 0)); column >= 0)
            layout.fields[column] = field;
    }
}

ColumnFields fieldsOfContents(const Sheet& sheet, qsizetype width)
{
    ColumnFields fields(width);
    if (width == std::ssize(cardFields) && kindFromWords(sheet.rows.front().cells.value(int(Field::Kind))))
        return {cardFields.begin(), cardFields.end()};
    QList<Field> numbers(numberFields.begin(), numberFields.end());
    for (qsizetype column = 0; column < width; ++column) {
        QStringList cells;
        for (const SheetRow& row : firstRows(sheet)) {
            if (!meansNoValue(row.cells.value(column)))
                cells << row.cells[column];
        }
        const auto claims = [&](Field field, auto fits) {
            if (!cells.isEmpty() && !fields[column] && !fields.contains(field) && std::ranges::all_of(cells, fits))
                fields[column] = field;
        };
        if (!numbers.isEmpty())
            claims(width == 2 ? Field::Owned : numbers.first(),
                   [](QStringView cell) { return wholeNumberFrom(cell).has_value(); });
        numbers.removeIf([&](Field field) { return fields[column] == field; });
        claims(Field::Kind, [](QStringView cell) { return kindFromWords(cell).has_value(); });
        claims(Field::Race, [](QStringView cell) { return raceFromWords(cell).has_value(); });
        claims(Field::Terrain, [](QStringView cell) { return terrainsFromWords(cell).has_value(); });
        claims(Field::Applies, [](QStringView cell) { return appliesFromWords(cell).has_value(); });
        claims(Field::Code, [](QStringView cell) { return !cell.contains(u' ') && cell.back().isDigit(); });
        claims(nameField(currentLanguage()), [](QStringView) { return true; });
    }
    return fields;
}

/// A column with no heading that counts 1, 2, 3… or from 0, as programs add one.
bool countsRows(const Sheet& sheet, int headingRow, int column)
{
    const auto numberAt = [&](std::size_t row) { return wholeNumberFrom(sheet.rows[row].cells.value(column)); };
    const std::size_t first = headingRow + 1;
    for (std::size_t row = first; row < std::min(sheet.rows.size(), first + rowsSearchedForHeadings); ++row) {
        if (!numberAt(row) || *numberAt(first) > 1 || *numberAt(row) - *numberAt(first) != int(row - first))
            return false;
    }
    return true;
}

/// A column headed "Picture" may also hold web addresses, or ticks for the cards that have been photographed.
bool holdsNoFiles(const Sheet& sheet, int headingRow, int column)
{
    bool isTicked = false;
    bool hasOthers = false;
    for (const SheetRow& row : std::span(sheet.rows).subspan(headingRow + 1)) {
        const QString cell = row.cells.value(column);
        if (cell.contains(u"://"))
            return true;
        if (!isBlank(cell))
            (tickFromWords(cell) ? isTicked : hasOthers) = true;
    }
    return isTicked && !hasOthers;
}

void keepOtherColumns(const Sheet& sheet, SheetLayout& layout)
{
    for (int column = 0; column < layout.fields.size(); ++column) {
        const QString& heading = layout.headings[column];
        std::optional<Field>& field = layout.fields[column];
        const QString name = ownFieldOfHeading(heading).left(limits::nameLength);
        layout.ownFields << (name.isEmpty() ? fill(SheetChoice::tr("Column %1"), columnLetters(column)) : name);
        if (heading.startsWith(ownFieldPrefix) ||
            (field == Field::Picture && holdsNoFiles(sheet, layout.headingRow, column)))
            field = Field::Extra;
        if (!field &&
            (!name.isEmpty() || (layout.isColumnUsed(sheet, column) && !countsRows(sheet, layout.headingRow, column))))
            field = Field::Extra;
    }
}

} // namespace

const SheetRow& SheetLayout::rowOf(const Sheet& sheet, int row) const
{
    const auto corrected = correctedRows.constFind(row);
    return corrected == correctedRows.cend() ? sheet.rows[row] : *corrected;
}

void SheetLayout::correct(const Sheet& sheet, int row, int column, const QString& text)
{
    SheetRow corrected = rowOf(sheet, row);
    if (const int first = corrected.columnShownAt(column); corrected.mergedAcross.contains(first)) {
        for (int covered = corrected.mergedAcross.take(first); covered > first; --covered) {
            if (covered < fields.size())
                corrected.setCell(covered, corrected.storedNumbers.value(first, corrected.cells.value(first)));
        }
    }
    corrected.setCell(column, text.isNull() ? QString("") : text);
    corrected.brokenCells.removeAll(column);
    corrected.mergedFromAbove.removeAll(column);
    corrected.storedNumbers.remove(column);
    correctedRows.insert(row, corrected);
}

bool SheetLayout::isColumnUsed(const Sheet& sheet, int column) const
{
    return std::any_of(sheet.rows.begin() + headingRow + 1, sheet.rows.end(),
                       [&](const SheetRow& row) { return !isBlank(row.cells.value(column)); });
}

SheetLayout layoutWithHeadingRow(const Sheet& sheet, int headingRow)
{
    qsizetype width = 0;
    for (const SheetRow& row : sheet.rows)
        width = std::max(width, row.cells.size());
    SheetLayout layout{true, headingRow, headingRow >= 0 ? headingsAt(sheet, headingRow) : QStringList()};
    layout.headings.resize(width);
    for (int column = 0; headingRow >= 0 && column < width; ++column) {
        if (isBlank(layout.headings[column]))
            layout.headings[column] = layout.headings[sheet.rows[headingRow].columnShownAt(column)];
    }
    layout.fields = headingRow >= 0 ? fieldsOfHeadings(layout.headings) : fieldsOfContents(sheet, width);
    keepOtherColumns(sheet, layout);
    return layout;
}

QList<SheetLayout> detectLayouts(const Workbook& workbook)
{
    QList<SheetLayout> layouts;
    QList<std::tuple<bool, bool, int, std::size_t>> ranks;
    for (const Sheet& sheet : workbook.sheets) {
        const int headingRow = workbook.origin == Workbook::Origin::Json ? 0 : likeliestHeadingRow(sheet);
        SheetLayout& layout = layouts.emplace_back(layoutWithHeadingRow(sheet, headingRow));
        if (workbook.origin == Workbook::Origin::Json)
            keepPlainTextKeys(layout);
        const bool hasCards = headingRow >= 0 && std::ssize(sheet.rows) > headingRow + 1;
        const int score = headingScore(layout.headings);
        layout.included = hasCards && !sheet.hidden && layout.fields.contains(Field::Kind) &&
                          layout.fields.contains(Field::Resources);
        ranks.append({hasCards && score > 1, !sheet.hidden, score, sheet.rows.size()});
    }
    if (!layouts.isEmpty() && std::ranges::none_of(layouts, &SheetLayout::included))
        layouts[std::ranges::max_element(ranks) - ranks.begin()].included = true;
    return layouts;
}

Status chooseSheet(const Workbook& workbook, const QString& name, QList<SheetLayout>& layouts)
{
    QStringList names;
    for (qsizetype at = 0; at < layouts.size(); ++at) {
        names << workbook.sheets[at].name;
        layouts[at].included = fold(names.last()) == fold(name);
    }
    if (std::ranges::any_of(layouts, &SheetLayout::included))
        return {};
    return Error{"unknown-sheet",
                 fill(SheetChoice::tr("There is no sheet “%1”. The sheets are: %2."), name, names.join(", "))};
}

} // namespace everzone
