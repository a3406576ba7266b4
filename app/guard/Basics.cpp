#include "app/guard/Basics.h"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <vector>

namespace forge::guard {
namespace {

/// One byte, with room beside it for descriptors.
struct Parcel {
    explicit Parcel(std::size_t bytes) : control(CMSG_SPACE(bytes)) {}

    char byte = 0;
    iovec data{&byte, 1};
    std::vector<char> control;
    msghdr message{nullptr, 0, &data, 1, control.data(), control.size(), 0};
};

} // namespace

void fail(const char *action, const char *subject, int status)
{
    dprintf(STDERR_FILENO, "forge: could not %s %s: %s\n", action, subject, std::strerror(errno));
    _exit(status);
}

int exitStatusOf(int waitStatus)
{
    return WIFEXITED(waitStatus) ? WEXITSTATUS(waitStatus) : signalBase + WTERMSIG(waitStatus);
}

bool sendDescriptors(int channel, std::span<const int> descriptors)
{
    Parcel parcel(descriptors.size_bytes());
    cmsghdr *header = CMSG_FIRSTHDR(&parcel.message);
    header->cmsg_len = CMSG_LEN(descriptors.size_bytes());
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(header), descriptors.data(), descriptors.size_bytes());
    return sendmsg(channel, &parcel.message, MSG_NOSIGNAL) > 0;
}

bool receiveDescriptors(int channel, std::span<int> descriptors)
{
    Parcel parcel(descriptors.size_bytes());
    if (recvmsg(channel, &parcel.message, MSG_CMSG_CLOEXEC) <= 0)
        return false;
    const cmsghdr *header = CMSG_FIRSTHDR(&parcel.message);
    if (header == nullptr || header->cmsg_len > CMSG_LEN(descriptors.size_bytes()))
        return false;
    std::memcpy(descriptors.data(), CMSG_DATA(header), header->cmsg_len - CMSG_LEN(0));
    return true;
}

} // namespace forge::guard
