#include "app/gui/events/rounds/standings_view.h"

#include "app/gui/events/event_commands.h"
#include "app/gui/events/finder_field.h"
#include "app/gui/events/rounds/pairings_model.h"
#include "app/gui/events/row_table.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/render/events/standings_table.h"
#include "core/events/schedule.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>

namespace everzone {

StandingsView::StandingsView(const EventCommands& commands)
    : m_model(new QStandardItemModel(this)),
      m_table(makeRowTable("standings", tr("Standings"), m_model)),
      m_search(new FinderField("standingsSearch", tr("Find a player")))
{
    using Table = StandingsTable;
    m_model->setHorizontalHeaderLabels(Table::headings());
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    QHeaderView* header = m_table->horizontalHeader();
    header->setDefaultSectionSize(120);
    header->resizeSection(Table::Rank, 60);
    header->resizeSection(Table::Remark, 220);
    header->setSectionResizeMode(Table::Player, QHeaderView::Stretch);
    for (int column = 0; column < Table::Remark; ++column) {
        if (column != Table::Player)
            m_model->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignCenter);
    }
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, &StandingsView::filter);

    auto* head = new QHBoxLayout;
    head->addWidget(m_search, 1);
    head->addWidget(commands.button("listsToShelf"));
    head->addWidget(commands.button("listsToLab"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addLayout(head);
    layout->addWidget(m_table, 1);
    layout->addWidget(makeParagraph(Table::note(), TextRole::Muted));
}

void StandingsView::showCompetition(const events::Competition& competition)
{
    using Table = StandingsTable;
    QFont bold;
    bold.setBold(true);
    m_model->setRowCount(0);
    for (const QStringList& cells : Table::rows(competition)) {
        QList<QStandardItem*> row;
        for (const QString& cell : cells) {
            const qsizetype column = row.size();
            row += new QStandardItem(cell);
            if (column != Table::Player && column != Table::Remark)
                row.last()->setTextAlignment(Qt::AlignCenter);
        }
        row[Table::Rank]->setFont(bold);
        row[Table::Points]->setFont(bold);
        row[Table::Remark]->setForeground(colours().mutedText);
        if (m_model->rowCount() == 0 && stageOf(competition) == events::Stage::Finished)
            row[Table::Remark]->setIcon(icon("tournament", colours().accent));
        m_model->appendRow(row);
    }
    filter();
}

void StandingsView::filter()
{
    for (int row = 0; row < m_model->rowCount(); ++row)
        m_table->setRowHidden(row, !nameHasWords(m_model->item(row, StandingsTable::Player)->text(), m_search->text()));
}

} // namespace everzone
