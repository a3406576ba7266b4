#pragma once

#include "services/system/Files.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <chrono>
#include <functional>
#include <stop_token>

namespace forge {

/// A descriptor that becomes readable when a stop is requested, so that poll can wait for that too.
class Wakeup
{
public:
    explicit Wakeup(const std::stop_token &stop)
        : m_event(eventfd(0, EFD_CLOEXEC)), m_onStop(stop, [this] { eventfd_write(m_event.get(), 1); })
    {}

    int descriptor() const { return m_event.get(); }

    /// False if a stop cut the pause short.
    bool pause(std::chrono::milliseconds time) const
    {
        pollfd event{m_event.get(), POLLIN, 0};
        return poll(&event, 1, static_cast<int>(time.count())) <= 0;
    }

private:
    Descriptor m_event;
    std::stop_callback<std::function<void()>> m_onStop;
};

} // namespace forge
