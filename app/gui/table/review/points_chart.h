#pragma once

#include "core/match/review/battle_lines.h"

#include <QWidget>

namespace everzone {

/// Each side's command points over a match: a band for each battle, and in it a point for each turn.
class PointsChart : public QWidget {
    Q_OBJECT

public:
    PointsChart();

    void present(const Match& match, const std::vector<BattleLine>& lines);
    /// Where that battle is drawn, by its place among the lines.
    QRectF bandOf(int index) const;
    /// Each side's points after that battle, a line for each.
    QString describe(const BattleLine& line) const;

signals:
    void battleClicked(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF plot() const;
    double heightOf(int points) const;
    int battleAt(QPointF point) const;
    void paintFrame(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintSide(QPainter& painter, int side) const;

    std::vector<BattleLine> m_lines;
    QStringList m_sides;
    int m_top = 0;
    int m_hovered = -1;
};

} // namespace everzone
