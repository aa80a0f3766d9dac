#include "app/gui/cards/transfer/import_dialog.h"

#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/cards/transfer/column_mapping.h"
#include "app/gui/cards/transfer/import_preview.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <span>

namespace everzone {

ImportDialog::ImportDialog(Workspace& workspace, Workbook workbook, const QString& source, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_workbook(std::make_shared<const Workbook>(std::move(workbook))),
      m_source(source),
      m_layouts(detectLayouts(*m_workbook)),
      m_sheet(new QComboBox),
      m_includesSheet(new QCheckBox(tr("Import this sheet"))),
      m_headingRow(new QComboBox),
      m_set(makeChoiceBox(Field::Set, workspace.catalogue())),
      m_mapping(new ColumnMapping),
      m_preview(new ImportPreview(this)),
      m_previewTable(new QTableView),
      m_summary(makeParagraph({}, TextRole::Heading)),
      m_notices(makeParagraph({}, TextRole::Warning)),
      m_skipsBadRows(new QCheckBox),
      m_import(makePrimaryButton("confirmImport", tr("Import"), "import"))
{
    setObjectName("importDialog");
    setWindowTitle(tr("Import cards"));
    m_summary->setObjectName("importSummary");
    m_notices->setObjectName("importNotices");
    auto* title = new QHBoxLayout;
    title->addWidget(makeLabel(fontMetrics().elidedText(source, Qt::ElideMiddle, 380), TextRole::Title));
    title->addSpacing(8);
    title->addWidget(makeLabel(describeFormat(), TextRole::Muted), 1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(18, 14, 18, 14);
    rows->setSpacing(8);
    rows->addLayout(title);
    rows->addLayout(makeChoices());
    rows->addWidget(makeLabel(tr("Check what each column holds, and correct it if need be."), TextRole::Muted));
    rows->addWidget(m_mapping);
    rows->addWidget(m_summary);
    rows->addWidget(makePreview(), 1);
    rows->addWidget(m_notices);
    rows->addLayout(makeButtons());
    resize(1120, 640);

    connect(m_mapping, &ColumnMapping::fieldChosen, this, [this](int column, std::optional<Field> field) {
        shownLayout().fields[column] = field;
        replan();
    });
    showSheet();
    replan();
}

QString ImportDialog::describeFormat() const
{
    if (m_workbook->encoding.isEmpty())
        return {};
    const QChar separator = m_workbook->separator;
    return separator == u'\t' ? fill(tr("%1, with tabs between the columns"), m_workbook->encoding)
                              : fill(tr("%1, with “%2” between the columns"), m_workbook->encoding, QString(separator));
}

QLayout* ImportDialog::makeChoices()
{
    auto* row = new QHBoxLayout;
    const auto add = [&](QComboBox* box, const QString& name, const QString& text, bool isShown) {
        QLabel* label = makeLabel(text);
        label->setBuddy(box);
        box->setObjectName(name);
        box->setAccessibleName(text);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(box == m_headingRow ? 20 : 12);
        for (QWidget* widget : std::initializer_list<QWidget*>{label, box}) {
            row->addWidget(widget);
            if (!isShown)
                widget->hide();
        }
    };
    for (const Sheet& sheet : m_workbook->sheets)
        m_sheet->addItem(sheet.name);
    m_sheet->setCurrentIndex(int(std::ranges::find_if(m_layouts, &SheetLayout::included) - m_layouts.begin()));
    const bool hasSheets = m_layouts.size() > 1;
    add(m_sheet, "importSheet", tr("Sheet"), hasSheets);
    m_includesSheet->setObjectName("includeSheet");
    row->addWidget(m_includesSheet);
    if (!hasSheets)
        m_includesSheet->hide();
    row->addSpacing(hasSheets ? 14 : 0);
    add(m_headingRow, "headingRow", tr("Headings"), m_workbook->origin != Workbook::Origin::Json);
    row->addSpacing(14);
    add(m_set, "importSet", tr("Set for new cards"), true);
    m_set->lineEdit()->setPlaceholderText(tr("if they name none"));
    row->addStretch();

    connect(m_sheet, &QComboBox::currentIndexChanged, this, &ImportDialog::showSheet);
    connect(m_includesSheet, &QCheckBox::clicked, this, [this](bool included) {
        shownLayout().included = included;
        replan();
    });
    connect(m_headingRow, &QComboBox::activated, this, [this](int index) {
        shownLayout() = layoutWithHeadingRow(m_workbook->sheets[m_sheet->currentIndex()], index - 1);
        showSheet();
        replan();
    });
    connect(m_set, &QComboBox::currentTextChanged, this, &ImportDialog::replan);
    return row;
}

QWidget* ImportDialog::makePreview()
{
    m_previewTable->setObjectName("importPreview");
    m_previewTable->setAccessibleName(tr("What the import will do"));
    m_previewTable->setModel(m_preview);
    m_previewTable->setShowGrid(false);
    m_previewTable->setWordWrap(false);
    m_previewTable->setTabKeyNavigation(false);
    m_previewTable->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_previewTable->verticalHeader()->hide();
    m_previewTable->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    m_previewTable->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_previewTable->horizontalHeader()->setHighlightSections(false);
    m_previewTable->horizontalHeader()->setStretchLastSection(true);
    m_previewTable->setColumnWidth(ImportPreview::Outcome, 115);
    return m_previewTable;
}

QLayout* ImportDialog::makeButtons()
{
    QPushButton* cancel = makeButton("cancelImport", tr("Cancel"));
    m_skipsBadRows->setObjectName("skipBadRows");
    auto* row = new QHBoxLayout;
    row->addWidget(m_skipsBadRows);
    row->addStretch();
    row->addWidget(cancel);
    row->addWidget(m_import);
    m_skipsBadRows->hide();
    m_import->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_import, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_skipsBadRows, &QCheckBox::toggled, this, &ImportDialog::updateImportButton);
    return row;
}

SheetLayout& ImportDialog::shownLayout()
{
    return m_layouts[m_sheet->currentIndex()];
}

void ImportDialog::showSheet()
{
    const Sheet& sheet = m_workbook->sheets[m_sheet->currentIndex()];
    m_includesSheet->setChecked(shownLayout().included);
    m_headingRow->clear();
    m_headingRow->addItem(tr("None"));
    for (const SheetRow& row :
         std::span(sheet.rows).first(std::min<std::size_t>(sheet.rows.size(), rowsSearchedForHeadings)))
        m_headingRow->addItem(fill(tr("Row %1: %2"), row.number, row.cells.mid(0, 6).join(u' ').simplified().left(40)));
    m_headingRow->setCurrentIndex(shownLayout().headingRow + 1);
    m_mapping->showSheet(sheet, shownLayout());
}

void ImportDialog::replan()
{
    m_planning.start(
        [workbook = m_workbook, layouts = m_layouts, catalogue = m_workspace.catalogue(), set = chosenText(*m_set)](
            Progress& progress) { return planImport(*workbook, layouts, catalogue, set, &progress); },
        [this](Result<ImportPlan> plan) { showPlan(std::move(plan)); });
    m_summary->setText(tr("Checking the rows…"));
    updateImportButton();
}

void ImportDialog::showPlan(Result<ImportPlan> outcome)
{
    const QString failure = outcome ? QString() : outcome.error().text();
    m_preview->setPlan(outcome ? *std::move(outcome) : ImportPlan());
    const ImportPlan& plan = m_preview->plan();
    QStringList counts{tr("%Ln new", nullptr, plan.added), tr("%Ln changed", nullptr, plan.updated),
                       tr("%Ln unchanged", nullptr, plan.unchanged)};
    if (plan.badRows > 0)
        counts << tr("%Ln wrong", nullptr, plan.badRows);
    else if (plan.edits.isEmpty())
        counts << tr("there is nothing to import");
    m_summary->setText(failure.isEmpty() ? counts.join(" · ") : failure);
    setTextRole(m_summary, failure.isEmpty() ? TextRole::Heading : TextRole::Bad);

    constexpr int longestNotices = 280;
    const QString notices = plan.notices.mid(0, 50).join(u' ');
    m_notices->setText(notices.size() > longestNotices ? notices.left(longestNotices) + u'…' : notices);
    m_notices->setToolTip(plan.notices.mid(0, 30).join(u'\n'));
    m_notices->setVisible(!notices.isEmpty());
    m_skipsBadRows->setText(tr("Skip %Ln wrong row(s) and import the rest", nullptr, plan.badRows));
    m_skipsBadRows->setVisible(plan.badRows > 0);
    m_previewTable->setColumnWidth(ImportPreview::Subject, plan.badRows > 0 ? 380 : 260);
    updateImportButton();
}

void ImportDialog::updateImportButton()
{
    const ImportPlan& plan = m_preview->plan();
    m_import->setEnabled(!m_planning.isRunning() && !plan.edits.isEmpty() &&
                         (plan.badRows == 0 || m_skipsBadRows->isChecked()));
}

void ImportDialog::accept()
{
    const ImportPlan plan = m_preview->plan();
    if (!m_import->isEnabled() || !m_workspace.applyLarge(this, fill(tr("Import %1"), m_source), {.cards = plan.edits},
                                                          Workspace::Backup::BeforeImport))
        return;
    m_workspace.notify(
        fill(tr("Imported: %1, %2."), tr("%Ln new", nullptr, plan.added), tr("%Ln changed", nullptr, plan.updated)),
        true);
    emit imported(plan.edits.first().after->code);
    QDialog::accept();
}

} // namespace everzone
