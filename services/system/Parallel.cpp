#include "services/system/Parallel.h"

#include <QScopedValueRollback>
#include <QThread>

#include <atomic>
#include <thread>
#include <vector>

namespace forge {
namespace {

thread_local bool sharing = false;

} // namespace

void inParallel(int count, const std::function<void(int)> &work)
{
    constexpr int mostThreads = 16;
    const int threads = sharing || count < 2 ? 1 : std::min({count, QThread::idealThreadCount(), mostThreads});
    std::atomic<int> next = 0;
    const auto drain = [&] {
        const QScopedValueRollback mark(sharing, sharing || threads > 1);
        for (int index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::jthread> others;
    for (int thread = 1; thread < threads; ++thread)
        others.emplace_back(drain);
    drain();
}

} // namespace forge
