#pragma once

#include "services/sandbox/Runner.h"

namespace forge {

inline constexpr auto sandboxHome = "/forge/home";
inline constexpr auto sandboxGuard = "/forge/guard";
inline constexpr auto sandboxHosts = "127.0.0.1 localhost forge\n::1 localhost\n";

/// A file or folder of the host's, and where a command finds it.
struct Bind {
    QString source;
    QString target;
    bool writable = false;
};

/// Each word with a NUL after it. A word that holds one is refused.
Result<QByteArray> nulTerminated(const QStringList &words);

/// A runner that gives a command a file system and a network of its own, laid out the same whatever makes them.
class IsolatedRunner : public Runner
{
public:
    QString pathOf(const Mount &mount) const override { return "/forge/mounts/" + mount.name; }
    QString workspacePath(const Job & /*job*/) const override { return "/workspace"; }

protected:
    QList<Bind> bindsOf(const Job &job) const;
    QString directoryOf(const Job &job) const;
    /// With the variables that lead to the proxy, or that say there is no network to wait for.
    static QProcessEnvironment isolatedEnvironmentOf(const Job &job);
    /// The job's command under the guard. If it has a network, it finds the proxy's channel at that descriptor.
    static QStringList guardedCommandOf(const Job &job, const QString &channel);
};

} // namespace forge
