#include "app/gui/cards/transfer/column_mapping.h"

#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_entry.h"

#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QPainter>

namespace everzone {
namespace {

constexpr int boxHeight = 32;
constexpr int widestColumn = 230;

/// The first entries of a column's box; the fields follow.
enum Entry { Ignore, OwnField, Rename };

/// Leaves room under each heading for its box.
class TallHeader : public QHeaderView {
public:
    explicit TallHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

    QSize sizeHint() const override { return QHeaderView::sizeHint() + QSize(0, boxHeight); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        painter->fillRect(rect, colours().raised);
        QHeaderView::paintSection(painter, rect.adjusted(0, 0, 0, -boxHeight), section);
    }
};

} // namespace

ColumnMapping::ColumnMapping(QWidget* parent) : QTableView(parent), m_rows(new SheetModel(this))
{
    setObjectName("columnMapping");
    setAccessibleName(tr("The file's rows"));
    setHorizontalHeader(new TallHeader(this));
    setModel(m_rows);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setResizeContentsPrecision(30);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &ColumnMapping::placeBoxes);
    connect(m_rows, &SheetModel::edited, this, &ColumnMapping::edited);
}

void ColumnMapping::showSheet(const Sheet& sheet, const SheetLayout& layout)
{
    qDeleteAll(std::exchange(m_boxes, {}));
    m_rows->setSheet(sheet, layout);
    setColumnWidth(0, fontMetrics().horizontalAdvance(QString::number(sheet.rows.size() + 100)) + 46);
    for (int column = 0; column < layout.fields.size(); ++column) {
        const bool isUsed = !layout.headings[column].trimmed().isEmpty() || layout.isColumnUsed(sheet, column);
        setColumnHidden(column + 1, !isUsed);
        if (!isUsed)
            continue;
        m_boxes.insert(column + 1, makeFieldBox(column));
        const int wanted = std::max({sizeHintForColumn(column + 1), horizontalHeader()->sectionSizeHint(column + 1),
                                     fontMetrics().horizontalAdvance(m_boxes.last()->currentText()) + 52});
        setColumnWidth(column + 1, std::min(wanted, widestColumn));
    }
    placeBoxes();
}

QComboBox* ColumnMapping::makeFieldBox(int column)
{
    auto* box = new QComboBox(horizontalHeader()->viewport());
    box->setObjectName("column " + QString::number(column));
    box->setAccessibleName(fill(tr("What the column “%1” holds"),
                                m_rows->headerData(column + 1, Qt::Horizontal, Qt::DisplayRole).toString()));
    box->setMaxVisibleItems(20);
    box->addItem(icon("close", colours().warning), tr("Ignore"));
    box->addItem(nameOf(Field::Extra), int(Field::Extra));
    box->addItem(tr("Your own field, under another name…"));
    for (int field = 0; field < fieldCount; ++field) {
        if (Field(field) != Field::Extra)
            box->addItem(nameOf(Field(field)), field);
    }
    box->view()->setMinimumWidth(box->sizeHint().width());
    showField(column, *box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, column, box] { chooseField(column, *box); });
    box->show();
    return box;
}

void ColumnMapping::showField(int column, QComboBox& box)
{
    const SheetLayout& layout = m_rows->sheetLayout();
    const QSignalBlocker quiet(box);
    const QString& name = layout.ownFields[column];
    const bool isRenamed = name != layout.headings[column].simplified();
    box.setItemText(OwnField, isRenamed ? fill(tr("Your own: %1"), name) : nameOf(Field::Extra));
    box.setCurrentIndex(layout.fields[column] ? box.findData(int(*layout.fields[column])) : Ignore);
}

void ColumnMapping::chooseField(int column, QComboBox& box)
{
    SheetLayout& layout = m_rows->sheetLayout();
    std::optional<Field>& field = layout.fields[column];
    if (box.currentIndex() != Rename) {
        field = box.currentIndex() == Ignore ? std::nullopt : std::optional(Field(box.currentData().toInt()));
    } else if (const QString name = tidyText(QInputDialog::getText(this, nameOf(Field::Extra), tr("Name of the field"),
                                                                   QLineEdit::Normal, layout.ownFields[column]),
                                             Field::Set);
               !name.isEmpty()) {
        field = Field::Extra;
        layout.ownFields[column] = name.left(limits::nameLength);
    }
    showField(column, box);
    setColumnWidth(column + 1,
                   std::max(columnWidth(column + 1), fontMetrics().horizontalAdvance(box.currentText()) + 52));
    viewport()->update();
    emit fieldChosen(column, field);
    emit edited();
}

void ColumnMapping::goTo(const CellAddress& address)
{
    setCurrentIndex(m_rows->indexOf(address));
    scrollTo(currentIndex(), PositionAtCenter);
}

void ColumnMapping::placeBoxes()
{
    for (auto box = m_boxes.cbegin(); box != m_boxes.cend(); ++box)
        box.value()->setGeometry(columnViewportPosition(box.key()) + 1, horizontalHeader()->height() - boxHeight + 1,
                                 columnWidth(box.key()) - 3, boxHeight - 2);
}

void ColumnMapping::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    placeBoxes();
}

void ColumnMapping::updateGeometries()
{
    QTableView::updateGeometries();
    placeBoxes();
}

void ColumnMapping::keyPressEvent(QKeyEvent* event)
{
    // Here Enter is about a cell, and must not start the import.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QTableView::keyPressEvent(event);
    else if (state() != EditingState && currentIndex().column() > 0)
        edit(currentIndex());
}

} // namespace everzone
