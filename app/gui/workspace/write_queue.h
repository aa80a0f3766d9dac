#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QTimer>

#include <functional>

class QWidget;

namespace everzone {

class Library;

/// Brings the window's writes to the file in their order. While a backup or another program holds the file they wait
/// here, and the window goes on.
class WriteQueue : public QObject {
    Q_OBJECT

public:
    /// Whole or not at all, so that it can be tried again. It owns what it reads.
    using Write = std::function<Status(Library&)>;
    using LongWrite = std::function<Status(Library&, Progress&)>;
    enum class Outcome { Stored, Waiting };

    explicit WriteQueue(Library& library);
    ~WriteQueue() override;

    /// Stores at once if it can. `text` names the write to the user, should it be refused after waiting.
    Result<Outcome> submit(const QString& text, Write write);

    /// Stores all that is waiting and then this, on another thread with a Library of its own, behind a progress
    /// dialog. It waits for a locked file until the user cancels.
    Status storeBehindDialog(QWidget* parent, const QString& text, const LongWrite& write);

    /// Waits behind a progress dialog until nothing is waiting. Gives false if the user cancelled.
    bool flush(QWidget* parent);

    int waitingCount() const { return static_cast<int>(m_waiting.size()); }
    /// Whether the file lacks, or may lack, something that was handed in.
    bool isBusy() const { return m_isWritingElsewhere || !m_waiting.isEmpty(); }

signals:
    void waitingChanged(int count);
    /// A write that had waited could not be stored, and was dropped.
    void refused(const everzone::Error& error);

private:
    struct Waiting {
        QString text;
        Write write;
    };

    void storeWaiting();
    void followWaiting();

    Library& m_library;
    QList<Waiting> m_waiting;
    QTimer m_retry;
    bool m_isWritingElsewhere = false;
};

} // namespace everzone
