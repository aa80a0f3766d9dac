#include "app/gui/cards/transfer/column_mapping.h"

#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"

#include <QComboBox>
#include <QHeaderView>

namespace everzone {
namespace {

constexpr int sampleRows = 3;
constexpr int boxHeight = 30;

} // namespace

ColumnMapping::ColumnMapping(QWidget* parent) : QTableWidget(1 + sampleRows, 0, parent)
{
    setObjectName("columnMapping");
    setAccessibleName(tr("The file's columns"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    const int line = fontMetrics().height() + 8;
    verticalHeader()->setDefaultSectionSize(line);
    setRowHeight(0, boxHeight);
    setFixedHeight(boxHeight + (sampleRows + 1) * line + 22);
}

void ColumnMapping::showSheet(const Sheet& sheet, const SheetLayout& layout)
{
    setColumnCount(0);
    setColumnCount(int(layout.fields.size()));
    for (int column = 0; column < columnCount(); ++column) {
        QString heading = layout.headings[column].simplified().left(40);
        bool isUsed = !heading.isEmpty();
        for (int sample = 1; sample <= sampleRows && layout.headingRow + sample < std::ssize(sheet.rows); ++sample) {
            auto* cell = new QTableWidgetItem(sheet.rows[layout.headingRow + sample].cells.value(column).simplified());
            cell->setForeground(colours().mutedText);
            setItem(sample, column, cell);
        }
        isUsed = isUsed || std::ranges::any_of(sheet.rows,
                                               [&](const SheetRow& row) { return !row.cells.value(column).isEmpty(); });
        setColumnHidden(column, !isUsed);
        if (heading.isEmpty())
            heading = fill(tr("Column %1"), columnLetters(column));
        setHorizontalHeaderItem(column, new QTableWidgetItem(heading));
        if (isUsed)
            setCellWidget(0, column, makeFieldBox(column, heading, layout.fields[column]));
        const bool isShort = layout.fields[column] && numberMember(*layout.fields[column]);
        setColumnWidth(column,
                       fontMetrics().horizontalAdvance(nameOf(isShort ? Field::Resources : Field::NameIt)) + 42);
    }
}

QWidget* ColumnMapping::makeFieldBox(int column, const QString& heading, std::optional<Field> chosen)
{
    auto* box = new QComboBox;
    box->setObjectName("column " + QString::number(column));
    box->setAccessibleName(fill(tr("What the column “%1” holds"), heading));
    box->setMaxVisibleItems(fieldCount + 1);
    box->addItem(icon("close", colours().warning), tr("Ignore"));
    for (int field = 0; field < fieldCount; ++field)
        box->addItem(nameOf(Field(field)));
    box->view()->setMinimumWidth(box->sizeHint().width());
    box->setCurrentIndex(chosen ? 1 + int(*chosen) : 0);
    connect(box, &QComboBox::currentIndexChanged, this, [this, column](int index) {
        emit fieldChosen(column, index > 0 ? std::optional(Field(index - 1)) : std::nullopt);
    });
    return box;
}

} // namespace everzone
