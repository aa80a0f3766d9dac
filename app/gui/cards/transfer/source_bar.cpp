#include "app/gui/cards/transfer/source_bar.h"

#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/widgets/controls.h"
#include "core/base/fill.h"
#include "core/base/text_decoding.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

#include <span>

namespace everzone {

SourceBar::SourceBar(const Catalogue& catalogue, bool offersEncoding)
    : m_row(new QHBoxLayout(this)),
      m_sheet(new QComboBox),
      m_includesSheet(new QCheckBox(tr("Import this sheet"))),
      m_headingRow(new QComboBox),
      m_set(makeChoiceBox(Field::Set, catalogue)),
      m_encoding(new QComboBox)
{
    m_row->setContentsMargins({});
    m_row->setSpacing(16);
    add(m_sheet, "importSheet", tr("Sheet"), 12)->layout()->addWidget(m_includesSheet);
    m_includesSheet->setObjectName("includeSheet");
    add(m_headingRow, "headingRow", tr("Headings"), 20);
    add(m_set, "importSet", tr("Set for new cards"), 14);
    m_set->lineEdit()->setPlaceholderText(tr("if they name none"));
    add(m_encoding, "importEncoding", tr("Encoding"), 10)->setVisible(offersEncoding);
    m_encoding->addItems(commonEncodings());
    m_encoding->setCurrentIndex(-1);
    m_encoding->setToolTip(tr("Try another one if accented letters look wrong."));
    m_row->addStretch();

    connect(m_sheet, &QComboBox::currentIndexChanged, this, &SourceBar::sheetChosen);
    connect(m_includesSheet, &QCheckBox::clicked, this, &SourceBar::sheetIncluded);
    connect(m_headingRow, &QComboBox::activated, this, [this](int index) { emit headingRowChosen(index - 1); });
    connect(m_set, &QComboBox::currentTextChanged, this, &SourceBar::setChosen);
    connect(m_encoding, &QComboBox::currentTextChanged, this, &SourceBar::encodingChosen);
}

QWidget* SourceBar::add(QComboBox* box, const QString& name, const QString& text, int letters)
{
    QLabel* label = makeLabel(text);
    label->setBuddy(box);
    box->setObjectName(name);
    box->setAccessibleName(text);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(letters);
    auto* group = new QWidget;
    auto* pair = new QHBoxLayout(group);
    pair->setContentsMargins({});
    pair->addWidget(label);
    pair->addWidget(box);
    m_row->addWidget(group);
    return group;
}

void SourceBar::showWorkbook(const Workbook& workbook, const QList<SheetLayout>& layouts)
{
    const QSignalBlocker quiet(this);
    m_sheet->clear();
    for (const Sheet& sheet : workbook.sheets)
        m_sheet->addItem(sheet.name);
    m_sheet->setCurrentIndex(int(std::ranges::find_if(layouts, &SheetLayout::included) - layouts.begin()));
    m_sheet->parentWidget()->setVisible(layouts.size() > 1);
    m_headingRow->parentWidget()->setVisible(workbook.origin != Workbook::Origin::Json);
    if (!workbook.encoding.isEmpty())
        m_encoding->setCurrentIndex(m_encoding->findText(workbook.encoding));
}

void SourceBar::showSheet(const Sheet& sheet, const SheetLayout& layout)
{
    m_includesSheet->setChecked(layout.included);
    m_headingRow->clear();
    m_headingRow->addItem(tr("None"));
    for (const SheetRow& row :
         std::span(sheet.rows).first(std::min<std::size_t>(sheet.rows.size(), rowsSearchedForHeadings)))
        m_headingRow->addItem(fill(tr("Row %1: %2"), row.number, row.cells.mid(0, 6).join(u' ').simplified().left(40)));
    m_headingRow->setCurrentIndex(layout.headingRow + 1);
}

int SourceBar::sheetIndex() const
{
    return m_sheet->currentIndex();
}

void SourceBar::setSheetIndex(int index)
{
    m_sheet->setCurrentIndex(index);
}

QString SourceBar::setForNewCards() const
{
    return chosenText(*m_set);
}

} // namespace everzone
