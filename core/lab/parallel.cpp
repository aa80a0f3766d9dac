#include "core/lab/parallel.h"

#include <QThread>

#include <system_error>
#include <thread>
#include <vector>

namespace everzone::lab {

int threadCount(int wanted)
{
    return wanted > 0 ? wanted : QThread::idealThreadCount();
}

void runOnThreads(int threads, const std::function<void()>& work)
{
    std::vector<std::thread> others;
    for (int started = 1; started < threads; ++started) {
        try {
            others.emplace_back(work);
        } catch (const std::system_error&) {
            break; // The system has no more threads to give; those that run share all the work.
        }
    }
    work();
    for (std::thread& other : others)
        other.join();
}

} // namespace everzone::lab
