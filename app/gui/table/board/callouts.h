#pragma once

#include <QTimer>
#include <QWidget>

namespace everzone {

/// Says each ability as it fires, one after another, in a bubble at its card. It takes no input and holds nothing up.
class Callouts : public QWidget {
    Q_OBJECT

public:
    struct Callout {
        QRect source; ///< The card, or its player's plate.
        QString title;
        QString text;
    };

    explicit Callouts(QWidget* table);

    /// Behind those that are waiting. If too many are, the oldest are left to the log.
    void add(const Callout& callout);
    void stop();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showFirst();

    QList<Callout> m_waiting;
    QTimer m_timer;
};

} // namespace everzone
