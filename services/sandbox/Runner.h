#pragma once

#include "models/Project.h"
#include "services/net/EgressProxy.h"
#include "services/process/Process.h"

namespace forge {

struct Mount {
    QString source;
    QString name; ///< Runner::pathOf says where a command finds it.
    bool writable = false;
};

/// One command on untrusted code, and everything that it may see.
struct Job {
    QStringList argv;
    QString workspace;
    QString folder;         ///< Where the command starts, relative to the workspace.
    QString writableFolder; ///< If set, the rest of the workspace is read-only.
    /// A private folder outside the workspace. Its subfolder `home` is the command's HOME, kept from job to job.
    QString scratch;
    QList<Variable> environment; ///< Beside PATH, HOME, LANG and the like. Later entries win.
    QList<Toolchain> toolchains;
    QList<Mount> mounts;
    QStringList hidden; ///< Folders to cover even if they lie in a system folder or a toolchain.
    std::optional<EgressPolicy> network;
    Exchange exchange;
};

class Runner
{
public:
    static std::unique_ptr<Runner> create(RunnerKind kind, const ContainerSettings &container = {});

    virtual ~Runner() = default;

    /// Whether this runner works here; the error carries the remedy. There is no fallback to another.
    virtual Result<void> probe() const = 0;
    /// An error means that the command could not be started. How the command itself fared is in the value. If the
    /// runner knows why it failed, as when it ran out of memory, a sentence that says so ends `errors`.
    virtual Result<Finished> run(const Job &job, const std::stop_token &stop) const = 0;

    virtual QString pathOf(const Mount &mount) const = 0;
    virtual QString workspacePath(const Job &job) const = 0;
    /// Whether a command finds the programs of an image, and none of the host's.
    virtual bool bringsPrograms() const { return false; }

protected:
    static QProcessEnvironment environmentOf(const Job &job, const QString &home);
    static Result<void> prepareFolders(const Job &job);
};

/// How a job whose errors were merged into its output ended, with what its runner knows of the cause.
QString describeEnding(const Finished &finished, const Job &job);

} // namespace forge
