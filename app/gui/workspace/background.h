#pragma once

#include "core/base/task.h"

#include <QFutureWatcher>

#include <functional>
#include <memory>

class QWidget;

namespace everzone {

/// Runs the work on another thread and returns when it has ended. After 200 ms a modal dialog shows the progress and a
/// Cancel button, and the window keeps painting. Gives false if the user cancelled.
/// The work must not touch widgets or the window's Library.
bool runWithProgress(QWidget* parent, const QString& title, const std::function<void(Progress&)>& work);

/// Work that goes on while the user does. A new start, or the job's destruction, cancels the work under way and drops
/// its result. The work owns copies of all that it reads.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    /// `work(Progress&)` runs on another thread; `done(result)` on this one, unless cancelled first.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](Progress& progress) -> std::function<void()> {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [done, result] { done(std::move(*result)); };
        });
    }

    void cancel();
    /// For when the work must have let go of a file.
    void cancelAndWait();
    bool isRunning() const { return m_timer != 0; }

signals:
    void runningChanged(bool running);
    /// A few times a second; `total` is 0 while unknown.
    void progressed(qint64 done, qint64 total);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    void launch(std::function<std::function<void()>(Progress&)> work);
    void finish();
    void stop();

    Task m_task;
    QFutureWatcher<void> m_watcher;
    /// Filled in by the work: hands its result to `done`.
    std::shared_ptr<std::function<void()>> m_delivery;
    int m_timer = 0;
};

} // namespace everzone
