#include "app/gui/events/roster_view.h"

#include "app/gui/events/finder_field.h"
#include "app/gui/events/roster_model.h"
#include "app/gui/events/row_table.h"
#include "app/gui/widgets/controls.h"
#include "core/cards/folding.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QToolButton>

namespace everzone {
namespace {

class RosterFilter : public QSortFilterProxyModel {
public:
    RosterFilter(RosterModel* model, QObject* parent) : QSortFilterProxyModel(parent), m_model(model)
    {
        setSourceModel(model);
    }

    void showOnly(const QString& words, bool problemsOnly)
    {
        m_words = fold(words);
        m_problemsOnly = problemsOnly;
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override
    {
        const RosterEntry& entry = m_model->roster()[row];
        if (m_problemsOnly && entry.verdict == Verdict::Legal && entry.listsOfPlayer == 1)
            return false;
        return m_words.isEmpty() ||
               fold(QStringList{entry.list.player, entry.list.deckName, entry.raceName(), entry.fingerprint}.join(' '))
                   .contains(m_words);
    }

    /// The roster already comes in order of player.
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override
    {
        return left.column() == RosterModel::PlayerColumn ? left.row() < right.row()
                                                          : QSortFilterProxyModel::lessThan(left, right);
    }

private:
    const RosterModel* m_model;
    QString m_words;
    bool m_problemsOnly = false;
};

void makeSortable(QTableView* table)
{
    table->setEditTriggers(QAbstractItemView::DoubleClicked);
    table->setSortingEnabled(true);
    table->sortByColumn(RosterModel::PlayerColumn, Qt::AscendingOrder);
    QHeaderView* header = table->horizontalHeader();
    header->setStretchLastSection(true);
    constexpr std::array digitsWide{26, 12, 18, 16};
    for (int column = 0; column < std::ssize(digitsWide); ++column)
        header->resizeSection(column, digitsWide[column] * table->fontMetrics().horizontalAdvance('0'));
}

} // namespace

RosterView::RosterView()
    : m_model(new RosterModel(this)),
      m_sorted(new RosterFilter(m_model, this)),
      m_table(makeRowTable("roster", tr("Registered lists"), m_sorted)),
      m_search(new FinderField("rosterSearch", tr("Player, deck, race or fingerprint"))),
      m_problemsOnly(makeChip("problemsOnly", tr("Only problems"), "warning")),
      m_summary(makeParagraph({}, TextRole::Muted)),
      m_filters(new QHBoxLayout)
{
    makeSortable(m_table);
    m_summary->setObjectName("rosterSummary");

    m_filters->addWidget(m_search, 1);
    m_filters->addWidget(m_problemsOnly);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_filters);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_summary);

    connect(m_search, &QLineEdit::textChanged, this, &RosterView::filter);
    connect(m_problemsOnly, &QToolButton::toggled, this, &RosterView::filter);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RosterView::currentChanged);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RosterView::currentChanged);
    // Queued, since the edit resets the model under the editor that is still committing it.
    connect(m_model, &RosterModel::renameRequested, this, &RosterView::renameRequested, Qt::QueuedConnection);
    connect(m_model, &RosterModel::walkInRenameRequested, this, &RosterView::walkInRenameRequested,
            Qt::QueuedConnection);
}

void RosterView::setRoster(const Roster& roster, const events::Competition& competition)
{
    const qint64 id = current() ? current()->list.id : 0;
    const events::PlayerId player = currentPlayer() ? currentPlayer()->id : events::nobody;
    const int row = m_table->currentIndex().row();
    m_model->setRoster(roster, competition);
    m_summary->setText(summaryOf(roster));
    selectOnly(m_table, row);
    selectPlayer(player);
    select(id);
    emit currentChanged();
}

int RosterView::modelRow(int row) const
{
    return m_sorted->mapToSource(m_sorted->index(row, 0)).row();
}

const RosterEntry& RosterView::entryAt(int row) const
{
    return m_model->roster()[modelRow(row)];
}

void RosterView::select(qint64 listId)
{
    for (int row = 0; row < m_sorted->rowCount(); ++row) {
        if (entryAt(row).list.id == listId && !m_model->lacksList(modelRow(row)))
            selectOnly(m_table, row);
    }
}

void RosterView::selectPlayer(events::PlayerId id)
{
    for (int row = 0; row < m_sorted->rowCount(); ++row) {
        if (const events::Player* player = m_model->playerAt(modelRow(row)); player && player->id == id)
            selectOnly(m_table, row);
    }
}

const RosterEntry* RosterView::current() const
{
    const int row = m_table->currentIndex().row();
    return row < 0 || m_model->lacksList(modelRow(row)) ? nullptr : &entryAt(row);
}

const events::Player* RosterView::currentPlayer() const
{
    const int row = m_table->currentIndex().row();
    return row < 0 ? nullptr : m_model->playerAt(modelRow(row));
}

QList<Registration> RosterView::selectedLists() const
{
    QList<Registration> lists;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows()) {
        if (!m_model->lacksList(modelRow(index.row())))
            lists += entryAt(index.row()).list;
    }
    return lists;
}

QList<events::PlayerId> RosterView::selectedWalkIns() const
{
    QList<events::PlayerId> players;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows()) {
        if (const int row = modelRow(index.row()); m_model->lacksList(row))
            players += m_model->playerAt(row)->id;
    }
    return players;
}

void RosterView::addButton(QWidget* button)
{
    m_filters->addWidget(button);
}

void RosterView::setRowActions(const QList<QAction*>& actions)
{
    m_table->addActions(actions);
}

void RosterView::startRenaming()
{
    m_table->edit(m_table->currentIndex().siblingAtColumn(RosterModel::PlayerColumn));
}

void RosterView::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void RosterView::filter()
{
    static_cast<RosterFilter*>(m_sorted)->showOnly(m_search->text(), m_problemsOnly->isChecked());
    if (!m_table->currentIndex().isValid())
        selectOnly(m_table, 0);
}

} // namespace everzone
