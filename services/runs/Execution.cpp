#include "services/runs/Execution.h"

#include "models/Labels.h"
#include "services/runs/BrowserTool.h"
#include "services/runs/Executors.h"
#include "services/runs/Flags.h"
#include "services/runs/Prompts.h"
#include "services/runs/Verifier.h"
#include "services/sandbox/Container.h"
#include "services/scm/Repositories.h"
#include "services/system/Caches.h"
#include "services/system/Digest.h"
#include "services/workers/Providers.h"
#include "services/workers/Worker.h"

#include <QFileInfo>

namespace forge {
namespace {

class Execution
{
public:
    Execution(RunContext &context, Repositories &repositories, Providers &providers)
        : m_context(context),
          m_plan(context.run.plan),
          m_repositories(repositories),
          m_providers(providers),
          m_verifier(context),
          m_tree(m_plan.startTree)
    {}

    Result<void> run();

private:
    Result<void> prepareWorker();
    Result<Revision> work(RunState state, const QString &prompt);
    Result<Recording> readWorkspace(const QString &scratch);
    Result<Recording> recordWorkspace();
    Result<Revision> addRevision(const Recording &recording, const QString &report);
    Result<QList<FailedStep>> failuresOf(const Revision &revision);
    Error stepFailure(const QList<CheckResult> &results, RunnerKind runner) const;

    RunContext &m_context;
    const RunPlan &m_plan;
    Repositories &m_repositories;
    Providers &m_providers;
    Verifier m_verifier;
    std::optional<Workbench> m_workerBench;
    QString m_tree;
    int m_revisions = 0;
    bool m_leftSomethingOut = false; ///< Removing that is a repair, though the tree stays the same.
};

Result<void> Execution::run()
{
    TRY(m_context.lease.enter(RunState::Preparing));
    if (m_plan.recipe.browser && m_plan.settings.runner != RunnerKind::Container)
        TRY(findBrowserKit());
    for (const Toolchain &toolchain : m_plan.settings.toolchains)
        m_context.lease.note(ActivityKind::Note, tr("Using %1 from %2").arg(toolchain.name, toolchain.root));
    if (m_plan.provider) {
        learnLoginSecrets(m_context.home, m_plan.provider->kind, m_context.secrets);
        m_context.secrets.add(TRY(m_providers.keyOf(*m_plan.provider)).value_or("").toUtf8());
    }
    Revision revision =
        TRY(m_plan.implement ? work(RunState::Implementing, taskPrompt(m_context.run)) : addRevision({m_tree}, {}));
    for (int repairs = 0;; ++repairs) {
        TRY(m_context.lease.enter(RunState::Verifying));
        TRY(m_verifier.verify(revision));
        if (revision.passed == true)
            return {};
        if (!m_plan.provider || repairs == m_plan.settings.repairs)
            return stepFailure(revision.checks, m_plan.settings.runner);
        revision = TRY(work(RunState::Repairing, repairPrompt(m_context.run, TRY(failuresOf(revision)))));
    }
}

Result<void> Execution::prepareWorker()
{
    Workbench &bench = m_workerBench.emplace(
        TRY(Workbench::create(m_context, m_tree, RunnerKind::Bubblewrap, tr("the worker's copy"))));
    const QList<CheckResult> results = TRY(bench.setUp());
    // In a repair or a follow-up, broken set-up may be the very thing that the worker has to mend.
    if (!allPassed(results) && m_tree == m_context.baseTree) {
        Error failure = stepFailure(results, RunnerKind::Bubblewrap);
        failure.message += '\n' + Finished{.output = TRY(m_context.blobs.get(results.last().log))}.complaint();
        return failure;
    }
    return results.isEmpty() ? Result<void>() : bench.checkout().overlookUntracked(m_context.folder + '/' + newId());
}

Result<Revision> Execution::work(RunState state, const QString &prompt)
{
    if (!m_workerBench)
        TRY(prepareWorker());
    TRY(m_context.lease.enter(state));
    const Workbench &bench = m_workerBench.value();
    WorkerTask task{m_plan.provider.value(),
                    prompt,
                    bench.workerJob(),
                    [this](ActivityKind kind, const QString &text) { m_context.lease.note(kind, text); },
                    bench.connectionRecorder(),
                    &m_context.lease,
                    TRY(m_providers.keyOf(m_plan.provider.value()))};
    std::optional<BrowserTool> browser;
    if (workerHasBrowser(m_plan.recipe))
        task.tools =
            &browser.emplace(m_context, WorkInProgress{m_tree, std::bind_front(&Execution::readWorkspace, this)});
    const QString worker = nameOf(task.provider.kind);
    const Result<QString> report = m_context.lease.around<QString>(
        EffectKind::Worker, tr("Let %1 work for at most %2 s").arg(worker).arg(task.provider.timeLimit),
        [&] {
            return runWorker(m_context.home, task, *Runner::create(RunnerKind::Bubblewrap), m_context.secrets,
                             m_context.lease.stop());
        },
        [](const QString &text) { return std::pair(true, headline(text, 200)); });

    const Result<Recording> recording = recordWorkspace();
    if (!report && QFileInfo::exists(task.job.workspace)) {
        // What it had done is kept, for the operator to read and for a retry to continue from.
        if (recording && recording->tree != m_tree)
            std::ignore = addRevision(*recording, {});
        return report.error();
    }
    const QString tree = TRY(recording).tree;
    const bool mayStand = state == RunState::Implementing ? m_plan.resumed : m_leftSomethingOut;
    if ((tree == m_tree && !mayStand) || tree == m_context.baseTree) {
        if (!recording->leftOut.isEmpty())
            return Error{ErrorCode::Failed, m_context.secrets.redact(recording->leftOut.first().message),
                         tr("Retry the run.")};
        return Error{ErrorCode::Failed,
                     tr("%1 ended without a change to verify. It said: %2").arg(worker, TRY(report).left(2000)),
                     tr("Retry the run, or start another with a clearer brief.")};
    }
    Revision revision = TRY(addRevision(*recording, TRY(report)));
    TRY(m_providers.recordProof(task.provider, m_context.run.id));
    return revision;
}

Result<Recording> Execution::readWorkspace(const QString &scratch)
{
    const KnownSecrets &secrets = m_context.secrets;
    const auto refuseSecrets = [&](const QString &path, QByteArrayView contents) -> Result<void> {
        if (!secrets.appearIn(contents) && !secrets.appearIn(path.toUtf8()))
            return {};
        return Error{ErrorCode::Refused,
                     tr("%1 holds a token of the worker's login, so the tree was not kept.").arg(secrets.redact(path)),
                     tr("Find out why the worker copied it. If you did not expect that, sign out and in again.")};
    };
    Result<Recording> recording = m_workerBench->checkout().record(scratch, refuseSecrets);
    if (!recording)
        return Error{recording.error().code, secrets.redact(recording.error().message), recording.error().next};
    return recording;
}

Result<Recording> Execution::recordWorkspace()
{
    Recording recording = TRY(readWorkspace(m_context.folder + '/' + newId()));
    TRY(m_repositories.keep(m_context.run.projectId, m_context.store, recording.pack));
    return recording;
}

Result<Revision> Execution::addRevision(const Recording &recording, const QString &report)
{
    const QString &tree = recording.tree;
    const Diff diff = TRY(m_context.store.diff(m_context.run.baseCommit, tree));
    TRY(requireWithin(diff, m_plan.component));
    Revision revision{
        .number = ++m_revisions,
        .tree = tree,
        .report = report,
        .size = sizeOf(diff),
        .flags = findFlags(diff, m_plan.recipe,
                           TRY(readCheckDefinitions(m_context.store, m_context.run.baseCommit, m_plan.recipe))),
        .recordedAt = QDateTime::currentDateTimeUtc()};
    revision.flags += TRY(flagUnreachedTests(diff, m_plan.recipe, m_context.store, tree));
    m_leftSomethingOut = !recording.leftOut.isEmpty();
    if (m_leftSomethingOut) {
        // As a failed step it goes back to the worker, and keeps this tree from being verified.
        QString log;
        for (const Error &objection : recording.leftOut.mid(0, 100))
            log += m_context.secrets.redact(objection.message + ' ' + objection.next) + '\n';
        revision.checks << CheckResult{.name = "recording",
                                       .kind = StepKind::Recording,
                                       .summary = log.section('\n', 0, 0),
                                       .log = TRY(m_context.blobs.put(log.toUtf8()))};
    }
    TRY(m_context.lease.save(revision));
    m_tree = tree;
    m_context.lease.note(ActivityKind::Note, counted(diff.files.size(), tr("Recorded tree %1, with one changed file."),
                                                     tr("Recorded tree %2, with %1 changed files."))
                                                 .arg(shortDigest(tree)));
    return revision;
}

Result<QList<FailedStep>> Execution::failuresOf(const Revision &revision)
{
    QList<FailedStep> failures;
    for (const CheckResult &step : revision.checks) {
        if (!step.passed)
            failures << FailedStep{step, QString::fromUtf8(TRY(m_context.blobs.get(step.log)))};
    }
    return failures;
}

Error Execution::stepFailure(const QList<CheckResult> &results, RunnerKind runner) const
{
    QList<CheckResult> failed = results;
    failed.removeIf([](const CheckResult &step) { return step.passed; });
    const CheckResult &first = failed.first();
    const QString project = commandLine({m_context.run.projectName});
    Error error{ErrorCode::Failed, tr("%1 failed. %2").arg(first.name, first.summary),
                tr("Read its output. Mend the change and start a new run; a retry verifies this same tree again.")};
    if (failed.size() > 1)
        error.message += ' ' + counted(failed.size() - 1, tr("One more failed too."), tr("%1 more failed too."));
    if (const int memory = m_plan.settings.container.memory;
        memory > 0 && first.summary.endsWith(outOfMemoryText(memory)))
        error.next =
            tr("If it needs more, raise the limit with forge project set %1 --memory, and retry.").arg(project);
    else if (first.exitCode == 127 && runner == RunnerKind::Container)
        error.next =
            tr("Choose an image that has the program, with forge project set %1 --image, and retry.").arg(project);
    else if (first.exitCode == 127)
        error.next = tr("If the program is installed outside /usr, put it on PATH, run forge project set %1 "
                        "--find-toolchains, and retry.")
                         .arg(project);
    else if (first.kind == StepKind::Setup && first.exitCode != 0 && !m_plan.settings.setupNetwork &&
             m_context.run.sandboxed)
        error.next = tr("Set-up had no network. If it needs one, run forge project set %1 --setup-network, and retry.")
                         .arg(project);
    return error;
}

Result<void> execute(const Home &home, Database &database, RunLease &lease, const QString &runId, const QString &folder)
{
    const Run run = TRY(RunRecords(database).find(runId));
    Repositories repositories(home, database);
    Providers providers(home, database);
    Blobs blobs(database);
    KnownSecrets secrets;
    const ObjectStore store = TRY(repositories.open(run.projectId));
    RunContext context{home, run, folder, lease, blobs, secrets, store, TRY(store.treeOf(run.baseCommit))};
    if (!run.plan.recipe.setup.isEmpty() && (run.plan.settings.setupNetwork || !run.sandboxed))
        context.downloads.emplace(TRY(useCache(home, "downloads/" + run.projectId)),
                                  TRY(DownloadCache::keyFor(store, run.baseCommit, run.plan.recipe)));
    return Execution(context, repositories, providers).run();
}

} // namespace

Result<void> executeRun(const Home &home, const QString &runId)
{
    Database database(home);
    const Executors executors(home, database);
    const QString folder = TRY(executors.folderOf(runId));
    RunLease lease(database, runId);
    TRY(lease.claim());
    const Result<void> outcome = execute(home, database, lease, runId, folder);
    // Nobody should wait for the cleaning, unless a full disk keeps the end from being recorded until it is done.
    Result<void> recorded = lease.finish(outcome);
    removeTree(folder);
    if (!recorded)
        recorded = lease.finish(outcome);
    executors.vacate(runId);
    return recorded;
}

} // namespace forge
