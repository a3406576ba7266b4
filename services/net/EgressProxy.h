#pragma once

#include "services/net/Addresses.h"
#include "services/system/Files.h"

#include <QMap>

#include <functional>
#include <thread>

namespace forge {

/// Where sandboxed code may connect. See Destination::matchesAny for the patterns.
struct EgressPolicy {
    QStringList allowed;  ///< Reachable at public addresses only.
    QStringList admitted; ///< Reachable even at a local or private address.
    /// Called from the proxy's threads before each connection is made or refused; `refusal` is blank for one that is
    /// allowed. If it fails, the connection is not made.
    std::function<Result<void>(const Destination &, const QString &refusal)> record;
    /// What Forge itself answers for, by Destination::text. Each gives a connected socket. Nothing leaves the machine,
    /// so no name is looked up and `record` is not called.
    QMap<QString, std::function<Result<Descriptor>()>> served;
};

/// An HTTP proxy that is the only way out of a sandbox. It serves CONNECT and plain http:// requests, on a listening
/// socket that the guard inside the sandbox opens and sends over `channel`.
class EgressProxy
{
public:
    explicit EgressProxy(EgressPolicy policy) : m_policy(std::move(policy)) {}
    ~EgressProxy();
    Q_DISABLE_COPY_MOVE(EgressProxy)

    Result<void> start();
    int channel() const { return m_theirChannel.get(); }

private:
    void acceptClients() const;
    void serve(const Descriptor &client) const;
    Result<Descriptor> connectTo(const Destination &destination) const;

    EgressPolicy m_policy;
    Descriptor m_ourChannel;
    Descriptor m_theirChannel;
    Descriptor m_closing; ///< Becomes readable to end every thread.
    std::jthread m_acceptor;
};

} // namespace forge
