#pragma once

#include "models/BlockingCalls.h"
#include "models/operations/RunOperations.h"
#include "services/api/LocalCoreClient.h"
#include "services/process/Process.h"
#include "services/system/Files.h"
#include "tests/rigs/Suite.h"

namespace forge {

/// A home of its own, with a real private database, a client, and the real `forge` program.
/// Executors inherit this process's environment, so a test sets variables with qputenv.
class CoreRig
{
public:
    explicit CoreRig(const QString &homeName = "home");
    ~CoreRig();
    Q_DISABLE_COPY_MOVE(CoreRig)

    const Home &home() const { return m_home; }
    CoreClient &client() { return *m_client; }

    /// Calls through the client and waits for the reply.
    template<class Request>
    Result<typename Request::Reply> call(Request request, const QString &requestId = {})
    {
        return BlockingCalls(*m_client).call(std::move(request), requestId);
    }

    /// Waits until the run is no longer active.
    Run finished(const QString &id);
    Run runToEnd(const StartRun &request) { return finished(must(call(request)).id); }
    /// Waits until a line of the run's activity holds `text`.
    void awaitActivity(const QString &id, const QString &text);
    /// The process id of an active run's executor.
    int executorOf(const QString &id) const;

    /// Runs `forge` on this home.
    Finished forge(const QStringList &arguments, const QByteArray &input = {}) const;

private:
    ScratchFolder m_folder;
    Home m_home;
    std::unique_ptr<LocalCoreClient> m_client;
};

/// The ids of the processes that have `text` in their command line.
QList<int> processesMentioning(const QString &text);

} // namespace forge
