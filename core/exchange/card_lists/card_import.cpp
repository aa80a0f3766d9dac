#include "core/exchange/card_lists/card_import.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/collector/own_fields.h"
#include "core/exchange/card_lists/import_planner.h"

#include <QCoreApplication>

#include <algorithm>
#include <deque>

namespace everzone {
namespace {

bool startsNewTable(const QStringList& cells)
{
    const int score = headingScore(cells);
    return score >= 2 && score * 2 > std::ranges::count_if(cells, [](const QString& cell) { return !isBlank(cell); });
}

/// Finds the rows of cards among a workbook's sheets, titles and totals, and hands them to the planner.
class SheetWalker {
    Q_DECLARE_TR_FUNCTIONS(SheetWalker)

public:
    SheetWalker(const Workbook& workbook, const ImportChoices& choices, const Catalogue& catalogue)
        : m_workbook(workbook),
          m_choices(choices),
          m_ownFields(catalogue.ownFieldNames()),
          m_planner(catalogue, choices)
    {
    }

    Status read(int sheetIndex, const SheetLayout& sheetLayout, Progress* progress)
    {
        const Sheet& sheet = m_workbook.sheets[sheetIndex];
        if (!sheetLayout.included) {
            if (!sheet.rows.empty() || sheet.fault)
                m_planner.note(fill(tr("The sheet “%1” was not read."), sheet.name) +
                               (sheet.fault && !sheet.hidden ? u' ' + sheet.fault->text() : QString()));
            return {};
        }
        if (sheet.fault)
            return sheet.fault->within(fill(tr("sheet “%1”"), sheet.name));
        if (m_rowCount += std::ssize(sheet.rows) - 1; m_rowCount > limits::cardListRows)
            return tooManyRows();
        if (m_workbook.origin == Workbook::Origin::Json && sheet.rows.size() == 1)
            return {};
        if (!identifiesCards(sheetLayout.fields))
            return Error{"no-headings", tr("No column gives the cards' names or codes.")};
        return readRows(sheetIndex, sheetLayout, progress);
    }

    ImportPlan finish() { return m_planner.finish(); }

private:
    Status readRows(int sheetIndex, const SheetLayout& sheetLayout, Progress* progress)
    {
        const Sheet& sheet = m_workbook.sheets[sheetIndex];
        const SheetLayout* layout = &adopt(sheet, sheetLayout);
        if (progress)
            progress->total = std::ssize(sheet.rows);
        m_planner.expect(std::ssize(sheet.rows));
        for (int at = layout->headingRow + 1; at < std::ssize(sheet.rows); ++at) {
            RETURN_IF_ERROR(checkNotCancelled(progress));
            if (progress)
                progress->done.store(at, std::memory_order_relaxed);
            if (sheetLayout.skippedRows.contains(at)) {
                m_planner.skip();
                continue;
            }
            const SheetRow& cells = sheetLayout.rowOf(sheet, at);
            const PlacedRow placed{CardRow(m_workbook, sheet, *layout, cells),
                                   {sheetIndex, at},
                                   sheetLayout.conflictChoices.value(at, m_choices.onConflict)};
            const QList<Error> faults = placed.row.isUnused() ? QList<Error>() : m_planner.add(placed);
            if (faults.isEmpty() || (layout->headingRow >= 0 && cells.cells == sheet.rows[layout->headingRow].cells))
                continue;
            if (m_workbook.origin != Workbook::Origin::Json && startsNewTable(cells.cells))
                layout = &adopt(sheet, layoutWithHeadingRow(sheet, at));
            else if (placed.row.isRemark())
                m_planner.note(fill(tr("Passed over as a total or a title: %1."), placed.row.place()));
            else
                m_planner.refuse(placed, faults);
        }
        return {};
    }

    /// Keeps the layout for as long as its rows are needed, with own fields spelt as the library has them, and says
    /// what becomes of the columns that are none of a card's.
    const SheetLayout& adopt(const Sheet& sheet, const SheetLayout& given)
    {
        SheetLayout& layout = m_layouts.emplace_back(given);
        layout.ownFields.resize(layout.fields.size());
        QStringList ignored;
        QStringList created;
        for (int column = 0; column < layout.fields.size(); ++column) {
            std::optional<Field>& field = layout.fields[column];
            QString& name = layout.ownFields[column];
            if (field == Field::Picture && !m_choices.pictures)
                field.reset();
            if (field == Field::Extra)
                name = ownFieldSpelling(m_ownFields, name);
            const bool isNew = field == Field::Extra && !m_ownFields.contains(name) && !created.contains(name);
            if ((field && !isNew) || !layout.isColumnUsed(sheet, column))
                continue;
            if (field)
                created << name;
            else
                ignored << (isBlank(layout.headings[column]) ? columnLetters(column)
                                                             : layout.headings[column].simplified());
        }
        m_ownFields += created;
        if (!created.isEmpty())
            m_planner.note(fill(tr("Kept as fields of your own: %1."), fill("“%1”", created.join("”, “"))));
        if (!ignored.isEmpty())
            m_planner.note(fill(tr("Ignored columns: %1."), ignored.join(", ")));
        return layout;
    }

    const Workbook& m_workbook;
    const ImportChoices& m_choices;
    QStringList m_ownFields;
    std::deque<SheetLayout> m_layouts;
    ImportPlanner m_planner;
    qint64 m_rowCount = 0;
};

Status requireHeadings(const Workbook& workbook, const QList<SheetLayout>& layouts)
{
    if (std::ranges::all_of(workbook.sheets, [](const Sheet& sheet) { return sheet.rows.empty(); }))
        return Error{"empty-list", SheetWalker::tr("The file is empty.")};
    for (const SheetLayout& layout : layouts) {
        if (!layout.included || layout.headingRow >= 0)
            continue;
        // The cards are probably on a sheet that couldn't be read.
        for (const Sheet& sheet : workbook.sheets) {
            if (sheet.fault && !sheet.hidden)
                return sheet.fault->within(fill(SheetWalker::tr("sheet “%1”"), sheet.name));
        }
        return Error{"no-headings",
                     SheetWalker::tr("No row of headings was found. A card list needs one, with a column “Name” "
                                     "or “Code”, and commas, semicolons or tabs between the columns.")};
    }
    return {};
}

} // namespace

Result<ImportPlan> planImport(const Workbook& workbook, const QList<SheetLayout>& layouts, const ImportChoices& choices,
                              const Catalogue& catalogue, Progress* progress)
{
    if (const QString fault = textFault(tidyText(choices.setForNewCards, Field::Set), Field::Set); !fault.isEmpty())
        return Error{"bad-set", fault, nameOf(Field::Set)};
    SheetWalker walker(workbook, choices, catalogue);
    for (int at = 0; at < layouts.size(); ++at)
        RETURN_IF_ERROR(walker.read(at, layouts[at], progress));
    return walker.finish();
}

Result<ImportPlan> planImport(const Workbook& workbook, const QList<SheetLayout>& layouts, const Catalogue& catalogue,
                              const QString& setForNewCards, Progress* progress)
{
    return planImport(workbook, layouts, ImportChoices{.setForNewCards = setForNewCards}, catalogue, progress);
}

Result<ImportPlan> planImport(const QByteArray& bytes, const Catalogue& catalogue, const ImportChoices& choices)
{
    const Result<Workbook> workbook = readWorkbook(bytes, nullptr, choices.encoding);
    RETURN_IF_ERROR(workbook);
    QList<SheetLayout> layouts = detectLayouts(*workbook);
    if (!choices.sheet.isEmpty())
        RETURN_IF_ERROR(chooseSheet(*workbook, choices.sheet, layouts));
    RETURN_IF_ERROR(requireHeadings(*workbook, layouts));
    return planImport(*workbook, layouts, choices, catalogue);
}

} // namespace everzone
