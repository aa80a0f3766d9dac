#pragma once

#include "core/lab/search/search_watch.h"

#include <QWidget>

namespace everzone {

/// A search's score against the matches that it has played, drawn as it grows.
class ScoreCurve : public QWidget {
    Q_OBJECT

public:
    explicit ScoreCurve(const QString& title);

    /// The line runs on to `played`, on an axis that ends at `total`.
    void setCurve(const QList<lab::CurvePoint>& points, qint64 played, qint64 total);
    const QList<lab::CurvePoint>& points() const { return m_points; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<lab::CurvePoint> m_points;
    qint64 m_played = 0;
    qint64 m_total = 1;
};

} // namespace everzone
