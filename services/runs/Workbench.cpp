#include "services/runs/Workbench.h"

#include "models/Containers.h"
#include "models/Labels.h"
#include "services/system/Digest.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace forge {

Workbench::Workbench(RunContext &context, QString folder, Checkout checkout, RunnerKind runner, QString label,
                     bool isBase)
    : m_context(context),
      m_folder(std::move(folder)),
      m_checkout(std::move(checkout)),
      m_runner(runner),
      m_label(std::move(label)),
      m_isBase(isBase)
{}

Result<Workbench> Workbench::create(RunContext &context, const QString &tree, RunnerKind runner, const QString &label)
{
    const QString folder = context.folder + '/' + newId();
    Checkout checkout = TRY(Checkout::create(context.store, tree, folder + "/workspace", context.stop));
    const bool isBase = tree == context.baseTree;
    return Workbench(context, folder, std::move(checkout), runner, label, isBase);
}

Job Workbench::job() const
{
    const RunPlan &plan = m_context.run.plan;
    const QUrl address(plan.repository);
    return {.workspace = m_checkout.path(),
            .folder = plan.recipe.folder,
            .scratch = m_folder + "/scratch",
            .environment = plan.recipe.environment + plan.settings.environment,
            .toolchains = plan.settings.toolchains,
            .hidden = {m_context.home.path(), address.isLocalFile() ? address.toLocalFile() : plan.repository,
                       QDir::homePath()}};
}

Job Workbench::workerJob() const
{
    static const QRegularExpression steering("^(ANTHROPIC|CLAUDE|OPENAI|CODEX|LD|BUN|XDG|SSL_CERT|NODE_TLS|NODE_EXTRA)_"
                                             "|^(NODE_OPTIONS|PATH|HOME|ALL_PROXY|all_proxy)$");
    const RunPlan &plan = m_context.run.plan;
    Job worker = job();
    worker.folder.clear();
    worker.writableFolder = plan.component;
    worker.environment = plan.recipe.environment;
    worker.environment.removeIf([](const Variable &variable) { return variable.name.contains(steering); });
    worker.environment << plan.settings.environment;
    return worker;
}

decltype(EgressPolicy::record) Workbench::connectionRecorder() const
{
    struct Seen {
        std::mutex mutex;
        QSet<QString> lines;
    };
    return [&context = m_context, seen = std::make_shared<Seen>()](const Destination &to,
                                                                   const QString &refusal) -> Result<void> {
        constexpr qsizetype maxDestinations = 1000;
        const QString name = context.secrets.redact(to.text());
        const QString line =
            refusal.isEmpty() ? tr("Allowed a connection to %1.").arg(name) : tr("Refused %1: %2").arg(name, refusal);
        const std::scoped_lock lock(seen->mutex);
        if (seen->lines.contains(line))
            return {};
        if (seen->lines.size() >= maxDestinations)
            return Error{ErrorCode::Refused, tr("One command may reach %1 destinations.").arg(maxDestinations), {}};
        TRY(context.lease.connection(name, refusal));
        context.lease.note(ActivityKind::Network, line);
        seen->lines << line;
        return {};
    };
}

Result<QList<CheckResult>> Workbench::setUp()
{
    const RunPlan &plan = m_context.run.plan;
    QList<CheckResult> results;
    if (plan.recipe.setup.isEmpty())
        return results;
    Job setup = job();
    if (plan.settings.setupNetwork)
        setup.network = EgressPolicy{{"*"}, plan.settings.admittedHosts, connectionRecorder()};
    if (m_context.downloads)
        TRY(m_context.downloads->lendTo(setup, *Runner::create(m_runner, plan.settings.container)));
    for (const Step &step : plan.recipe.setup) {
        results << TRY(runStep(step, StepKind::Setup, setup));
        if (!results.last().passed)
            return results;
    }
    if (m_context.downloads && m_isBase)
        TRY(m_context.downloads->keepFrom(setup));
    return results;
}

Result<CheckResult> Workbench::check(const Step &step)
{
    return runStep(step, StepKind::Check, job());
}

Result<Captured> Workbench::capture(const BrowserPlan &plan)
{
    m_context.lease.note(ActivityKind::Note, tr("Taking screenshots of %1").arg(m_label));
    QList<KeptScene> scenes;
    const auto keep = [&](const CapturedScene &taken) -> Result<void> {
        KeptScene kept{taken.scene, taken.journeyFailed, {}, taken.size, {}, taken.words, taken.findings};
        if (!taken.image.isEmpty())
            kept.image = TRY(m_context.blobs.put(taken.image));
        if (!taken.snapshot.isEmpty())
            kept.snapshot = TRY(m_context.blobs.put(taken.snapshot));
        scenes << kept;
        return {};
    };
    const SceneKeeper keeper{[&](const QString &text) { return m_context.secrets.redact(text); }, keep};
    const ProjectSettings &settings = m_context.run.plan.settings;
    QString intent = tr("Start %1 on %2 and capture its pages").arg(commandLine(plan.startArgv), m_label);
    if (settings.runner == RunnerKind::Container)
        intent += " (" + forBrowser(settings.container, plan).image + ')';
    const Capture capture = TRY(m_context.lease.around<Capture>(
        EffectKind::Browser, intent, [&] { return shoot(plan, keeper); },
        [&](const Capture &done) { return std::pair(done.passed, m_context.secrets.redact(done.summary)); }));
    return Captured{{.name = "browser",
                     .passed = capture.passed,
                     .kind = StepKind::Browser,
                     .argv = plan.startArgv,
                     .summary = m_context.secrets.redact(capture.summary),
                     .milliseconds = capture.elapsed.count(),
                     .log = TRY(keepLog(capture.log))},
                    capture.browser,
                    scenes,
                    capture.idleMasks};
}

Result<Capture> Workbench::shoot(const BrowserPlan &plan, const SceneKeeper &keeper) const
{
    const ProjectSettings &settings = m_context.run.plan.settings;
    // A browser is sandboxed even where checks are not. The sample is our own code.
    const bool unfit = settings.runner == RunnerKind::Host && !m_context.run.plan.sample;
    const auto runner =
        Runner::create(unfit ? RunnerKind::Bubblewrap : settings.runner, forBrowser(settings.container, plan));
    return capturePages(plan, job(), *runner, keeper, m_context.stop);
}

Result<CheckResult> Workbench::runStep(const Step &step, StepKind kind, Job job)
{
    job.argv = step.argv;
    job.exchange = {
        .timeLimit = std::chrono::seconds(step.timeout), .outputLimit = step.maxOutputBytes, .mergeErrors = true};
    const QString command = commandLine(step.argv);
    const ContainerSettings &container = m_context.run.plan.settings.container;
    m_context.lease.note(
        ActivityKind::Note,
        (kind == StepKind::Setup ? tr("Setting up %2: %1") : tr("Checking %2: %1")).arg(command, m_label));
    const auto run = [&]() -> Result<CheckResult> {
        const Finished finished = TRY(Runner::create(m_runner, container)->run(job, m_context.stop));
        if (finished.ending == Ending::Stopped)
            return programFailure(tr("finish %1").arg(step.name), finished, {});
        if (!QFileInfo::exists(job.workspace))
            return workspaceVanished();
        CheckResult result{.name = step.name,
                           .passed = finished.succeeded(),
                           .kind = kind,
                           .argv = step.argv,
                           .summary = describeEnding(finished, job),
                           .exitCode =
                               finished.ending == Ending::Exited ? std::optional(finished.exitCode) : std::nullopt,
                           .milliseconds = finished.elapsed.count(),
                           .log = TRY(keepLog(finished.output))};
        if (const QStringList altered =
                kind == StepKind::Setup && result.passed ? TRY(m_checkout.alteredFiles()) : QStringList();
            !altered.isEmpty()) {
            result.passed = false;
            result.summary =
                tr("It altered tracked files, which set-up must not do: %1.").arg(altered.mid(0, 10).join(", "));
        }
        return result;
    };
    const QString place = m_runner == RunnerKind::Container ? container.image : nameOf(m_runner);
    const QString intent =
        tr("Run %1 on %2 (%3, at most %4 s)").arg(command, m_label, place, QString::number(step.timeout));
    return m_context.lease.around<CheckResult>(EffectKind::Command, intent, run, [](const CheckResult &result) {
        return std::pair(result.passed, result.summary);
    });
}

Result<QString> Workbench::keepLog(const QByteArray &log)
{
    return m_context.blobs.put(m_context.secrets.redact(log));
}

} // namespace forge
