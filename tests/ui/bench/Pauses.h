#pragma once

#include "models/Shape.h"

#include <QEventLoop>
#include <QFile>
#include <QTimer>

#include <ctime>
#include <functional>

namespace forge {

struct Measure {
    int rows = 0;
    int steps = 0;
    qint64 longestGap = 0;
    qint64 longestWork = 0; ///< In the thread's own processor time, which other programs do not add to.
    qint64 peakMemory = 0;  ///< Of the whole process, in MiB, while it was watched.

    Fields fields()
    {
        return {{"rows", rows},
                {"steps", steps},
                {"longest_gap_ms", longestGap},
                {"longest_work_ms", longestWork},
                {"peak_mib", peakMemory}};
    }
};

inline qint64 millisecondsOn(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
}

inline void forgetPeakMemory()
{
    QFile control("/proc/self/clear_refs");
    if (!control.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || control.write("5") != 1)
        qFatal("The peak of resident memory cannot be reset.");
}

inline qint64 peakMemory()
{
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toLongLong() / 1024;
}

/// Calls `step` once a frame, until it gives false or the time is up.
inline Measure watch(int seconds, const std::function<bool(Measure &)> &step)
{
    Measure result;
    forgetPeakMemory();
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.callOnTimeout(
        [&result, wall = millisecondsOn(CLOCK_MONOTONIC), work = millisecondsOn(CLOCK_THREAD_CPUTIME_ID)]() mutable {
            const qint64 wallBefore = std::exchange(wall, millisecondsOn(CLOCK_MONOTONIC));
            const qint64 workBefore = std::exchange(work, millisecondsOn(CLOCK_THREAD_CPUTIME_ID));
            result.longestGap = std::max(result.longestGap, wall - wallBefore);
            result.longestWork = std::max(result.longestWork, work - workBefore);
        });
    QEventLoop loop;
    QTimer hand;
    hand.callOnTimeout([&] {
        if (!step(result))
            loop.quit();
    });
    pulse.start(1);
    hand.start(16);
    QTimer::singleShot(std::chrono::seconds(seconds), &loop, &QEventLoop::quit);
    loop.exec();
    result.peakMemory = peakMemory();
    return result;
}

} // namespace forge
