#include "app/gui/cards/transfer/outcome_table.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>

namespace everzone {

QComboBox* makeConflictBox(const QString& name, ConflictChoice chosen)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(OutcomeTable::tr("What to do about a code in use"));
    box->addItems({OutcomeTable::tr("Replace mine"), OutcomeTable::tr("Keep both"), OutcomeTable::tr("Skip the row")});
    box->setCurrentIndex(int(chosen));
    return box;
}

OutcomeTable::OutcomeTable(QWidget* parent) : QTableView(parent), m_preview(new ImportPreview(this))
{
    setObjectName("importPreview");
    setAccessibleName(tr("What the import will do"));
    setModel(m_preview);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &OutcomeTable::addBoxesInSight);
}

void OutcomeTable::setPlan(ImportPlan plan)
{
    const int scrolled = verticalScrollBar()->value();
    setColumnWidth(ImportPreview::Outcome, plan.conflicts.isEmpty() ? 135 : 175);
    setColumnWidth(ImportPreview::Subject, plan.badRows > 0 ? 350 : 280);
    m_preview->setPlan(std::move(plan));
    verticalScrollBar()->setValue(scrolled);
    addBoxesInSight();
}

void OutcomeTable::addBoxesInSight()
{
    const int first = std::max(0, rowAt(0));
    for (int row = first; row <= first + height() / verticalHeader()->defaultSectionSize(); ++row) {
        const ImportConflict* conflict = m_preview->conflictAt(row);
        const QModelIndex cell = m_preview->index(row, ImportPreview::Outcome);
        if (!conflict || indexWidget(cell))
            continue;
        QComboBox* box = makeConflictBox("conflict " + conflict->code, conflict->choice);
        connect(box, &QComboBox::currentIndexChanged, this, [this, address = conflict->address](int choice) {
            emit conflictSettled(address, ConflictChoice(choice));
        });
        setIndexWidget(cell, box);
    }
}

void OutcomeTable::updateGeometries()
{
    QTableView::updateGeometries();
    addBoxesInSight();
}

void OutcomeTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (const auto address = m_preview->addressAt(current.row()))
        emit addressChosen(*address);
}

} // namespace everzone
