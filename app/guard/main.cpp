// Runs one command for Forge, and sees to it that nothing the command started stays behind.
//
//   forge-guard [--parent PID] [--listen PORT DESCRIPTOR] [--seal] -- COMMAND...
//   forge-guard --detach -- COMMAND...
//   forge-guard --init SOCKET FILE...
//   forge-guard --lend
//
// With --parent, the command also ends when that process dies, however it dies. With --listen, a socket listening on
// this network namespace's loopback is sent over DESCRIPTOR, so that Forge's proxy can serve a sandbox from outside.
// With --seal, the command, which is bubblewrap, loses two things that namespaces would let through.
// With --detach, the command is left running with no parent to wait for it.
// --init and --lend are the two ends of a command in a container; see ContainerInit.h.

#include "app/guard/Basics.h"
#include "app/guard/ContainerInit.h"

#include <linux/keyctl.h>
#include <netinet/in.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <dirent.h>
#include <optional>
#include <string_view>

using namespace forge::guard;

namespace {

int numberFrom(const char *text)
{
    return static_cast<int>(std::strtol(text, nullptr, 10));
}

void handOverListener(int port, int channel)
{
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    const sockaddr_in address{AF_INET, htons(static_cast<in_port_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
    if (bind(listener, reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0 || listen(listener, 512) != 0)
        fail("open", "the proxy's port");
    if (!sendDescriptors(channel, std::array{listener}))
        fail("reach", "the proxy");
    close(listener);
    close(channel);
}

void seal()
{
    // The session's keyring can hold the operator's Kerberos tickets and disk keys.
    syscall(SYS_keyctl, KEYCTL_JOIN_SESSION_KEYRING, nullptr);
    // A sandbox borrows the machine's own device files, whose modes root could change as their owner. Devices still
    // work on a read-only mount. A root that may not mount is in a container, where these files are the container's
    // copies.
    if (geteuid() == 0 && unshare(CLONE_NEWNS) == 0 && mount(nullptr, "/", nullptr, MS_REC | MS_SLAVE, nullptr) == 0)
        mount(nullptr, "/dev", nullptr, MS_REMOUNT | MS_BIND | MS_RDONLY | MS_NOSUID, nullptr);
}

pid_t start(char **command)
{
    const pid_t child = fork();
    if (child < 0)
        fail("start", *command);
    if (child > 0)
        return child;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    setpgid(0, 0);
    execvp(*command, command);
    const bool absent = errno == ENOENT;
    if (absent && std::strchr(*command, '/') != nullptr && access(*command, F_OK) == 0)
        fail("find the interpreter (the #! line) or the loader of", *command, 127);
    fail("run", *command, absent ? 127 : 126);
}

/// The command's exit status, or nothing if the guard was told to end first.
std::optional<int> awaitExit(pid_t child, const sigset_t &signals)
{
    while (true) {
        const int signal = sigwaitinfo(&signals, nullptr);
        if (signal > 0 && signal != SIGCHLD)
            return std::nullopt;
        int status = 0;
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == child)
                return exitStatusOf(status);
        }
    }
}

/// Gives the command half a second to remove its lock files.
void askToEnd(pid_t child)
{
    kill(-child, SIGTERM);
    for (int waited = 0; waited < 100 && waitpid(child, nullptr, WNOHANG) == 0; ++waited)
        usleep(5000);
}

/// False if no child could be killed.
bool killChildren()
{
    DIR *processes = opendir("/proc");
    if (processes == nullptr)
        return false;
    bool any = false;
    while (const dirent *entry = readdir(processes)) {
        const pid_t pid = numberFrom(entry->d_name);
        siginfo_t info{};
        // waitid succeeds for our own children only.
        if (pid > 0 && waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0)
            any = kill(pid, SIGKILL) == 0 || any;
    }
    closedir(processes);
    return any;
}

/// Orphans become our children, so killing children until there are none reaches every descendant.
void killDescendants()
{
    for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
        if (ended > 0)
            continue;
        if (!killChildren())
            return;
        waitpid(-1, nullptr, 0);
    }
}

} // namespace

int main(int argc, char **argv)
{
    const std::string_view role = argc > 1 ? argv[1] : "";
    if (role == "--init" && argc > 2)
        return serveAsInit(argv[2], {argv + 3, argv + argc});
    if (role == "--lend")
        return lendToContainer();

    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP})
        sigaddset(&signals, signal);
    sigprocmask(SIG_BLOCK, &signals, nullptr);

    bool detach = false;
    int next = 1;
    for (; next + 2 < argc && std::string_view(argv[next]) != "--"; ++next) {
        const std::string_view option = argv[next];
        if (option == "--parent") {
            prctl(PR_SET_PDEATHSIG, SIGTERM);
            if (getppid() != numberFrom(argv[++next]))
                return ownFailure;
        } else if (option == "--listen") {
            handOverListener(numberFrom(argv[next + 1]), numberFrom(argv[next + 2]));
            next += 2;
        } else if (option == "--seal") {
            seal();
        } else {
            detach = option == "--detach";
        }
    }
    if (next + 1 >= argc)
        return ownFailure;
    if (detach)
        return start(argv + next + 1) > 0 ? 0 : ownFailure;

    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const pid_t child = start(argv + next + 1);
    const std::optional<int> status = awaitExit(child, signals);
    if (!status)
        askToEnd(child);
    killDescendants();
    return status.value_or(signalBase + SIGTERM);
}
