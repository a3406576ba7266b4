#pragma once

#include "models/Recipe.h"
#include "models/Result.h"

namespace forge {

/// Whether a repository is named by a Git URL, in its long form or as user@host:path, and not by a folder.
bool isGitUrl(const QString &repository);

enum class RunnerKind : std::uint8_t { Bubblewrap, Host, Container };

constexpr auto namesOf(RunnerKind /*tag*/)
{
    return std::array{"bubblewrap", "host", "container"};
}

enum class ContainerEngine : std::uint8_t { Podman, Docker };

constexpr auto namesOf(ContainerEngine /*tag*/)
{
    return std::array{"podman", "docker"};
}

/// How the container runner works. Every image is pinned, as NAME@sha256:DIGEST.
struct ContainerSettings {
    ContainerEngine engine = ContainerEngine::Podman;
    QString image;              ///< For set-up and checks, and for the browser unless the repository asks for another.
    QStringList admittedImages; ///< Those that a repository may ask for.
    int memory = 4096;          ///< MiB.
    int cpus = 2;
    int processes = 2048;

    Fields fields()
    {
        return {{"engine", engine}, {"image", image}, {"admitted_images", admittedImages},
                {"memory", memory}, {"cpus", cpus},   {"processes", processes}};
    }
    bool operator==(const ContainerSettings &) const = default;
};

/// Programs installed outside the system folders, which a sandbox sees read-only.
struct Toolchain {
    QString name;     ///< The program that it was found by.
    QString root;     ///< The folder, or single file, that is mounted.
    QString programs; ///< The folder that goes on PATH.

    Fields fields() { return {{"name", name}, {"root", root}, {"programs", programs}}; }
    bool operator==(const Toolchain &) const = default;
};

/// What the operator permits. None of it can come from a repository.
struct ProjectSettings {
    static constexpr int maxRepairs = 3;

    RunnerKind runner = RunnerKind::Bubblewrap;
    bool setupNetwork = false;
    QStringList admittedHosts; ///< HOST or HOST:PORT that set-up may reach although it is local or private.
    int repairs = 2;
    QList<Variable> environment; ///< Wins over the recipe's.
    QList<Toolchain> toolchains;
    QList<Step> setup; ///< With `checks`, the recipe for a base commit that has no forge.toml.
    QList<Step> checks;
    ContainerSettings container;

    Fields fields()
    {
        return {{"runner", runner},
                {"setup_network", setupNetwork},
                {"admitted_hosts", admittedHosts},
                {"repairs", repairs},
                {"env", environment},
                {"toolchains", toolchains},
                {"setup", setup},
                {"checks", checks},
                {"container", container}};
    }
    bool operator==(const ProjectSettings &) const = default;
};

struct Project {
    QString id;
    QString name;
    QString repository; ///< The Git URL, or the top folder, of the source repository.
    ProjectSettings settings;
    QDateTime addedAt;

    Fields fields()
    {
        return {{"id", id}, {"name", name}, {"repository", repository}, {"settings", settings}, {"added_at", addedAt}};
    }
    bool operator==(const Project &) const = default;
};

/// What Forge finds in a repository as it stands now, whether or not it is a project yet.
struct Inspection {
    QString repository;
    QString name;
    std::optional<Project> project;
    QString head;
    QString branch; ///< Empty for a detached HEAD.
    QString defaultBranch;
    QStringList branches;
    QStringList remotes;
    Recipe recipe; ///< What a run from HEAD would execute.
    QList<Toolchain> toolchains;

    Fields fields()
    {
        return {{"repository", repository}, {"name", name},
                {"project", project},       {"head", head},
                {"branch", branch},         {"default_branch", defaultBranch},
                {"branches", branches},     {"remotes", remotes},
                {"recipe", recipe},         {"toolchains", toolchains}};
    }
};

} // namespace forge
