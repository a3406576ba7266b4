#include "services/sandbox/Runner.h"

#include "services/sandbox/BubblewrapRunner.h"
#include "services/sandbox/ContainerRunner.h"
#include "services/sandbox/HostRunner.h"

#include <QFileInfo>

namespace forge {

std::unique_ptr<Runner> Runner::create(RunnerKind kind, const ContainerSettings &container)
{
    if (kind == RunnerKind::Host)
        return std::make_unique<HostRunner>();
    if (kind == RunnerKind::Container)
        return std::make_unique<ContainerRunner>(container);
    return std::make_unique<BubblewrapRunner>();
}

QProcessEnvironment Runner::environmentOf(const Job &job, const QString &home)
{
    QStringList path;
    for (const Toolchain &toolchain : job.toolchains)
        path << toolchain.programs;
    path << "/usr/local/bin" << "/usr/bin" << "/bin";
    path.removeDuplicates();

    QProcessEnvironment environment;
    environment.insert("PATH", path.join(':'));
    environment.insert("HOME", home);
    environment.insert("LANG", "C.UTF-8");
    environment.insert("TERM", "dumb");
    environment.insert("CI", "true"); // Test runners take it to mean: do not watch, do not ask.
    for (const Variable &variable : job.environment)
        environment.insert(variable.name, variable.value);
    return environment;
}

Result<void> Runner::prepareFolders(const Job &job)
{
    const QString top = QFileInfo(job.workspace).canonicalFilePath();
    if (top.isEmpty())
        return workspaceVanished();
    for (const QString &folder : {job.folder, job.writableFolder}) {
        // An earlier command may have put a link here, which a mount would follow out of the workspace.
        const QFileInfo info(top + '/' + folder);
        if (!folder.isEmpty() && (!info.isDir() || info.canonicalFilePath() != info.filePath()))
            return Error{ErrorCode::Failed, tr("%1 is no longer a folder in the workspace.").arg(folder),
                         tr("Keep that folder in the change.")};
    }
    return makeFolder(job.scratch + "/home");
}

QString describeEnding(const Finished &finished, const Job &job)
{
    return (describeEnding(finished, job.exchange) + ' ' + finished.errors).trimmed();
}

} // namespace forge
