#include "services/sandbox/Confinement.h"

#include "models/Containers.h"

namespace forge {
namespace {

constexpr auto controlFolder = "/sys/fs/cgroup/";
constexpr auto mountTable = "/proc/self/mounts";

// Version 2 first, then version 1.
const QStringList memoryControls{"memory.max", "memory/memory.limit_in_bytes"};
const QStringList memoryEvents{"memory.events", "memory/memory.oom_control"};
const QStringList processControls{"pids.max", "pids/pids.max"};
const QStringList quotaAndPeriod{"cpu.max", "cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"};

/// No limit is written as "max", as -1 or as a huge number.
bool isAtMost(const QString &limit, qint64 most)
{
    return limit.toLongLong() > 0 && limit.toLongLong() <= most;
}

bool everyContainerHas(const QString &path)
{
    static const QStringList paths{"/",           "/tmp",       "/var/tmp",      "/run",          "/run/.containerenv",
                                   "/etc/passwd", "/etc/group", "/etc/hostname", "/etc/localtime"};
    return paths.contains(path) || isWithin(path, "/proc") || isWithin(path, "/sys") || isWithin(path, "/dev");
}

} // namespace

QStringList Confinement::files()
{
    QStringList paths{mountTable};
    for (const QString &control : memoryControls + memoryEvents + processControls + quotaAndPeriod)
        paths << controlFolder + control;
    return paths;
}

Confinement::Confinement(const QByteArray &report)
{
    const QStringList paths = files();
    const QByteArrayList parts = report.split('\0');
    for (qsizetype index = 0; index < paths.size(); ++index)
        m_contents[paths[index]] = QString::fromUtf8(parts.value(index));
}

Result<void> Confinement::requireLimits(const ContainerSettings &settings) const
{
    const QStringList share = wordsOf(quotaAndPeriod);
    QStringList ignored;
    if (settings.memory > 0 && !isAtMost(wordsOf(memoryControls).value(0), settings.memory * 1024LL * 1024))
        ignored << "--memory";
    if (settings.cpus > 0 && !isAtMost(share.value(0), settings.cpus * share.value(1).toLongLong()))
        ignored << "--cpus";
    if (settings.processes > 0 && !isAtMost(wordsOf(processControls).value(0), settings.processes))
        ignored << "--processes";
    if (ignored.isEmpty())
        return {};
    return Error{ErrorCode::Unavailable,
                 tr("%1 does not enforce these limits here: %2.").arg(nameOf(settings.engine), ignored.join(", ")),
                 tr("A rootless engine needs cgroups v2, with the controllers delegated to this account. Or go without "
                    "them: forge project set PROJECT %1")
                     .arg(ignored.join(" 0 ") + " 0")};
}

Result<void> Confinement::requireOnly(const QList<Bind> &binds) const
{
    for (const QString &line : m_contents[mountTable].split('\n', Qt::SkipEmptyParts)) {
        const QString path = line.section(' ', 1, 1);
        if (!everyContainerHas(path) && std::ranges::count(binds, path, &Bind::target) == 0) {
            return Error{ErrorCode::Refused,
                         tr("The engine mounts %1 in every container, where untrusted code would see it.").arg(path),
                         tr("Take it out of containers.conf, or give Forge another such file in CONTAINERS_CONF.")};
        }
    }
    return {};
}

qint64 Confinement::memoryKills() const
{
    const QStringList words = wordsOf(memoryEvents);
    const qsizetype name = words.indexOf("oom_kill");
    return name < 0 ? 0 : words.value(name + 1).toLongLong();
}

QStringList Confinement::wordsOf(const QStringList &controls) const
{
    QStringList words;
    for (const QString &control : controls)
        words << m_contents[controlFolder + control].simplified().split(' ', Qt::SkipEmptyParts);
    return words;
}

} // namespace forge
