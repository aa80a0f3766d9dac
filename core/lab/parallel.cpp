#include "core/lab/parallel.h"

#include "core/base/task.h"

#include <QThread>

namespace everzone::lab {

int threadCount(int wanted)
{
    return wanted > 0 ? wanted : QThread::idealThreadCount();
}

void runOnThreads(int threads, const std::function<void()>& work)
{
    runTogether(threads, work);
}

} // namespace everzone::lab
