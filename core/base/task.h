#pragma once

#include "core/base/progress.h"

#include <QFuture>

#include <functional>
#include <memory>

namespace everzone {

/// Work on another thread: the one way in which the program starts any. Copies stand for the same work.
class Task {
public:
    /// No work, and already finished.
    Task() = default;
    explicit Task(std::function<void(Progress&)> work);

    /// Work that has not begun never does; work under way sees `Progress::cancelled`.
    void cancel();
    void wait();

    Progress& progress() const { return *m_progress; }
    /// For a QFutureWatcher.
    const QFuture<void>& future() const { return m_future; }

private:
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QFuture<void> m_future;
};

/// Runs the work that many times at once, on this thread and on others, and waits for all.
void runTogether(int times, const std::function<void()>& work);

} // namespace everzone
