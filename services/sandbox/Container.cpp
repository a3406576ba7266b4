#include "services/sandbox/Container.h"

#include "services/system/Digest.h"
#include "services/system/Home.h"
#include "services/system/Wakeup.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace forge {
namespace {

constexpr auto controlTarget = "/forge/control";
constexpr int reportMilliseconds = 30'000;
constexpr qsizetype maxContainerReportBytes = 256LL * 1024;

Result<Descriptor> listenIn(const QString &folder)
{
    // Through a descriptor, since the folder's own path may be too long for a socket.
    const Descriptor opened = TRY(openFile(folder, O_RDONLY | O_DIRECTORY));
    sockaddr_un address{AF_UNIX, {}};
    qstrncpy(address.sun_path, qPrintable(opened.path() + "/socket"), sizeof address.sun_path);
    Descriptor listener(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
    if (bind(listener.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0 ||
        listen(listener.get(), 1) != 0)
        return systemError(tr("open a socket in %1").arg(folder));
    return listener;
}

bool becomesReadable(const Descriptor &socket, const std::stop_token &stop)
{
    const Wakeup wake(stop);
    std::array<pollfd, 2> watched{{{socket.get(), POLLIN, 0}, {wake.descriptor(), POLLIN, 0}}};
    return TEMP_FAILURE_RETRY(poll(watched.data(), watched.size(), reportMilliseconds)) > 0 && watched[0].revents != 0;
}

Result<Descriptor> orderFile(const ContainerOrder &order)
{
    const QStringList words = QStringList{order.directory} << order.environment.toStringList() << "" << order.argv;
    return memoryFile(TRY(nulTerminated(words)));
}

} // namespace

Container::Container(const EngineClient &engine, QString folder)
    : m_engine(engine), m_folder(std::move(folder)), m_name("forge-" + newId())
{}

Container::~Container()
{
    // That ends it, and the engine removes it unasked. This waits, and covers one that never answered.
    m_connection = Descriptor();
    m_engine.remove(m_name);
}

Result<void> Container::start(QList<Bind> binds, const std::stop_token &stop)
{
    const Descriptor listener = TRY(listenIn(m_folder));
    // Engines would copy the host's own.
    TRY(writeFile(m_folder + "/hosts", QByteArray(sandboxHosts)));
    TRY(writeFile(m_folder + "/resolv.conf", {}));
    binds << Bind{m_folder + "/hosts", "/etc/hosts"} << Bind{m_folder + "/resolv.conf", "/etc/resolv.conf"}
          << Bind{m_folder, controlTarget} << Bind{installedPath("libexec/forge/forge-guard"), sandboxGuard};
    const QStringList init{sandboxGuard, "--init", QString(controlTarget) + "/socket"};
    TRY(m_engine.start(m_name, binds, init + Confinement::files(), stop));

    if (becomesReadable(listener, stop))
        m_connection = Descriptor(accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
    const std::optional<Confinement> confinement = m_connection ? awaitReport(stop) : std::nullopt;
    if (stop.stop_requested())
        return programFailure(tr("start a container"), {.ending = Ending::Stopped}, {});
    if (!confinement) {
        return Error{
            ErrorCode::Unavailable, tr("A container was started, but it did not answer."),
            tr("The engine must run on this machine's own kernel: not on another host, or in a virtual machine.")};
    }
    m_earlierKills = confinement->memoryKills();
    // Docker adds no mounts of the host's, and cannot leave out an image's volumes.
    if (m_engine.settings().engine == ContainerEngine::Podman)
        TRY(confinement->requireOnly(binds));
    return confinement->requireLimits(m_engine.settings());
}

Result<Finished> Container::run(const ContainerOrder &order, const std::stop_token &stop)
{
    const Descriptor file = TRY(orderFile(order));
    Finished finished = TRY(runProcess({.argv = {installedPath("libexec/forge/forge-guard"), "--lend"},
                                        .descriptors = QList<int>{m_connection.get(), file.get()} + order.descriptors,
                                        .exchange = order.exchange},
                                       stop));
    // If it was cut off before the order was sent, process 1 is still waiting for one.
    shutdown(m_connection.get(), SHUT_WR);
    const std::optional<Confinement> after = awaitReport({});
    if (finished.ending != Ending::Exited)
        return finished;
    if (!after) {
        return Error{ErrorCode::Unavailable, tr("The container ended before its command did."),
                     tr("Something outside Forge killed it, or its engine stopped. Retry the run.")};
    }
    if (finished.exitCode != 0 && after->memoryKills() > m_earlierKills)
        finished.errors += outOfMemoryText(m_engine.settings().memory).toUtf8();
    return finished;
}

std::optional<Confinement> Container::awaitReport(const std::stop_token &stop) const
{
    if (!becomesReadable(m_connection, stop))
        return std::nullopt;
    QByteArray report(maxContainerReportBytes, Qt::Uninitialized);
    const ssize_t size = recv(m_connection.get(), report.data(), report.size(), 0);
    return size > 0 ? std::optional(Confinement(report.first(size))) : std::nullopt;
}

QString outOfMemoryText(int limit)
{
    return limit > 0 ? tr("It ran out of memory, at the container's limit of %1 MiB.").arg(limit)
                     : tr("It ran out of memory.");
}

} // namespace forge
