#include "app/gui/cards/transfer/import_dialog.h"

#include "app/gui/cards/transfer/column_mapping.h"
#include "app/gui/cards/transfer/outcome_table.h"
#include "app/gui/cards/transfer/source_bar.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/card_picture.h"
#include "core/base/fill.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

namespace everzone {
namespace {

/// Shows the start of the lines, with more of them as a tool tip; hidden if there are none.
void showBriefly(QLabel& label, const QStringList& lines)
{
    constexpr int longest = 280;
    const QString text = lines.mid(0, 50).join("  ·  ");
    label.setText(text.size() > longest ? text.left(longest) + u'…' : text);
    label.setToolTip(lines.mid(0, 30).join(u'\n'));
    label.setVisible(!text.isEmpty());
}

} // namespace

ImportDialog::ImportDialog(Workspace& workspace, Result<Workbook> workbook, const QString& source, QWidget* parent,
                           ListFile file)
    : QDialog(parent),
      m_workspace(workspace),
      m_source(source),
      m_file(std::move(file)),
      m_bar(new SourceBar(workspace.catalogue(), !m_file.text.isEmpty())),
      m_mapping(new ColumnMapping),
      m_outcome(new OutcomeTable),
      m_summary(makeParagraph({}, TextRole::Heading)),
      m_changedFields(makeParagraph({})),
      m_conflictBar(new QWidget),
      m_conflicts(makeLabel({}, TextRole::Warning)),
      m_allConflicts(makeConflictBox("allConflicts", ConflictChoice::KeepBoth)),
      m_notices(makeParagraph({}, TextRole::Warning)),
      m_skipsBadRows(new QCheckBox),
      m_import(makePrimaryButton("confirmImport", tr("Import"), "import"))
{
    setObjectName("importDialog");
    setWindowTitle(tr("Import cards"));
    if (!m_file.path.isEmpty())
        m_pictures = std::make_shared<ListPictures>(m_file.path, pictureFromFile, pictureKey);
    m_notices->setObjectName("importNotices");
    auto* halves = new QSplitter(Qt::Vertical);
    halves->setChildrenCollapsible(false);
    halves->addWidget(m_mapping);
    halves->addWidget(makeOutcome());
    halves->setSizes({1000, 1000});
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(18, 14, 18, 14);
    rows->setSpacing(8);
    rows->addWidget(makeLabel(fontMetrics().elidedText(source, Qt::ElideMiddle, 600), TextRole::Title));
    rows->addWidget(m_bar);
    rows->addWidget(makeParagraph(tr("Check what each column holds. Double-click a cell to correct it, or untick a row "
                                     "to skip it: the file stays as it is."),
                                  TextRole::Muted));
    rows->addWidget(halves, 1);
    rows->addWidget(m_notices);
    rows->addLayout(makeButtons());
    resize(1160, 660);
    connectChoices();
    setWorkbook(std::move(workbook));
}

QWidget* ImportDialog::makeOutcome()
{
    m_summary->setObjectName("importSummary");
    m_changedFields->setObjectName("changedFields");
    auto* conflicts = new QHBoxLayout(m_conflictBar);
    conflicts->setContentsMargins({});
    conflicts->addWidget(m_conflicts);
    conflicts->addWidget(m_allConflicts);
    conflicts->addStretch();
    auto* outcome = new QWidget;
    auto* rows = new QVBoxLayout(outcome);
    rows->setContentsMargins(0, 6, 0, 0);
    rows->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_summary, m_changedFields, m_conflictBar})
        rows->addWidget(widget);
    rows->addWidget(m_outcome, 1);
    m_changedFields->hide();
    m_conflictBar->hide();
    return outcome;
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

void ImportDialog::connectChoices()
{
    connect(m_bar, &SourceBar::sheetChosen, this, &ImportDialog::showSheet);
    connect(m_bar, &SourceBar::setChosen, this, &ImportDialog::replan);
    connect(m_bar, &SourceBar::encodingChosen, this, &ImportDialog::readAs);
    connect(m_bar, &SourceBar::sheetIncluded, this, [this](bool included) {
        shownLayout().included = included;
        replan();
    });
    connect(m_bar, &SourceBar::headingRowChosen, this, [this](int row) {
        SheetLayout layout = layoutWithHeadingRow(m_workbook->sheets[m_bar->sheetIndex()], row);
        layout.skippedRows = shownLayout().skippedRows;
        layout.correctedRows = shownLayout().correctedRows;
        shownLayout() = layout;
        showSheet();
        replan();
    });
    connect(m_mapping, &ColumnMapping::edited, this, [this] {
        SheetLayout layout = m_mapping->rows().sheetLayout();
        layout.included = shownLayout().included;
        layout.conflictChoices = shownLayout().conflictChoices;
        shownLayout() = layout;
        replan();
    });
    connect(m_outcome, &OutcomeTable::addressChosen, this, [this](CellAddress address) {
        m_bar->setSheetIndex(address.sheet);
        m_mapping->goTo(address);
    });
    connect(m_outcome, &OutcomeTable::conflictSettled, this, [this](CellAddress address, ConflictChoice choice) {
        m_layouts[address.sheet].conflictChoices.insert(address.row, choice);
        replan();
    });
    connect(m_allConflicts, &QComboBox::activated, this, [this] {
        for (SheetLayout& layout : m_layouts)
            layout.conflictChoices.clear();
        replan();
    });
    connect(&m_planning, &BackgroundJob::progressed, this, [this](qint64 done, qint64 total) {
        if (total > 0)
            m_summary->setText(fill("%1 %2%", tr("Checking the rows…"), done * 100 / total));
    });
}

void ImportDialog::setWorkbook(Result<Workbook> workbook)
{
    m_readError = workbook ? std::nullopt : std::optional(workbook.error());
    const auto shownUntilNow = std::exchange(
        m_workbook, std::make_shared<const Workbook>(workbook ? *std::move(workbook) : Workbook{.sheets = {Sheet()}}));
    m_layouts = detectLayouts(*m_workbook);
    m_bar->showWorkbook(*m_workbook, m_layouts);
    m_outcome->setPlan({});
    showSheet();
    replan();
}

void ImportDialog::readAs(const QString& encoding)
{
    Result<Workbook> workbook = Workbook();
    if (runWithProgress(this, fill(tr("Reading %1"), m_source),
                        [&](Progress& progress) { workbook = readWorkbook(m_file.text, &progress, encoding); }))
        setWorkbook(std::move(workbook));
    else
        m_bar->showWorkbook(*m_workbook, m_layouts);
}

SheetLayout& ImportDialog::shownLayout()
{
    return m_layouts[m_bar->sheetIndex()];
}

void ImportDialog::showSheet()
{
    const Sheet& sheet = m_workbook->sheets[m_bar->sheetIndex()];
    m_bar->showSheet(sheet, shownLayout());
    m_mapping->showSheet(sheet, shownLayout());
    m_mapping->rows().markFaults(m_outcome->plan(), m_bar->sheetIndex());
}

void ImportDialog::replan()
{
    if (m_readError) {
        m_planning.cancel();
        return showPlan(*m_readError);
    }
    const ImportChoices choices{.setForNewCards = m_bar->setForNewCards(),
                                .onConflict = ConflictChoice(m_allConflicts->currentIndex()),
                                .pictures = m_pictures};
    m_planning.start([workbook = m_workbook, layouts = m_layouts, choices, catalogue = m_workspace.catalogue()](
                         Progress& progress) { return planImport(*workbook, layouts, choices, catalogue, &progress); },
                     [this](Result<ImportPlan> plan) { showPlan(std::move(plan)); });
    m_summary->setText(tr("Checking the rows…"));
    updateImportButton();
}

void ImportDialog::showPlan(Result<ImportPlan> outcome)
{
    const QString failure = outcome ? QString() : outcome.error().text();
    m_outcome->setPlan(outcome ? *std::move(outcome) : ImportPlan());
    const ImportPlan& plan = m_outcome->plan();
    m_mapping->rows().markFaults(plan, m_bar->sheetIndex());
    QStringList counts{tr("%Ln new", nullptr, plan.added), tr("%Ln changed", nullptr, plan.updated),
                       tr("%Ln unchanged", nullptr, plan.unchanged)};
    if (plan.skippedRows > 0)
        counts << tr("%Ln skipped", nullptr, plan.skippedRows);
    if (plan.badRows > 0)
        counts << tr("%Ln wrong", nullptr, plan.badRows);
    else if (plan.edits.isEmpty())
        counts << tr("there is nothing to import");
    m_summary->setText(failure.isEmpty() ? counts.join(" · ") : failure);
    setTextRole(m_summary, failure.isEmpty() ? TextRole::Heading : TextRole::Bad);

    showBriefly(*m_changedFields, {plan.describeChangedFields()});
    showBriefly(*m_notices, plan.notices);
    m_conflicts->setText(
        tr("%Ln row(s) have the code of a different card of yours. For all:", nullptr, int(plan.conflicts.size())));
    m_conflictBar->setVisible(!plan.conflicts.isEmpty());
    m_skipsBadRows->setText(tr("Skip %Ln wrong row(s) and import the rest", nullptr, plan.badRows));
    m_skipsBadRows->setVisible(plan.badRows > 0);
    updateImportButton();
}

void ImportDialog::updateImportButton()
{
    const ImportPlan& plan = m_outcome->plan();
    m_import->setEnabled(!m_planning.isRunning() && !plan.edits.isEmpty() &&
                         (plan.badRows == 0 || m_skipsBadRows->isChecked()));
}

void ImportDialog::accept()
{
    const ImportPlan plan = m_outcome->plan();
    if (!m_import->isEnabled() ||
        !m_workspace.applyLarge(this, fill(tr("Import %1"), m_source), {.cards = plan.edits, .pictures = plan.pictures},
                                Workspace::Backup::BeforeImport))
        return;
    m_workspace.notify(
        fill(tr("Imported: %1, %2."), tr("%Ln new", nullptr, plan.added), tr("%Ln changed", nullptr, plan.updated)) +
            u' ' + plan.describeChangedFields().left(160),
        true);
    emit imported(plan.edits.first().after->code);
    QDialog::accept();
}

} // namespace everzone
