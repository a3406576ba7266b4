#pragma once

#include "services/runs/RunRecords.h"
#include "services/system/Digest.h"
#include "services/system/Files.h"

namespace forge {

/// The right to a run's work folder. It passes from the process that queues the run to its executor with no gap, so a
/// run whose lock is free has no one working on it.
struct RunSlot {
    QString id;
    QString folder;
    Descriptor lock;
};

/// Starts and stops the detached process of each run, and settles the runs of those that died.
class Executors
{
public:
    Executors(Home home, Database &database) : m_home(std::move(home)), m_database(database), m_records(database) {}

    Result<RunSlot> reserve() { return reserve(newId()); }
    /// Stores the run as queued, and hands the slot to a new executor.
    Result<Run> launch(const Run &run, const RunSlot &slot);
    /// Stores the run as queued for whichever server has room first, and vacates its slot.
    Result<Run> enqueue(const Run &run);
    /// Starts runs that wait for a server, oldest first, until `maxRuns` are going in this home.
    Result<void> startQueued(int maxRuns);

    /// Asks the executor to end the run in `state`, and waits until it has.
    Result<Run> stop(const QString &id, RunState state);
    /// The ids of this home's active runs.
    Result<QStringList> activeHere();

    /// Marks runs without an executor as interrupted, and removes what those left on disk.
    Result<void> settle();

    Result<QString> folderOf(const QString &id) const;
    /// Removes a slot's folder and its lock, which the caller holds.
    void vacate(const QString &id) const;

private:
    Result<RunSlot> reserve(const QString &id);
    /// Adds the run and goes on with `then`. No failure from there on may pass for one in which nothing was done.
    Result<Run> store(const Run &run, const std::optional<QString> &home, const std::function<Result<Run>()> &then);
    Result<Run> startExecutor(const RunSlot &slot);
    QString homeName() const;
    Result<QString> lockOf(const QString &id) const;
    Result<void> interrupt(const QString &id, const std::optional<QString> &requested);

    Home m_home;
    Database &m_database;
    RunRecords m_records;
};

} // namespace forge
