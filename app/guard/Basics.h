#pragma once

#include <span>

namespace forge::guard {

inline constexpr int ownFailure = 125;
inline constexpr int signalBase = 128;

/// Says what could not be done, with errno's reason, and exits.
[[noreturn]] void fail(const char *action, const char *subject, int status = ownFailure);

/// What waitpid reported, as a shell would give it.
int exitStatusOf(int waitStatus);

/// Sends copies of the descriptors over a Unix socket, in a message of one byte.
bool sendDescriptors(int channel, std::span<const int> descriptors);
/// Fills `descriptors` from the start with as many as came. False if the other end has gone.
bool receiveDescriptors(int channel, std::span<int> descriptors);

} // namespace forge::guard
