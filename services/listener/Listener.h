#pragma once

#include "services/listener/BoundSocket.h"
#include "services/listener/Responder.h"
#include "services/listener/TlsIdentity.h"

namespace forge {

class Switchboard;

/// An HTTP/1.1 server. One thread serves every connection without waiting on any, and workers run the Responder.
class Listener
{
public:
    /// The socket must be listening.
    Listener(BoundSocket socket, const std::optional<TlsIdentity> &tls, Responder &responder,
             const ListenerLimits &limits = {});
    /// It has no address, and only `connect` reaches it.
    Listener(Responder &responder, const ListenerLimits &limits);
    /// Takes no more requests, and gives those in hand `shutdownTime` to be answered. It then waits for the workers.
    ~Listener();
    Q_DISABLE_COPY_MOVE(Listener)

    /// The client's end of a new connection, which counts against the limits like any other. Thread-safe.
    Result<Descriptor> connect();

private:
    std::unique_ptr<Switchboard> m_switchboard;
};

} // namespace forge
