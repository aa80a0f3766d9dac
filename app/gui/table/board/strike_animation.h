#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace everzone {

/// Flies the strikes of a clash over the table, one moment after another. It takes no input and holds nothing up.
class StrikeAnimation : public QWidget {
    Q_OBJECT

public:
    struct Flight {
        QPointF from;
        QPointF to;
        int moment = 0; ///< From 0, rising.
        QColor colour;
        bool succeeded = false;
        QString label; ///< Rises from the point of impact.
    };

    explicit StrikeAnimation(QWidget* table);

    void fly(const QList<Flight>& flights);
    void stop();

signals:
    /// The strikes of that moment have reached their targets.
    void landed(int moment);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Flight> m_flights;
    QVariantAnimation m_clock; ///< Counts moments.
    int m_landed = 0;
};

} // namespace everzone
