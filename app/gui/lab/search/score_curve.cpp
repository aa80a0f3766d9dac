#include "app/gui/lab/search/score_curve.h"

#include "app/gui/workspace/theme.h"
#include "app/render/chart_text.h"
#include "core/base/fill.h"
#include "core/lab/figures.h"

#include <QPainter>

namespace everzone {

ScoreCurve::ScoreCurve(const QString& title)
{
    setObjectName("scoreCurve");
    setAccessibleName(title);
    setMinimumHeight(fontMetrics().height() * 12);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ScoreCurve::setCurve(const QList<lab::CurvePoint>& points, qint64 played, qint64 total)
{
    m_points = points;
    m_played = std::max(played, points.isEmpty() ? 0 : points.last().matches);
    m_total = std::max({total, m_played, qint64{1}});
    setAccessibleDescription(points.isEmpty() ? QString() : figureText(points.last().score, Figure::Percent));
    update();
}

void ScoreCurve::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(line * 3, line * 2.6, -line / 2, -line * 1.5);
    const auto placeOf = [&](qint64 matches, double score) {
        return QPointF(plot.left() + plot.width() * static_cast<double>(matches) / static_cast<double>(m_total),
                       plot.bottom() - plot.height() * score);
    };

    paintChartTitle(painter, rect(), accessibleName(), colours().text);
    for (const double score : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const bool isEven = score == 0.5;
        painter.setPen(QPen(isEven ? colours().mutedText : colours().border, 1, isEven ? Qt::DashLine : Qt::SolidLine));
        painter.drawLine(placeOf(0, score), placeOf(m_total, score));
        paintChartText(painter, QRectF(0, placeOf(0, score).y() - line / 2, plot.left() - line / 2, line),
                       Qt::AlignRight | Qt::AlignVCenter, roundFigureText(score, Figure::Percent), colours().mutedText);
    }
    paintChartText(painter, QRectF(plot.left(), plot.bottom() + line * 0.3, plot.width(), line), Qt::AlignCenter,
                   fill(tr("Matches played: %1"), figureText(static_cast<double>(m_played), Figure::Count)),
                   colours().mutedText);
    if (m_points.isEmpty())
        return;

    QPolygonF curve;
    for (const lab::CurvePoint& point : std::as_const(m_points))
        curve << placeOf(point.matches, point.score);
    const QPointF tip = placeOf(m_played, m_points.last().score);
    curve << tip;
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(colours().accent, 0.15));
    painter.drawPolygon(QPolygonF(curve) << placeOf(m_played, 0) << placeOf(m_points.first().matches, 0));
    painter.setBrush(colours().accent);
    painter.drawEllipse(tip, 4, 4);
    painter.setPen(QPen(colours().accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);

    QRectF label(0, tip.y() - line * 1.5, line * 4, line);
    label.moveLeft(std::max(plot.left(), std::min(tip.x() - label.width() / 2, width() - label.width())));
    painter.setFont(scaledFont(font(), 1, true));
    paintChartText(painter, label, Qt::AlignCenter, accessibleDescription(), colours().text);
}

} // namespace everzone
