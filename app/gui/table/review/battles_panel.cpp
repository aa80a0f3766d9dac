#include "app/gui/table/review/battles_panel.h"

#include "app/gui/table/review/points_chart.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

#include <algorithm>

namespace everzone {

BattlesPanel::BattlesPanel() : m_chart(new PointsChart), m_list(new QTreeWidget)
{
    m_list->setObjectName("battleLines");
    m_list->setAccessibleName(tr("Battles"));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setStyleSheet("QTreeView { border: none } QTreeView::item { padding: 3px 4px }");
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    m_list->header()->setSectionsMovable(false);
    setFocusProxy(m_list);

    QFrame* panel = makePanel();
    auto* inside = new QVBoxLayout(panel);
    inside->setContentsMargins(14, 10, 14, 8);
    inside->addWidget(makeLabel(tr("Command points, battle by battle"), TextRole::Heading));
    inside->addWidget(m_chart, 1);
    inside->addWidget(m_list, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(panel);

    connect(m_chart, &PointsChart::battleClicked, this, &BattlesPanel::choose);
    for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated})
        connect(m_list, signal, this, [this](const QModelIndex& index) { choose(index.row()); });
}

void BattlesPanel::present(const Match& match, std::vector<BattleLine> lines)
{
    m_lines = std::move(lines);
    m_chart->present(match, m_lines);
    const QStringList sides = sideNames(match);
    // Many sides share one column, in the order of the chart's legend.
    const bool isCrowded = sides.size() > 3;
    const QStringList headings = QStringList{tr("Battle"), tr("Turns")} +
                                 (isCrowded ? QStringList{tr("Command points")} : sides) +
                                 QStringList{tr("How it ended")};
    m_list->clear();
    m_list->setColumnCount(static_cast<int>(headings.size()));
    m_list->setHeaderLabels(headings);
    for (const BattleLine& line : m_lines) {
        const Card& location = match.cards[line.location];
        QStringList cells{fill("%1. %2", line.battle, location.name.shown()), QString::number(line.turns)};
        QStringList points;
        for (int side = 0; side < sides.size(); ++side)
            points << (isCrowded ? QString::number(line.after()[side]) : pointsAfter(line, side));
        cells << (isCrowded ? QStringList{points.join(u" · ")} : points) << endingOf(match, line);
        auto* item = new QTreeWidgetItem(m_list, cells);
        const auto terrain = static_cast<Terrain>(location.terrain.toInt());
        item->setIcon(0, icon(idOf(terrain), colourOf(terrain)));
        item->setToolTip(0, cells.first());
        item->setToolTip(2, m_chart->describe(line));
        item->setToolTip(static_cast<int>(cells.size()) - 1, cells.last());
    }
    // A long name is cut short, so that it leaves room for the other columns.
    for (int column = 0; column < headings.size() - 1; ++column) {
        const int widest = column == 0 || isCrowded ? 180 : 84;
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, std::min(m_list->columnWidth(column), widest));
        m_list->headerItem()->setToolTip(column, headings[column]);
    }
    m_list->setColumnWidth(static_cast<int>(headings.size()) - 1, 120); // It stretches.
}

void BattlesPanel::choose(int index)
{
    emit battleChosen(m_lines[index].moveCount);
}

} // namespace everzone
