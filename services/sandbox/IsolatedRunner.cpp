#include "services/sandbox/IsolatedRunner.h"

#include <QDir>

namespace forge {
namespace {

constexpr int proxyPort = 61080; // Above the range that the kernel hands out.

void addProxyVariables(QProcessEnvironment &environment, const EgressPolicy &policy)
{
    // The sandbox's own loopback is reached directly, unless the operator has admitted a port of the host's.
    const QStringList loopback{"localhost", "127.0.0.1", "::1"};
    const auto isAdmitted = [&](const QString &host) { return !policy.admitted.filter(host).isEmpty(); };
    const QString direct = std::ranges::any_of(loopback, isAdmitted) ? QString() : loopback.join(',');
    for (const QString name : {"http_proxy", "https_proxy", "no_proxy"}) {
        const QString value = name == "no_proxy" ? direct : QString("http://127.0.0.1:%1").arg(proxyPort);
        environment.insert(name, value);
        environment.insert(name.toUpper(), value);
    }
}

} // namespace

Result<QByteArray> nulTerminated(const QStringList &words)
{
    if (words.join("").contains(QChar::Null))
        return Error{ErrorCode::BadInput, tr("A variable or path holds a NUL character."), tr("Remove it.")};
    return QString(words.join(QChar::Null) + QChar::Null).toLocal8Bit();
}

QList<Bind> IsolatedRunner::bindsOf(const Job &job) const
{
    const QString workspace = workspacePath(job);
    QList<Bind> binds{{job.workspace, workspace, job.writableFolder.isEmpty()}};
    if (!job.writableFolder.isEmpty())
        binds << Bind{job.workspace + '/' + job.writableFolder, workspace + '/' + job.writableFolder, true};
    binds << Bind{job.scratch + "/home", sandboxHome, true};
    for (const Mount &mount : job.mounts)
        binds << Bind{mount.source, pathOf(mount), mount.writable};
    return binds;
}

QString IsolatedRunner::directoryOf(const Job &job) const
{
    return QDir::cleanPath(workspacePath(job) + '/' + job.folder);
}

QProcessEnvironment IsolatedRunner::isolatedEnvironmentOf(const Job &job)
{
    QProcessEnvironment environment = environmentOf(job, sandboxHome);
    if (job.network) {
        addProxyVariables(environment, *job.network);
    } else {
        // Left to themselves, package managers would go on trying until the time limit.
        for (const char *name : {"npm_config_fetch_retries", "PIP_RETRIES", "UV_HTTP_RETRIES", "CARGO_NET_RETRY"})
            environment.insert(name, "0");
    }
    return environment;
}

QStringList IsolatedRunner::guardedCommandOf(const Job &job, const QString &channel)
{
    QStringList guard{sandboxGuard};
    if (job.network)
        guard << "--listen" << QString::number(proxyPort) << channel;
    return guard << "--" << job.argv;
}

} // namespace forge
