#pragma once

#include "models/Operation.h"
#include "models/Project.h"

namespace forge {

inline Field projectField(QString &project)
{
    return {"project", project, "The project's name, id, URL or folder", Field::Subject};
}

inline Field repositoryField(QString &repository, unsigned traits)
{
    return {"repo", repository, "The repository's Git URL or folder, or its project's name",
            traits | Field::Repository};
}

struct InspectRepository {
    static constexpr Declaration declaration{"project inspect", "Show what Forge would run in a repository",
                                             Permission::Read, "GET /repositories", Declaration::ReachesOut};
    using Reply = Inspection;

    QString repository;

    Fields fields() { return {repositoryField(repository, Field::Subject)}; }
};

/// Settings to change. What is left empty stays as it is.
struct ProjectEdits {
    std::optional<QString> name;
    std::optional<RunnerKind> runner;
    std::optional<bool> setupNetwork;
    std::optional<QStringList> admittedHosts;
    std::optional<int> repairs;
    std::optional<QStringList> environment;
    std::optional<QStringList> setup;
    std::optional<QStringList> checks;
    std::optional<int> timeout;
    std::optional<ContainerEngine> engine;
    std::optional<QString> image;
    std::optional<QStringList> admittedImages;
    std::optional<int> memory;
    std::optional<int> cpus;
    std::optional<int> processes;

    /// For a project that is added in passing. Nobody has chosen its checks, so each run detects them afresh.
    static ProjectEdits keepingNothing() { return {.setup = QStringList(), .checks = QStringList()}; }

    Fields after(const Field &subject)
    {
        return {subject,
                {"name", name, "What to call the project"},
                {"runner", runner, "Where set-up and checks run; host is not sandboxed"},
                {"setup_network", setupNetwork, "Let set-up commands reach public hosts through Forge's proxy"},
                {"admit", admittedHosts, "A local or private HOST[:PORT] that set-up may reach too"},
                {"repairs", repairs, "How often failed checks go back to the worker, 0 to 3"},
                {"env", environment, "NAME=VALUE for every command; not for secrets"},
                {"setup", setup, "A set-up command, used where there is no forge.toml"},
                {"check", checks, "[NAME: ]COMMAND, used where there is no forge.toml"},
                {"timeout", timeout, "Seconds for each of those commands"},
                {"engine", engine, "The program that runs containers"},
                {"image", image, "The container runner's image, as NAME@sha256:DIGEST"},
                {"admit_image", admittedImages, "An image that forge.toml may ask for"},
                {"memory", memory, "MiB of memory for a container"},
                {"cpus", cpus, "Cores for a container"},
                {"processes", processes, "The most processes in a container"}};
    }
};

struct AddProject {
    static constexpr Declaration declaration{"project add", "Add a repository as a project", Permission::Decide,
                                             "POST /projects", Declaration::ReachesOut};
    using Reply = Project;

    QString repository;
    ProjectEdits edits;

    Fields fields() { return edits.after(repositoryField(repository, Field::Subject)); }
};

struct EditProject {
    static constexpr Declaration declaration{"project set", "Change a project's settings for later runs",
                                             Permission::Decide, "PATCH /projects/{project}",
                                             Declaration::Destructive | Declaration::Idempotent};
    using Reply = Project;

    QString project;
    ProjectEdits edits;
    bool findToolchains = false;

    Fields fields()
    {
        Fields all = edits.after(projectField(project));
        all.emplace_back("find_toolchains", findToolchains, "Look for the toolchains on PATH again");
        return all;
    }
};

struct ShowProject {
    static constexpr Declaration declaration{"project show", "Show a project's settings", Permission::Read,
                                             "GET /projects/{project}"};
    using Reply = Project;

    QString project;

    Fields fields() { return {projectField(project)}; }
};

struct ProjectList {
    QList<Project> projects;

    Fields fields() { return {{"projects", projects}}; }
};

struct ListProjects {
    static constexpr Declaration declaration{"project list", "List the projects", Permission::Read, "GET /projects"};
    using Reply = ProjectList;

    static Fields fields() { return {}; }
};

struct RemoveProject {
    static constexpr Declaration declaration{
        "project remove", "Take a project off the list with its settings, keeping its runs", Permission::Decide,
        "DELETE /projects/{project}", Declaration::Destructive | Declaration::Idempotent};
    using Reply = Done;

    QString project;

    Fields fields() { return {projectField(project)}; }
};

} // namespace forge
