#include "core/base/task.h"

#include <QCoreApplication>
#include <QPromise>
#include <QScopeGuard>
#include <QtConcurrentRun>

#include <vector>

namespace everzone {
namespace {

/// Not the global pool, whose one thread a core would let a long or cancelled task hold up the next one.
QThreadPool& pool()
{
    static QThreadPool* const threads = [] {
        auto* made = new QThreadPool;
        made->setMaxThreadCount(16 + 4 * QThread::idealThreadCount());
        qAddPostRoutine([] { pool().waitForDone(); });
        return made;
    }();
    return *threads;
}

} // namespace

Task::Task(std::function<void(Progress&)> work)
    : m_future(QtConcurrent::run(&pool(), [progress = m_progress, work = std::move(work)](QPromise<void>& promise) {
          if (!promise.isCanceled())
              work(*progress);
      }))
{
}

void Task::cancel()
{
    m_progress->cancelled = true;
    m_future.cancel();
}

void Task::wait()
{
    m_future.waitForFinished();
}

void runTogether(int times, const std::function<void()>& work)
{
    std::vector<Task> others;
    const auto waitForOthers = qScopeGuard([&] {
        for (Task& other : others)
            other.wait();
    });
    for (int started = 1; started < times; ++started)
        others.emplace_back([&](Progress& /*progress*/) { work(); });
    work();
}

} // namespace everzone
