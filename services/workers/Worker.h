#pragma once

#include "models/Activity.h"
#include "models/Provider.h"
#include "services/journal/EffectLog.h"
#include "services/sandbox/Runner.h"
#include "services/system/Home.h"
#include "services/vault/KnownSecrets.h"

namespace forge {

class Toolset;

/// One turn of work for a coding program.
struct WorkerTask {
    ProviderSettings provider; ///< As frozen: the executable is an absolute path.
    QString prompt;
    /// The workspace, scratch folder, toolchains and environment. The worker adds its command, login and network.
    Job job;
    /// Live activity, already redacted. It may be called from any thread.
    std::function<void(ActivityKind, const QString &)> report;
    decltype(EgressPolicy::record) recordConnection;
    EffectLog *journal = nullptr;   ///< For renewals of the login.
    std::optional<QString> key;     ///< The API key that `provider` was frozen with.
    const Toolset *tools = nullptr; ///< Served to this sandbox alone, until the turn ends.
};

/// Runs the provider's program in `sandbox` and gives its final report, redacted. Anything short of a clean end with
/// a report is an error: ErrorCode::Stopped if `stop` asked for it. The login's tokens are added to `secrets`.
Result<QString> runWorker(const Home &home, const WorkerTask &task, const Runner &sandbox, KnownSecrets &secrets,
                          const std::stop_token &stop);

/// Adds the tokens of the provider's login to `secrets`, for a tree that is verified without a turn before it.
void learnLoginSecrets(const Home &home, ProviderKind provider, KnownSecrets &secrets);

/// Keeps a renewal that a dead executor could not write back.
void salvageLogins(const Home &home);

} // namespace forge
