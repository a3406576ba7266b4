#include "services/process/Process.h"

#include "services/process/Launcher.h"
#include "services/system/Files.h"
#include "services/system/Home.h"
#include "services/system/Wakeup.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QScopeGuard>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace forge {
namespace {

/// A list of strings as exec wants it.
class CStrings
{
public:
    explicit CStrings(const QStringList &strings)
    {
        for (const QString &string : strings)
            m_storage << string.toLocal8Bit();
        for (QByteArray &string : m_storage)
            m_pointers.push_back(string.data());
        m_pointers.push_back(nullptr);
    }

    char *const *get() const { return m_pointers.data(); }

private:
    QByteArrayList m_storage;
    std::vector<char *> m_pointers;
};

/// Starts `argv` in a new session, where `descriptors` become 0, 1, 2 and so on.
Result<pid_t> spawn(const QStringList &argv, const Command &command, const QList<int> &descriptors)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    const auto release = qScopeGuard([&] {
        posix_spawn_file_actions_destroy(&actions);
        posix_spawnattr_destroy(&attributes);
    });

    // By way of numbers above them all, because one descriptor may sit where another must go.
    const int count = static_cast<int>(descriptors.size());
    const int clear = std::max(count, std::ranges::max(descriptors) + 1);
    for (int index = 0; index < count; ++index)
        posix_spawn_file_actions_adddup2(&actions, descriptors[index], clear + index);
    for (int index = 0; index < count; ++index)
        posix_spawn_file_actions_adddup2(&actions, clear + index, index);
    posix_spawn_file_actions_addclosefrom_np(&actions, count);
    const QByteArray directory = command.directory.isEmpty() ? "/" : command.directory.toLocal8Bit();
    posix_spawn_file_actions_addchdir_np(&actions, directory);

    sigset_t set;
    sigemptyset(&set);
    posix_spawnattr_setsigmask(&attributes, &set);
    sigfillset(&set);
    posix_spawnattr_setsigdefault(&attributes, &set);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    const CStrings arguments(argv);
    const CStrings environment(command.environment.toStringList());
    pid_t pid = 0;
    if (const int cause =
            posix_spawn(&pid, *arguments.get(), &actions, &attributes, arguments.get(), environment.get())) {
        if (access(directory, X_OK) != 0)
            return systemError(tr("enter %1").arg(command.directory));
        return systemError(tr("start %1").arg(argv.first()), cause);
    }
    return pid;
}

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Result<Pipe> makePipe()
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return systemError(tr("make a pipe"));
    return Pipe{Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Reads a command's streams to their end. The guard holds them open until its last descendant is gone.
class Collector
{
public:
    Collector(pid_t guard, const Exchange &exchange)
        : m_guard(guard), m_exchange(exchange), m_deadline(exchange.timeLimit), m_room(exchange.outputLimit)
    {}

    Finished run(int output, int errors, const std::stop_token &stop)
    {
        const Wakeup wake(stop);
        std::array<pollfd, 3> watched{{{output, POLLIN, 0}, {errors, POLLIN, 0}, {wake.descriptor(), POLLIN, 0}}};
        while (watched[0].fd >= 0 || watched[1].fd >= 0) {
            const int wait = static_cast<int>(std::min<qint64>(m_deadline.remainingTime(), 60'000));
            if (poll(watched.data(), isEnding() ? 2 : 3, wait) < 0)
                continue;
            for (pollfd &stream : std::span(watched).first(2)) {
                if (stream.revents != 0 && !take(stream.fd, stream.fd == errors))
                    stream.fd = -1;
            }
            if (isEnding() && m_deadline.hasExpired()) {
                kill(m_guard, SIGKILL);
                break;
            }
            if (stop.stop_requested())
                end(Ending::Stopped);
            if (m_deadline.hasExpired())
                end(Ending::TimedOut);
        }
        return m_finished;
    }

private:
    bool isEnding() const { return m_finished.ending != Ending::Exited; }

    void end(Ending ending)
    {
        if (isEnding())
            return;
        m_finished.ending = ending;
        m_deadline.setRemainingTime(std::chrono::seconds(10));
        kill(m_guard, SIGTERM);
    }

    /// False at the end of the stream.
    bool take(int stream, bool isErrors)
    {
        const ssize_t count = TEMP_FAILURE_RETRY(read(stream, m_buffer.data(), m_buffer.size()));
        const QByteArrayView piece(m_buffer.constData(), std::clamp<qint64>(count, 0, m_room));
        m_room -= piece.size();
        if (isErrors)
            m_finished.errors += piece;
        else if (!m_exchange.onOutput)
            m_finished.output += piece;
        else if (!piece.isEmpty())
            m_exchange.onOutput(piece);
        if (count > piece.size())
            end(Ending::Flooded);
        return count > 0;
    }

    pid_t m_guard;
    const Exchange &m_exchange;
    QDeadlineTimer m_deadline;
    qint64 m_room;
    QByteArray m_buffer{65536, Qt::Uninitialized};
    Finished m_finished;
};

/// `guard` goes before the command's own arguments.
Result<Finished> runUnder(const QStringList &guard, const Command &command, const std::stop_token &stop)
{
    QElapsedTimer clock;
    clock.start();
    const Descriptor input = TRY(memoryFile(command.exchange.input));
    Pipe output = TRY(makePipe());
    Pipe errors = TRY(makePipe());
    const int errorWriter = (command.exchange.mergeErrors ? output : errors).writer.get();
    const pid_t pid = TRY(spawn(guard + command.argv, command,
                                QList<int>{input.get(), output.writer.get(), errorWriter} + command.descriptors));
    output.writer = Descriptor();
    errors.writer = Descriptor();

    Finished finished = Collector(pid, command.exchange).run(output.reader.get(), errors.reader.get(), stop);
    int status = 0;
    if (TEMP_FAILURE_RETRY(waitpid(pid, &status, 0)) != pid)
        return systemError(tr("learn how %1 ended").arg(command.argv.value(0)));
    finished.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    finished.elapsed = std::chrono::milliseconds(clock.elapsed());
    return finished;
}

} // namespace

QString Finished::complaint() const
{
    const QByteArray &text = errors.trimmed().isEmpty() ? output : errors;
    return QString::fromUtf8(text.right(2000)).trimmed().section('\n', -6);
}

Result<Finished> runProcess(const Command &command, const std::stop_token &stop)
{
    return runUnder({installedPath("libexec/forge/forge-guard"), "--parent", QString::number(getpid()), "--"}, command,
                    stop);
}

Result<Finished> runLauncher(const Command &command, const std::stop_token &stop)
{
    return runUnder({}, command, stop);
}

Result<void> startDetached(const Command &command, const QString &logFile)
{
    const Descriptor nothing = TRY(openFile("/dev/null", O_RDONLY));
    const Descriptor log = TRY(openFile(logFile, O_WRONLY | O_CREAT | O_APPEND));
    const QStringList guard{installedPath("libexec/forge/forge-guard"), "--detach", "--"};
    if (access(qPrintable(command.argv.first()), X_OK) != 0)
        return systemError(tr("start %1").arg(command.argv.first()));
    const pid_t pid = TRY(
        spawn(guard + command.argv, command, QList<int>{nothing.get(), log.get(), log.get()} + command.descriptors));
    TEMP_FAILURE_RETRY(waitpid(pid, nullptr, 0));
    return {};
}

Error programFailure(const QString &action, const Finished &finished, const QString &next)
{
    if (finished.ending == Ending::Stopped)
        return {ErrorCode::Stopped, tr("Forge was stopped before it could %1.").arg(action), tr("Try again.")};
    const QString complaint = finished.complaint();
    if (complaint.contains("No space left on device") || complaint.contains("Disk quota exceeded") ||
        complaint.contains("Out of diskspace"))
        return diskFull(action);
    const QString cause = finished.ending == Ending::TimedOut ? tr("it took too long.") : complaint;
    return {ErrorCode::Unavailable, tr("Forge could not %1: %2").arg(action, cause), next};
}

QString describeEnding(const Finished &finished, const Exchange &exchange)
{
    switch (finished.ending) {
    case Ending::TimedOut:
        return tr("Stopped at its time limit of %1 s.").arg(exchange.timeLimit / std::chrono::seconds(1));
    case Ending::Flooded:
        return tr("Stopped at its output limit of %1.").arg(QLocale::c().formattedDataSize(exchange.outputLimit, 0));
    case Ending::Stopped:
        return tr("Stopped before it ended.");
    case Ending::Exited:
        break;
    }
    if (finished.exitCode == 127)
        return tr("Exited with status 127: a program was not found.");
    return tr("Exited with status %1.").arg(finished.exitCode);
}

} // namespace forge
