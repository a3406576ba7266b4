#pragma once

#include "services/store/Postgres.h"

#include <mutex>

namespace forge {

/// A Forge process's side of the private cluster. Any number of processes may start it at once. Thread-safe.
class Cluster
{
public:
    explicit Cluster(Home home) : m_home(std::move(home)) {}

    /// Fails at once if the cluster is not running.
    Result<Connection> connect();
    Result<Connection> startAndConnect();

    /// Refreshes the dump and stops the server. False if it was not running.
    Result<bool> stop();

private:
    /// From the first call on, the keeper counts this process as a user.
    Result<const ClusterFiles *> use();

    Home m_home;
    std::mutex m_mutex;
    std::optional<ClusterFiles> m_files;
    Descriptor m_useLock;
};

/// Dumps the running cluster unless nothing has changed since the last dump.
Result<void> refreshDump(const ClusterFiles &files);

/// Asks the server for a fast shutdown. A smart one would wait for every listener.
void signalShutdown(const Connection &connection);

} // namespace forge
