#pragma once

#include "services/system/Files.h"

#include <functional>
#include <list>
#include <thread>

namespace forge {

struct Destination {
    QString host;
    quint16 port = 0;

    QString text() const { return QString(host.contains(':') ? "[%1]:%2" : "%1:%2").arg(host).arg(port); }
};

/// Where sandboxed code may connect. A pattern is HOST, HOST:PORT, *.DOMAIN or *.
struct EgressPolicy {
    QStringList allowed;  ///< Reachable at public addresses only.
    QStringList admitted; ///< Reachable even at a local or private address.
    /// Called from the proxy's threads before each connection is made or refused; `refusal` is blank for one that is
    /// allowed. If it fails, the connection is not made.
    std::function<Result<void>(const Destination &, const QString &refusal)> record;
};

/// An HTTP proxy on a Unix socket: the only way out of a sandbox. It serves CONNECT and plain http:// requests.
class EgressProxy
{
public:
    static Result<std::unique_ptr<EgressProxy>> start(const QString &socketPath, EgressPolicy policy);

    EgressProxy(Descriptor listener, EgressPolicy policy);
    ~EgressProxy();
    Q_DISABLE_COPY_MOVE(EgressProxy)

private:
    struct Client {
        std::atomic_bool finished = false;
        std::jthread thread;
    };

    void acceptClients();
    void serve(const Descriptor &client) const;
    Result<Descriptor> connectTo(const Destination &destination) const;

    EgressPolicy m_policy;
    Descriptor m_listener;
    Descriptor m_closing; ///< Becomes readable to end every thread.
    std::list<Client> m_clients;
    std::jthread m_acceptor;
};

} // namespace forge
