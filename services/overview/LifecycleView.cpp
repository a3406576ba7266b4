#include "services/overview/LifecycleView.h"

#include "models/Containers.h"
#include "models/Labels.h"

namespace forge {
namespace {

Phase &phaseOf(Lifecycle &lifecycle, PhaseKind kind)
{
    return lifecycle.phases[static_cast<int>(kind)];
}

Gap gapFrom(const Error &error)
{
    return {error.message, error.next};
}

Phase unfilled(PhaseKind kind, const QString &purpose, const QString &instead)
{
    return {.kind = kind, .purpose = purpose, .missing = {{tr("Nothing in Forge carries out this phase."), instead}}};
}

QStringList commandsOf(const QList<Step> &steps)
{
    QStringList commands;
    for (const Step &step : steps)
        commands << commandLine(step.argv);
    return commands;
}

/// Who does what in each phase, given a recipe and settings.
Lifecycle outline(const QString &subject, const Recipe &recipe, const ProjectSettings &settings)
{
    const QString forge = "Forge";
    const QString you = tr("Operator");
    const bool contained = settings.runner == RunnerKind::Container;
    const ContainerSettings &container = settings.container;
    const QString runner = contained
                               ? tr("%1 containers of %2").arg(nameOf(container.engine), shortImage(container.image))
                               : nameOf(settings.runner);
    QStringList prepareTools = QStringList{"Git"} + commandsOf(recipe.setup);
    if (!recipe.setup.isEmpty() && settings.setupNetwork)
        prepareTools << tr("Public hosts, through Forge's proxy");
    QStringList verifyTools = commandsOf(recipe.checks);
    if (recipe.browser)
        verifyTools << counted(recipe.browser->screenshotCount(), tr("Chromium, for one screenshot"),
                               tr("Chromium, for %1 screenshots"));
    if (contained && recipe.browser && !recipe.browser->image.isEmpty())
        verifyTools << tr("The browser's image, %1").arg(shortImage(recipe.browser->image));
    if (contained)
        verifyTools << tr("Limited to %1").arg(limitsText(container));
    for (const Toolchain &toolchain : contained ? QList<Toolchain>() : settings.toolchains)
        verifyTools << tr("%1 from %2, read-only").arg(toolchain.name, toolchain.root);

    return {subject,
            {unfilled(PhaseKind::Design, tr("Agree on what to build."), tr("Put the design in the run's brief.")),
             {.kind = PhaseKind::Prepare,
              .purpose = tr("Freeze the settings, make a private copy and install its dependencies."),
              .participants = {forge},
              .executor = tr("Forge's executor; set-up runs in: %1").arg(runner),
              .tools = prepareTools},
             {.kind = PhaseKind::Implement, .purpose = tr("Make the change in the private copy.")},
             {.kind = PhaseKind::Verify,
              .purpose = tr("Run the checks and take screenshots on a fresh checkout of the result."),
              .participants = {forge},
              .executor = tr("Forge's executor; checks run in: %1").arg(runner),
              .tools = verifyTools},
             unfilled(PhaseKind::Assurance, tr("Look for security and quality problems."),
                      tr("Declare scanners as checks in forge.toml.")),
             {.kind = PhaseKind::Publication,
              .purpose = tr("Review the evidence, accept the tree and create a branch with exactly that tree."),
              .participants = {you, forge},
              .executor = tr("Git, with the operator's own credentials"),
              .tools = {"git update-ref", "git push"}},
             unfilled(PhaseKind::Deploy, tr("Release the change and watch it."),
                      tr("Deploy the published branch with your own pipeline.")),
             unfilled(PhaseKind::Maintain, tr("Keep what shipped healthy."), tr("Start a run for each fix."))}};
}

void describeWorker(Phase &phase)
{
    phase.executor = tr("The worker's official program, in the bubblewrap sandbox");
    phase.tools = {tr("The program's own file and shell tools"), tr("Its provider's hosts, through Forge's proxy")};
}

void addRecords(Lifecycle &lifecycle, const Run &run, bool titled)
{
    const auto add = [&](PhaseKind kind, const QString &text, const QDateTime &at) {
        phaseOf(lifecycle, kind).records << PhaseRecord{titled ? run.title + ": " + text : text, run.id, at};
    };
    add(PhaseKind::Prepare, tr("Frozen at commit %1").arg(shortDigest(run.baseCommit)), run.createdAt);
    for (const Revision &revision : run.revisions) {
        add(PhaseKind::Implement, tr("Tree %1, from %2").arg(shortDigest(revision.tree), authorOf(run.plan)),
            revision.recordedAt);
        const auto passed = std::ranges::count_if(revision.checks, &CheckResult::passed);
        if (revision.passed)
            add(PhaseKind::Verify,
                tr("%1 of %2 steps passed on tree %3")
                    .arg(passed)
                    .arg(revision.checks.size())
                    .arg(shortDigest(revision.tree)),
                revision.recordedAt);
    }
    if (run.verdict)
        add(PhaseKind::Publication,
            (run.accepted() ? tr("Accepted by %1") : tr("Rejected by %1")).arg(run.verdict->actor), run.verdict->at);
    for (const Publication &publication : run.publications)
        add(PhaseKind::Publication,
            tr("%1 on %2: %3").arg(publication.branch, publication.target, statusOf(publication.outcome).word),
            publication.at);
}

/// The phase that an active run is in, or in which an ended one stopped.
PhaseKind reachedBy(const Run &run)
{
    switch (run.state == RunState::Verified ? run.state : run.endedIn.value_or(run.state)) {
    case RunState::Implementing:
    case RunState::Repairing:
        return PhaseKind::Implement;
    case RunState::Verifying:
        return PhaseKind::Verify;
    case RunState::Verified:
        return PhaseKind::Publication;
    default:
        return PhaseKind::Prepare;
    }
}

void describePublication(Phase &phase, const Run &run)
{
    phase.status = PhaseStatus::Ready;
    if (run.published())
        phase.status = PhaseStatus::Done;
    else if (run.rejected())
        phase.status = PhaseStatus::Skipped;
    else if (run.accepted())
        phase.missing << Gap{tr("The accepted tree has no branch yet."), tr("Publish the run.")};
    else
        phase.missing << Gap{tr("Nobody has decided on this tree."), tr("Review the run, then accept or reject it.")};
}

QList<Gap> verificationGaps(const ProjectOutlook &outlook, const Recipe &recipe)
{
    QList<Gap> gaps;
    if (recipe.checks.isEmpty())
        gaps << Gap{tr("There is no check to execute."),
                    tr("Commit a forge.toml, or keep checks in the project's settings.")};
    const auto need = [&](const Result<void> &part) {
        if (!part)
            gaps << gapFrom(part.error());
    };
    const RunnerKind runner = outlook.project.settings.runner;
    if (runner == RunnerKind::Container) {
        need(outlook.containers);
        return gaps;
    }
    if (recipe.browser)
        need(outlook.browser);
    if (runner == RunnerKind::Bubblewrap || recipe.browser)
        need(outlook.sandbox);
    return gaps;
}

} // namespace

Lifecycle lifecycleOf(const ProjectOutlook &outlook)
{
    const Recipe recipe = outlook.inspection ? outlook.inspection->recipe : Recipe();
    const ProjectSettings &settings = outlook.project.settings;
    Lifecycle lifecycle = outline(outlook.project.name, recipe, settings);

    Phase &prepare = phaseOf(lifecycle, PhaseKind::Prepare);
    if (!outlook.inspection)
        prepare.missing << gapFrom(outlook.inspection.error());

    Phase &implement = phaseOf(lifecycle, PhaseKind::Implement);
    describeWorker(implement);
    QList<Gap> unready;
    for (const Provider &provider : outlook.providers) {
        const Readiness &readiness = provider.readiness;
        if (readiness.state == ReadinessState::Missing || readiness.state == ReadinessState::Failed)
            unready << Gap{readiness.evidence, readiness.next};
        else
            implement.participants << QString("%1 (%2)").arg(nameOf(provider.settings.kind),
                                                             statusOf(readiness.state).word.toLower());
    }
    if (implement.participants.isEmpty())
        implement.missing = unready;

    if (!outlook.sandbox)
        implement.missing << gapFrom(outlook.sandbox.error());

    Phase &verify = phaseOf(lifecycle, PhaseKind::Verify);
    verify.missing = verificationGaps(outlook, recipe);

    for (Phase *phase : {&prepare, &implement, &verify, &phaseOf(lifecycle, PhaseKind::Publication)})
        phase->status = phase->missing.isEmpty() ? PhaseStatus::Ready : PhaseStatus::Blocked;
    if (!recipe.setup.isEmpty() && !settings.setupNetwork && settings.runner != RunnerKind::Host)
        prepare.missing << Gap{tr("Set-up has no network."),
                               tr("If it downloads anything, allow that in the project's settings.")};
    for (const Run &run : outlook.recentRuns)
        addRecords(lifecycle, run, true);
    return lifecycle;
}

Lifecycle lifecycleOf(const Run &run)
{
    Lifecycle lifecycle = outline(run.title, run.plan.recipe, run.plan.settings);
    const PhaseKind reached = reachedBy(run);
    for (const PhaseKind kind : {PhaseKind::Prepare, PhaseKind::Implement, PhaseKind::Verify, PhaseKind::Publication}) {
        Phase &phase = phaseOf(lifecycle, kind);
        if (kind < reached)
            phase.status = PhaseStatus::Done;
        else if (isActive(run.state))
            phase.status = kind == reached ? PhaseStatus::Active : PhaseStatus::Waiting;
        else
            phase.status = kind == reached && run.problem ? PhaseStatus::Failed : PhaseStatus::Skipped;
    }
    if (run.problem)
        phaseOf(lifecycle, reached).missing << gapFrom(*run.problem);
    if (reached == PhaseKind::Publication)
        describePublication(phaseOf(lifecycle, reached), run);

    Phase &implement = phaseOf(lifecycle, PhaseKind::Implement);
    if (run.plan.provider) {
        implement.participants = {authorOf(run.plan)};
        describeWorker(implement);
    } else {
        implement.status = PhaseStatus::Skipped;
        implement.executor = tr("No worker: the change was made elsewhere");
    }
    addRecords(lifecycle, run, false);
    return lifecycle;
}

} // namespace forge
