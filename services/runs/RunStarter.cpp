#include "services/runs/RunStarter.h"

#include "services/projects/ProjectEditing.h"
#include "services/projects/Recipes.h"
#include "services/runs/ContainerReadiness.h"
#include "services/runs/Flags.h"
#include "services/runs/Sample.h"
#include "services/sandbox/Runner.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace forge {
namespace {

constexpr qsizetype maxBriefLength = 100'000;

Result<ChangeSource> sourceOf(const StartRun &request)
{
    const std::array given{request.brief.has_value(), request.patch.has_value(), request.from.has_value(),
                           request.uncommitted};
    if (std::ranges::count(given, true) != 1)
        return Error{ErrorCode::BadInput, tr("A run takes exactly one source for its change."),
                     tr("Give --brief with --provider, or --patch, --from or --uncommitted.")};
    if (request.brief.has_value() != request.provider.has_value())
        return Error{ErrorCode::BadInput, tr("A brief and a provider go together."),
                     tr("Give --brief with --provider codex or --provider claude-code.")};
    if (request.brief && (request.brief->trimmed().isEmpty() || request.brief->size() > maxBriefLength))
        return Error{ErrorCode::BadInput, tr("A brief has 1 to %1 characters.").arg(maxBriefLength),
                     tr("Say what the worker should do.")};
    return static_cast<ChangeSource>(std::ranges::find(given, true) - given.begin());
}

Result<QString> componentOf(const QString &typed, const SourceRepository &source)
{
    const QString path = QDir(source.top()).relativeFilePath(QDir::cleanPath(QDir(source.top()).filePath(typed)));
    if (path == ".." || path.startsWith("../") || path.contains('\n'))
        return Error{ErrorCode::BadInput, tr("%1 is outside the repository.").arg(typed),
                     tr("Name a folder relative to the top of the repository.")};
    return path == "." ? QString() : path;
}

QString titleOf(const StartRun &request, const SourceRepository &source)
{
    if (!request.title.trimmed().isEmpty())
        return headline(request.title, 200);
    if (request.brief)
        return headline(QString(*request.brief).remove(QRegularExpression(R"(\A\s*#+ )")));
    if (request.from)
        return headline(source.subjectOf(*request.from));
    if (request.patch) {
        static const QRegularExpression subject(R"(^Subject: (?:\[[^\]]*\] )?(?!=\?)(.+)$)",
                                                QRegularExpression::MultilineOption);
        const auto match = subject.match(QString::fromUtf8(request.patch->left(4096)));
        return match.hasMatch() ? headline(match.captured(1)) : QString();
    }
    return {};
}

Error nothingToCheck(const Project &project, const Recipe &recipe, const SourceRepository &source)
{
    Error error{ErrorCode::BadInput, tr("%1 has no check to execute, so nothing could be verified.").arg(project.name),
                tr("Commit a forge.toml, or keep a check in the settings: forge project set %1 --check 'make test'")
                    .arg(commandLine({project.name}))};
    if (recipe.source == RecipeSource::File)
        error.next = tr("Add [[checks]] to %1 and commit it.").arg(recipe.origin);
    else if (QFileInfo::exists(source.top() + "/forge.toml"))
        error.next = tr("Your forge.toml is not in the base commit, which is where Forge reads it. Commit it first.");
    return error;
}

/// For a change that came with no words of its own.
QString titleOf(const Diff &diff)
{
    const QString first = QFileInfo(diff.files.first().path).fileName();
    if (diff.files.size() == 1)
        return tr("Change %1").arg(first);
    return counted(diff.files.size() - 1, tr("Change %1 and one other file"), tr("Change %2 and %1 other files"))
        .arg(first);
}

} // namespace

Result<Run> RunStarter::start(const StartRun &request)
{
    // What can be refused without a fetch comes first.
    TRY(sourceOf(request));
    if (request.repairs)
        TRY(checkedRepairs(*request.repairs));
    const SourceRepository source = TRY(m_projects.locate(request.repository));
    if (request.uncommitted && (m_remote || source.isClone()))
        return Error{ErrorCode::BadInput, tr("Uncommitted work is only in your own folder, which the core cannot see."),
                     tr("Push a branch and use --from, or stage it all and send a patch: git diff --cached --binary | "
                        "forge run start --repo %1 --patch -")
                         .arg(commandLine({request.repository}))};
    return start(request, source, false);
}

Result<Run> RunStarter::start(const StartRun &request, const SourceRepository &source, bool sample)
{
    Run run;
    run.plan.source = TRY(sourceOf(request));
    StartRun pinned = request;
    if (request.from)
        pinned.from = TRY(source.resolveCommit(*request.from));
    run.baseCommit = TRY(pinned.from ? source.forkPoint(*pinned.from, request.base)
                                     : source.resolveCommit(request.base.value_or("HEAD")));
    run.title = titleOf(pinned, source);
    run.plan.repository = source.address();
    run.plan.brief = request.brief.value_or("").trimmed();
    run.plan.component = TRY(componentOf(request.component, source));
    run.plan.implement = request.brief.has_value();
    run.plan.sample = sample;
    TRY(freeze(run, TRY(m_projects.ensure(source)), source, request.provider));
    run.plan.settings.repairs = request.repairs.value_or(run.plan.settings.repairs);

    const RunSlot slot = TRY(m_executors.reserve());
    auto abandon = qScopeGuard([&] { m_executors.vacate(slot.id); });
    run.id = slot.id;
    const Staging staging = TRY(Staging::create(source, slot.folder + "/staging"));
    const ObjectStore store = TRY(m_repositories.open(run.projectId));
    run.plan.startTree = TRY(importChange(run, pinned, staging, store));
    if (!run.plan.implement) {
        const Diff diff = TRY(store.diff(run.baseCommit, run.plan.startTree));
        if (diff.files.isEmpty())
            return Error{ErrorCode::BadInput,
                         tr("There is no change against %1 to verify.").arg(shortDigest(run.baseCommit)),
                         tr("Make a change first. To verify the last commit, use --from HEAD --base HEAD~1.")};
        TRY(requireWithin(diff, run.plan.component));
        if (run.title.isEmpty())
            run.title = titleOf(diff);
    }
    abandon.dismiss();
    return submit(run, slot);
}

Result<Run> RunStarter::startSample()
{
    const StartRun request = TRY(prepareSample(m_home));
    return start(request, TRY(SourceRepository::open(request.repository)), true);
}

Result<Run> RunStarter::retry(const QString &id)
{
    const Run earlier = TRY(m_records.find(id));
    if (isActive(earlier.state) || earlier.state == RunState::Verified)
        return Error{ErrorCode::Conflict,
                     tr("Only a run that failed, was interrupted or was cancelled can be retried."),
                     isActive(earlier.state) ? tr("Wait for it, or cancel it.")
                                             : tr("Accept it, or reject it with a follow-up.")};
    const auto provider = earlier.plan.provider ? std::optional(earlier.plan.provider->kind) : std::nullopt;
    Run run = TRY(draftSuccessor(earlier, provider));
    // Work that was recorded is not done again. The worker goes first only if it never finished a turn, or if the tree
    // lacks part of what it made.
    const bool finishedTurn =
        std::ranges::any_of(earlier.revisions, [](const Revision &revision) { return !revision.report.isEmpty(); });
    const bool incomplete = std::ranges::count(earlier.checks, StepKind::Recording, &CheckResult::kind) > 0;
    run.plan.implement = (earlier.plan.implement && !finishedTurn) || incomplete;
    run.plan.resumed = run.plan.implement && (earlier.tree || earlier.plan.resumed);
    return queue(run);
}

Result<Run> RunStarter::draftFollowUp(const Run &rejected, const QString &note, std::optional<ProviderKind> provider)
{
    if (!provider && rejected.plan.provider)
        provider = rejected.plan.provider->kind;
    if (!provider || note.trimmed().isEmpty() || note.size() > maxBriefLength)
        return Error{ErrorCode::BadInput, tr("A follow-up needs a note and a worker."),
                     tr("Say what is wrong with --note, and name a worker with --provider if this run had none.")};
    Run run = TRY(draftSuccessor(rejected, provider));
    run.plan.source = ChangeSource::Worker;
    run.plan.notes << note.trimmed();
    run.plan.resumed = false;
    run.plan.implement = true;
    return run;
}

Result<Run> RunStarter::queue(Run draft)
{
    const RunSlot slot = TRY(m_executors.reserve());
    draft.id = slot.id;
    return submit(draft, slot);
}

Result<Run> RunStarter::submit(const Run &run, const RunSlot &slot)
{
    return m_remote ? m_executors.enqueue(run) : m_executors.launch(run, slot);
}

Result<void> RunStarter::freeze(Run &draft, const Project &project, const SourceRepository &source,
                                std::optional<ProviderKind> provider)
{
    RunPlan &plan = draft.plan;
    draft.projectId = project.id;
    plan.settings = project.settings;
    plan.references = TRY(m_screenshots.references(project.id)).references;
    plan.recipe = TRY(chooseRecipe(source, draft.baseCommit, plan.component, project.settings));
    if (plan.recipe.checks.isEmpty())
        return nothingToCheck(project, plan.recipe, source);
    TRY(requireContainers(m_home, project, plan.recipe));
    // A worker is all that would use the host's programs, or bubblewrap.
    if (plan.settings.runner == RunnerKind::Container && !provider) {
        plan.settings.toolchains.clear();
        return {};
    }
    for (const Toolchain &toolchain : plan.settings.toolchains) {
        // The system's version would quietly take its place.
        if (!QFileInfo::exists(toolchain.root))
            return Error{ErrorCode::Unavailable,
                         tr("The project's %1, at %2, is gone.").arg(toolchain.name, toolchain.root),
                         tr("Look for the toolchains again: forge project set %1 --find-toolchains")
                             .arg(commandLine({project.name}))};
    }
    if (provider)
        plan.provider = TRY(m_providers.freeze(*provider));
    if (provider || plan.settings.runner == RunnerKind::Bubblewrap || plan.recipe.browser) {
        const Result<void> sandbox = Runner::create(RunnerKind::Bubblewrap)->probe();
        if (!sandbox && plan.sample)
            plan.settings.runner = RunnerKind::Host;
        else if (!sandbox && plan.settings.runner == RunnerKind::Host)
            return Error{sandbox.error().code, sandbox.error().message,
                         tr("Workers and screenshots need a sandbox even when checks run on the host. docs/sandbox.md "
                            "says how to allow one.")};
        else if (!sandbox && plan.settings.runner == RunnerKind::Container)
            return Error{sandbox.error().code, sandbox.error().message,
                         tr("Workers need bubblewrap even when checks run in containers. docs/sandbox.md says how to "
                            "allow it.")};
        else
            TRY(sandbox);
    }
    return {};
}

Result<Run> RunStarter::draftSuccessor(const Run &earlier, std::optional<ProviderKind> provider)
{
    const Result<Project> found = m_projects.find(earlier.projectId);
    if (!found && found.error().code == ErrorCode::NotFound)
        return Error{ErrorCode::Conflict, tr("The project %1 has been removed.").arg(earlier.projectName),
                     tr("Add it again.")};
    const Project project = TRY(found);
    Run run{.title = earlier.title, .baseCommit = earlier.baseCommit, .follows = earlier.id, .plan = earlier.plan};
    run.plan.startTree = earlier.tree.value_or(earlier.plan.startTree);
    run.plan.sample = earlier.plan.sample && !provider;
    TRY(freeze(run, project, TRY(m_projects.open(project.repository, Freshness::AsLastSeen)), provider));
    return run;
}

Result<QString> RunStarter::importChange(const Run &draft, const StartRun &request, const Staging &staging,
                                         const ObjectStore &store)
{
    TRY(m_repositories.keep(draft.projectId, store, TRY(staging.pack(draft.baseCommit, {}, store))));
    const QString baseTree = TRY(store.treeOf(draft.baseCommit));
    // Before Git reads the work tree, where an LFS filter would write to the source.
    TRY(store.requireSupported(baseTree));
    if (request.brief)
        return baseTree;

    const QString tree = TRY(request.patch  ? staging.applyPatch(draft.baseCommit, *request.patch)
                             : request.from ? staging.treeOf(*request.from)
                                            : staging.snapshotWorkTree(draft.baseCommit, draft.plan.component));
    TRY(m_repositories.keep(draft.projectId, store, TRY(staging.pack(tree, baseTree, store))));
    TRY(store.requireSupported(tree));
    return tree;
}

} // namespace forge
