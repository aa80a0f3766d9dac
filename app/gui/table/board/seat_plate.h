#pragma once

#include "core/match/scene.h"

#include <QAbstractButton>

namespace everzone {

/// A player's name, command points, army values and resource gauge. Clicking it picks the player as a target.
class SeatPlate : public QAbstractButton {
    Q_OBJECT

public:
    explicit SeatPlate(QWidget* parent);

    void present(const Scene& scene, int seat);

signals:
    /// The mouse or the keyboard has come to the plate, or left it.
    void pointedAt(bool pointed);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString role(bool isViewer) const;
    void paintName(QPainter& painter, const QRectF& area) const;
    void paintPoints(QPainter& painter, const QRectF& area) const;
    void paintArmy(QPainter& painter, const QRectF& area) const;
    void paintGauge(QPainter& painter, const QRectF& area) const;

    SceneSeat m_seat;
    QString m_subtitle;
    int m_startingPoints = 1;
    int m_resources = 0;
    bool m_resourcesAreChanged = false;
};

} // namespace everzone
