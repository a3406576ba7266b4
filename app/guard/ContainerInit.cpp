#include "app/guard/ContainerInit.h"

#include "app/guard/Basics.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace forge::guard {
namespace {

/// The lent descriptors, in order.
enum Lent : std::uint8_t { Input, Output, Errors, Lifeline, Order, Extra, LentCount };
using Loan = std::array<int, LentCount>;

std::string contentsOf(int file)
{
    std::string contents;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(file, buffer.data(), buffer.size())) > 0;)
        contents.append(buffer.data(), count);
    close(file);
    return contents;
}

int connectTo(std::string_view path)
{
    sockaddr_un address{AF_UNIX, {}};
    path.copy(address.sun_path, sizeof address.sun_path - 1);
    const int connection = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    if (connect(connection, reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0)
        fail("reach", address.sun_path);
    return connection;
}

void report(int connection, std::span<char *const> files)
{
    std::string text;
    for (const char *path : files)
        text += contentsOf(open(path, O_RDONLY | O_CLOEXEC)) + '\0';
    send(connection, text.data(), text.size(), MSG_NOSIGNAL);
}

[[noreturn]] void carryOut(const Loan &loan)
{
    std::string order = contentsOf(loan[Order]);
    std::vector<char *> words;
    for (std::size_t start = 0; start < order.size(); start += std::strlen(&order[start]) + 1)
        words.push_back(&order[start]);
    const auto gap = std::ranges::find_if(words, [](const char *word) { return *word == '\0'; }) - words.begin();
    words.at(gap) = nullptr;
    words.push_back(nullptr);

    for (const int stream : {Input, Output, Errors})
        dup2(loan.at(stream), stream);
    if (loan[Extra] >= 0)
        dup2(loan[Extra], 3);
    // When memory runs out, process 1 must be the last to go, or nobody could say what happened.
    prctl(PR_SET_DUMPABLE, 1);
    dprintf(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC), "1000");
    if (chdir(words[0]) != 0)
        fail("enter", words[0]);
    execve(words[gap + 1], &words[gap + 1], &words[1]);
    fail("run", words[gap + 1]);
}

/// The child's exit status, or nothing if one of the sockets closes first.
std::optional<int> awaitChild(pid_t child, int childSignals, int connection, int lifeline)
{
    std::array<pollfd, 3> watched{{{childSignals, POLLIN, 0}, {connection, POLLIN, 0}, {lifeline, POLLIN, 0}}};
    while (watched[1].revents == 0 && watched[2].revents == 0) {
        int status = 0;
        if (waitpid(child, &status, WNOHANG) == child)
            return exitStatusOf(status);
        poll(watched.data(), watched.size(), -1);
        signalfd_siginfo signal{};
        std::ignore = read(childSignals, &signal, sizeof signal);
    }
    return std::nullopt;
}

} // namespace

int serveAsInit(const char *socketPath, std::span<char *const> reportedFiles)
{
    // Anywhere else, killing every process would reach beyond the container.
    if (getpid() != 1)
        return ownFailure;
    // The command has the same user, and must not trace this process or read what the engine put in its environment.
    prctl(PR_SET_DUMPABLE, 0);
    const int connection = connectTo(socketPath);
    report(connection, reportedFiles);
    Loan loan{};
    loan.fill(-1);
    if (!receiveDescriptors(connection, loan))
        return 0;

    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
    const int childSignals = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
    const pid_t child = fork();
    if (child < 0)
        fail("start", "the command");
    if (child == 0)
        carryOut(loan);
    const std::optional<int> status = awaitChild(child, childSignals, connection, loan[Lifeline]);

    kill(-1, SIGKILL);
    while (wait(nullptr) > 0) {
    }
    if (status)
        send(loan[Lifeline], &*status, sizeof *status, MSG_NOSIGNAL);
    report(connection, reportedFiles);
    return 0;
}

int lendToContainer()
{
    constexpr int connection = 3;
    constexpr int order = 4;
    constexpr int extra = 5;
    const bool hasExtra = fcntl(extra, F_GETFD) >= 0;
    std::array<int, 2> lifeline{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, lifeline.data()) != 0)
        fail("reach", "the container");
    const Loan loan{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, lifeline[1], order, extra};
    if (!sendDescriptors(connection, std::span(loan).first(hasExtra ? LentCount : Extra)))
        fail("reach", "the container");
    close(connection);
    close(lifeline[1]);
    int status = 0;
    return read(lifeline[0], &status, sizeof status) == sizeof status ? status : ownFailure;
}

} // namespace forge::guard
