#include "services/projects/Projects.h"

#include "services/projects/ProjectEditing.h"
#include "services/projects/Recipes.h"
#include "services/sandbox/Toolchains.h"
#include "services/system/Digest.h"

#include <QFileInfo>

namespace forge {
namespace {

template<class Source>
Result<QList<Project>> selectProjects(Source &source, const QByteArray &condition, const Parameters &parameters = {})
{
    const QByteArray sql =
        "SELECT id, name, repository, settings, added_at FROM projects WHERE NOT removed AND " + condition;
    QList<Project> projects;
    for (Row &row : TRY(source.query(sql, parameters)))
        projects << Project{row.text(), row.text(), row.text(), TRY(row.record<ProjectSettings>()), row.time()};
    return projects;
}

QList<Toolchain> toolchainsFor(const SourceRepository &source, const Recipe &recipe)
{
    QStringList programs;
    for (const Step &step : recipe.setup + recipe.checks)
        programs << step.argv.value(0);
    if (recipe.browser)
        programs << recipe.browser->startArgv.value(0);
    return findToolchains(source.top(), programs);
}

Result<Recipe> recipeAtHead(const SourceRepository &source, const ProjectSettings &settings)
{
    return chooseRecipe(source, TRY(source.resolveCommit("HEAD")), {}, settings);
}

Result<bool> nameIsTaken(Connection &transaction, const Project &project)
{
    return !TRY(selectProjects(transaction, "name = $1 AND id <> $2", {project.name, project.id})).isEmpty();
}

Error takenName(const QString &name)
{
    return {ErrorCode::Conflict, tr("Another project is called %1.").arg(name), tr("Choose another name.")};
}

} // namespace

Result<ProjectList> Projects::list()
{
    return ProjectList{TRY(selectProjects(m_database, "true ORDER BY lower(name)"))};
}

Result<Project> Projects::find(const QString &reference)
{
    const auto named = TRY(
        selectProjects(m_database, "$1 IN (id, name) OR (repository = $1 AND $2)", {reference, !m_caller.isRemote()}));
    if (!named.isEmpty())
        return named.first();
    std::optional<Project> project;
    if (isGitUrl(reference))
        project = TRY(projectAt(TRY(checkedGitUrl(reference))));
    else if (m_caller.isRemote() && (reference.contains('/') || reference.startsWith('.')))
        return Error{ErrorCode::BadInput,
                     tr("%1 is a path on your computer, and this core runs on another.").arg(reference),
                     tr("Push the repository and give its Git URL, or name a project of this core.")};
    else if (const auto source = m_caller.isRemote() ? Error() : SourceRepository::open(reference))
        project = TRY(projectAt(source->mainAddress()));
    if (project)
        return *project;
    return Error{ErrorCode::NotFound, tr("There is no project %1.").arg(reference),
                 tr("See forge project list, or add it with forge project add.")};
}

Result<SourceRepository> Projects::locate(const QString &reference, Freshness freshness)
{
    if (isGitUrl(reference)) {
        const QString url = TRY(checkedGitUrl(reference));
        // Otherwise a token that can only read could have the core fetch whatever it can reach.
        const std::optional<Project> project = TRY(projectAt(url));
        if (!project)
            TRY(m_caller.require(Permission::Write));
        return open(project ? project->repository : url, freshness);
    }
    if (!m_caller.isRemote() && (reference.contains('/') || QFileInfo(reference).isDir()))
        return SourceRepository::open(reference);
    return open(TRY(find(reference)).repository, freshness);
}

Result<SourceRepository> Projects::open(const QString &address, Freshness freshness) const
{
    if (!isGitUrl(address))
        return SourceRepository::open(address);
    const QString folder = TRY(m_home.folder("sources")) + '/' + digestOf(address.toUtf8()).right(32);
    // Who can only read cannot keep the core busy with other hosts.
    TRY(refreshClone(address, folder, m_caller.may(Permission::Write) ? freshness : Freshness::AsLastSeen));
    return SourceRepository::ofClone(address, folder);
}

Result<Inspection> Projects::inspect(const QString &reference, Freshness freshness)
{
    const SourceRepository source = TRY(locate(reference, freshness));
    const std::optional<Project> project = TRY(projectAt(source.mainAddress()));
    const QString head = TRY(source.resolveCommit("HEAD"));
    const Result<Recipe> chosen = chooseRecipe(source, head, {}, project ? project->settings : ProjectSettings());
    if (!chosen) {
        Error error = chosen.error();
        error.next = (error.next + ' ' + warningAboutUncommittedRecipe(source.address())).trimmed();
        return error;
    }
    const Recipe &recipe = *chosen;
    return Inspection{.repository = source.address(),
                      .name = project ? project->name : source.name(),
                      .project = project,
                      .head = head,
                      .branch = source.currentBranch(),
                      .defaultBranch = source.defaultBranch(),
                      .branches = source.branches(),
                      .remotes = source.remotes(),
                      .recipe = recipe,
                      .toolchains = project ? project->settings.toolchains : toolchainsFor(source, recipe)};
}

Result<Project> Projects::add(const AddProject &request)
{
    const SourceRepository source = TRY(locate(request.repository));
    TRY(recipeAtHead(source, {}));
    if (const auto project = TRY(insert(source, request.edits)))
        return *project;
    return Error{ErrorCode::Conflict, tr("%1 is a project already.").arg(source.mainAddress()),
                 tr("Change its settings with forge project set.")};
}

Result<Project> Projects::ensure(const SourceRepository &source)
{
    if (const auto project = TRY(projectAt(source.mainAddress())))
        return *project;
    TRY(insert(source, ProjectEdits::keepingNothing()));
    if (const auto project = TRY(projectAt(source.mainAddress())))
        return *project;
    return Error{ErrorCode::Conflict, tr("The project %1 has been removed.").arg(source.name()), tr("Add it again.")};
}

Result<Project> Projects::edit(const EditProject &request)
{
    Project project = TRY(find(request.project));
    std::optional<QList<Toolchain>> toolchains;
    if (request.findToolchains) {
        const SourceRepository source = TRY(open(project.repository));
        TRY(applyEdits(request.edits, project));
        toolchains = toolchainsFor(source, TRY(recipeAtHead(source, project.settings)));
    }
    TRY(m_database.transact(
        [&](Connection &transaction) -> Result<void> {
            TRY(transaction.execute("LOCK projects IN SHARE ROW EXCLUSIVE MODE"));
            project = TRY(selectProjects(transaction, "id = $1", {project.id})).value(0, project);
            TRY(applyEdits(request.edits, project));
            project.settings.toolchains = toolchains.value_or(project.settings.toolchains);
            if (TRY(nameIsTaken(transaction, project)))
                return takenName(project.name);
            TRY(transaction.query("UPDATE projects SET name = $2, settings = $3 WHERE id = $1",
                                  {project.id, project.name, Parameter::json(project.settings)}));
            return {};
        },
        {{Topic::Projects}}));
    return project;
}

Result<Done> Projects::remove(const QString &reference)
{
    const Project project = TRY(find(reference));
    TRY(m_database.write("UPDATE projects SET removed = true WHERE id = $1", {project.id}, {{Topic::Everything}}));
    return Done{tr("Removed %1 and its settings. Its repository is untouched. Its runs are kept, and leave the inbox.")
                    .arg(project.name)};
}

Result<std::optional<Project>> Projects::projectAt(const QString &address)
{
    // A second project for another spelling would be without the first one's checks.
    const QString bare = isGitUrl(address) ? withoutGitEnding(address) : QString();
    const auto spellings =
        "(repository = $1 OR ($2 <> '' AND repository IN ($2, $2 || '.git', $2 || '/.git'))) ORDER BY repository <> $1";
    const QList<Project> found = TRY(selectProjects(m_database, spellings, {address, bare}));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

Result<std::optional<Project>> Projects::insert(const SourceRepository &source, const ProjectEdits &edits)
{
    Project project{newId(), source.name(), source.mainAddress()};
    // A broken forge.toml at HEAD is no obstacle here: the run may start from another commit.
    if (const auto found = recipeAtHead(source, {}); found && found->source == RecipeSource::Profile) {
        project.settings.setup = found->setup;
        project.settings.checks = found->checks;
    }
    TRY(applyEdits(edits, project));
    const auto recipe = recipeAtHead(source, project.settings);
    project.settings.toolchains = toolchainsFor(source, recipe ? *recipe : Recipe());

    bool added = false;
    TRY(m_database.transact(
        [&](Connection &transaction) -> Result<void> {
            TRY(transaction.execute("LOCK projects IN SHARE ROW EXCLUSIVE MODE"));
            if (!TRY(selectProjects(transaction, "repository = $1", {project.repository})).isEmpty())
                return {};
            const QString wanted = project.name;
            for (int number = 2; TRY(nameIsTaken(transaction, project)); ++number) {
                if (edits.name)
                    return takenName(wanted);
                project.name = wanted + '-' + QString::number(number);
            }
            TRY(transaction.query(R"(
            INSERT INTO projects (id, name, repository, settings) VALUES ($1, $2, $3, $4)
                ON CONFLICT (repository) DO UPDATE SET name = $2, settings = $4, removed = false)",
                                  {project.id, project.name, project.repository, Parameter::json(project.settings)}));
            added = true;
            return {};
        },
        {{Topic::Projects}}));
    if (!added)
        return std::optional<Project>();
    return projectAt(project.repository);
}

} // namespace forge
