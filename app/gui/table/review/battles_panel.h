#pragma once

#include "core/match/review/battle_lines.h"

#include <QWidget>

class QTreeWidget;

namespace everzone {

class PointsChart;

/// The chart of command points, over a line for each battle.
class BattlesPanel : public QWidget {
    Q_OBJECT

public:
    BattlesPanel();

    void present(const Match& match, std::vector<BattleLine> lines);

signals:
    /// With the number of moves that had been made when it began.
    void battleChosen(int moveCount);

private:
    void choose(int index);

    std::vector<BattleLine> m_lines;
    PointsChart* m_chart;
    QTreeWidget* m_list;
};

} // namespace everzone
