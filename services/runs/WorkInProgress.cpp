#include "services/runs/WorkInProgress.h"

#include "services/workspace/LayeredStore.h"

namespace forge {
namespace {

Result<void> setUpCopy(Workbench &bench, Blobs &blobs)
{
    const QList<CheckResult> results = TRY(bench.setUp());
    if (allPassed(results))
        return {};
    const CheckResult &failed = results.last();
    return Error{ErrorCode::Failed,
                 tr("%1 failed. %2").arg(failed.name, failed.summary) + '\n' +
                     Finished{.output = TRY(blobs.get(failed.log))}.complaint(),
                 {}};
}

/// Set-up may have left links in the bench, which only a sandbox can safely write through.
Result<void> layOver(const Workbench &bench, const QString &from, const QString &to, const RunContext &context)
{
    const Checkout files = TRY(Checkout::create(context.store, to, context.folder + "/files", context.stop));
    const auto sandbox = Runner::create(RunnerKind::Bubblewrap);
    const Job place = bench.job();
    const Mount source{files.path(), "work"};
    Job job{
        .argv = {"sh", "-c", R"(xargs -0 rm -rf -- && cp -RPT --remove-destination "$0" .)", sandbox->pathOf(source)},
        .workspace = place.workspace,
        .scratch = place.scratch,
        .mounts = {source},
        .hidden = place.hidden};
    for (const FileDiff &file : TRY(context.store.diff(from, to)).files)
        job.exchange.input += file.oldPath.toUtf8() + '\0' + file.path.toUtf8() + '\0';
    const Finished finished = TRY(sandbox->run(job, context.stop));
    if (!finished.succeeded())
        return programFailure(tr("copy the worker's files"), finished, {});
    return {};
}

} // namespace

Result<void> withCopyOf(const WorkInProgress &work, const RunContext &run, const std::stop_token &stop,
                        const std::function<Result<void>(const WorkCopy &)> &use)
{
    const ScratchFolder folder = TRY(ScratchFolder::create(run.folder));
    const Recording recording = TRY(work.record(folder / "recording"));
    const ObjectStore store = TRY(layeredStore(run.store, recording.pack, folder / "store"));
    RunContext context{.home = run.home,
                       .run = run.run,
                       .folder = folder.path(),
                       .lease = run.lease,
                       .blobs = run.blobs,
                       .secrets = run.secrets,
                       .store = store,
                       .baseTree = run.baseTree,
                       .downloads = run.downloads,
                       .stop = stop};
    const RunPlan &plan = run.run.plan;
    // Code that no revision shows must not run with a network: the worker would have a way out that leaves no tree.
    const bool online = plan.settings.setupNetwork && !plan.recipe.setup.isEmpty();
    const QString setUpOn = online ? work.startTree : recording.tree;
    const RunnerKind runner = plan.settings.runner == RunnerKind::Host ? RunnerKind::Bubblewrap : plan.settings.runner;
    Workbench bench = TRY(Workbench::create(context, setUpOn, runner, tr("a copy of the work so far")));
    TRY(setUpCopy(bench, run.blobs));

    WorkCopy copy{bench};
    if (setUpOn != recording.tree) {
        TRY(layOver(bench, setUpOn, recording.tree, context));
        copy.caveats << "Set-up ran before your changes were copied in, so what it installs or builds lacks them.";
    }
    for (const Error &objection : recording.leftOut.mid(0, 10))
        copy.caveats << run.secrets.redact(objection.message);
    return use(copy);
}

} // namespace forge
