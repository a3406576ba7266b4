#pragma once

#include "services/evidence/Capture.h"
#include "services/runs/DownloadCache.h"
#include "services/runs/RunLease.h"
#include "services/store/Blobs.h"
#include "services/vault/KnownSecrets.h"
#include "services/workspace/Checkout.h"

namespace forge {

/// What every part of one execution shares.
struct RunContext {
    const Home &home;
    const Run &run;
    QString folder;
    RunLease &lease;
    Blobs &blobs;
    KnownSecrets &secrets;
    const ObjectStore &store;
    QString baseTree;
    std::optional<DownloadCache> downloads; ///< Only where set-up can download.
    std::stop_token stop = lease.stop();    ///< Ends a workbench's commands. A tool call has one of its own.
};

/// A captured scene, whose image and snapshot are stored and named by their digests.
struct KeptScene {
    Scene scene;
    bool journeyFailed = false;
    std::optional<QString> image;
    std::optional<ImageSize> size;
    std::optional<QString> snapshot;
    PageWords words;
    QList<Finding> findings;
};

struct Captured {
    CheckResult result;
    QString browser;
    QList<KeptScene> scenes;
    QStringList idleMasks;
};

/// One fresh checkout, and the commands that run on it, each under an intent in the journal.
class Workbench
{
public:
    /// `label` names the checkout in activity and receipts.
    static Result<Workbench> create(RunContext &context, const QString &tree, RunnerKind runner, const QString &label);

    Checkout &checkout() { return m_checkout; }
    /// A job on this checkout, with no command and no network.
    Job job() const;
    /// As `job`, limited to the component, and without those of the repository's variables that would steer the
    /// worker's own program.
    Job workerJob() const;
    /// Writes a receipt for each destination, before its first connection.
    decltype(EgressPolicy::record) connectionRecorder() const;

    /// Runs the set-up commands until one fails. Altering a tracked file is a failure.
    Result<QList<CheckResult>> setUp();
    Result<CheckResult> check(const Step &step);
    Result<Captured> capture(const BrowserPlan &plan);
    /// As `capture`, for a caller that writes the receipt and keeps the scenes itself.
    Result<Capture> shoot(const BrowserPlan &plan, const SceneKeeper &keeper) const;

private:
    Workbench(RunContext &context, QString folder, Checkout checkout, RunnerKind runner, QString label, bool isBase);

    Result<CheckResult> runStep(const Step &step, StepKind kind, Job job);
    Result<QString> keepLog(const QByteArray &log);

    RunContext &m_context;
    QString m_folder;
    Checkout m_checkout;
    RunnerKind m_runner;
    QString m_label;
    bool m_isBase;
};

} // namespace forge
