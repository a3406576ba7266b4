#pragma once

#include "services/process/Process.h"
#include "services/store/Connection.h"
#include "services/system/Files.h"
#include "services/system/Home.h"

#include <QMap>

namespace forge {

/// The folders of the installed PostgreSQL servers' programs, by major version.
Result<QMap<int, QString>> findPostgres();

/// The files of a home's private cluster.
///
/// PostgreSQL and its clients reach the folder `server` through a descriptor, as /proc/self/fd/N. That keeps the
/// socket's path short whatever the home is called, and lets a service account in where it could not walk.
class ClusterFiles
{
public:
    static constexpr int port = 5432;

    static Result<ClusterFiles> open(const Home &home);

    QString operator/(const QString &name) const { return m_folder + '/' + name; }
    const Descriptor &server() const { return m_server; }

    /// Held, shared, by every process that uses the cluster.
    QString useLock() const { return *this / "use.lock"; }
    /// Held by the keeper and inherited by PostgreSQL: while it is free, no server runs on this data.
    QString keeperLock() const { return *this / "keeper.lock"; }
    QString keeperError() const { return *this / "keeper.error"; }
    QString dump() const { return *this / "forge.dump"; }
    /// Exists while the cluster may hold something that the dump does not.
    QString dumpIsBehind() const { return *this / "dump.behind"; }

    /// The newest major version that has data here.
    std::optional<int> major() const;

    Result<Connection> connect(int socketPort = port) const;
    /// Runs pg_dump or pg_restore against the server.
    Result<Finished> runClient(const QStringList &argv, int socketPort = port) const;

private:
    ClusterFiles(QString folder, Descriptor server) : m_folder(std::move(folder)), m_server(std::move(server)) {}

    QString m_folder;
    Descriptor m_server;
};

/// Where a program that is handed ClusterFiles::server as its first descriptor finds that folder.
constexpr auto passedServerFolder = "/proc/self/fd/3";

} // namespace forge
