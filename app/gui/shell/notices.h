#pragma once

#include "core/base/result.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace everzone {

/// An error across the top of the window. It stays until it is dismissed or a later change is saved.
class ErrorBanner : public QFrame {
    Q_OBJECT

public:
    ErrorBanner();
    void showError(const Error& error);

signals:
    void restoreWanted();

private:
    QLabel* m_text;
    QPushButton* m_restore;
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
