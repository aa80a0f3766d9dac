#pragma once

#include "core/base/result.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace everzone {

/// Errors across the top of the window, the latest first. Each stays until it is dismissed.
class ErrorBanner : public QFrame {
    Q_OBJECT

public:
    ErrorBanner();
    void showError(const Error& error);
    /// For an error that has stopped being true.
    void withdraw(const Error& error);

signals:
    void restoreWanted();

private:
    void showLatest();

    QList<Error> m_unread;
    QLabel* m_text;
    QPushButton* m_restore;
    QPushButton* m_dismiss;
};

/// At the foot of the rail: how many changes are waiting for the library. It shows only once they have waited a while.
class WaitingSign : public QFrame {
    Q_OBJECT

public:
    WaitingSign();
    void showCount(int count);

signals:
    void appeared(const QString& explanation);

private:
    QLabel* m_text;
    QTimer m_delay;
};

/// A confirmation that floats over the foot of its parent for a few seconds.
class Toast : public QFrame {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);
    void showMessage(const QString& message, bool offerUndo);

    /// Once another change has been made, Undo would no longer mean what the message says.
    void withdrawUndo();

signals:
    void undoWanted();

private:
    QLabel* m_text;
    QPushButton* m_undo;
    QTimer m_life;
};

} // namespace everzone
