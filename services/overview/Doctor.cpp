#include "services/overview/Doctor.h"

#include "models/Containers.h"
#include "models/Labels.h"
#include "services/evidence/Capture.h"
#include "services/projects/Projects.h"
#include "services/runs/ContainerReadiness.h"
#include "services/store/Postgres.h"
#include "services/vault/Vault.h"
#include "services/workers/Providers.h"
#include "services/workspace/Git.h"

#include <QStandardPaths>
#include <QVersionNumber>

#include <sys/statvfs.h>

namespace forge {
namespace {

Result<QString> tryHome(const Home &home)
{
    const QString folder = TRY(home.folder("work"));
    TRY(home.config());
    struct statvfs disk = {};
    if (statvfs(qPrintable(folder), &disk) != 0)
        return systemError(tr("measure the free space in %1").arg(folder));
    const auto free = static_cast<qint64>(disk.f_bavail) * static_cast<qint64>(disk.f_frsize);
    const QString detail = tr("%1, with %2 free").arg(home.path(), QLocale::c().formattedDataSize(free, 1));
    if (free < 200LL * 1024 * 1024)
        return Error{ErrorCode::DiskFull, detail,
                     tr("Free some space, or set FORGE_HOME to a folder on another disk.")};
    return detail;
}

Result<QString> tryGit()
{
    const QString version = TRY(Git("/").line(tr("run Git"), {"--version"})).section(' ', 2, 2);
    const QVersionNumber oldest(2, 31);
    if (QVersionNumber::fromString(version) < oldest)
        return Error{ErrorCode::Unavailable, tr("Git %1 is too old.").arg(version),
                     tr("Install %1 or later.").arg(oldest.toString())};
    return version;
}

Result<QString> tryDatabase(const Home &home, Database &database)
{
    const bool isPrivate = home.databaseUrl().isEmpty();
    if (isPrivate)
        TRY(findPostgres());
    const QString version = TRY(database.query("SHOW server_version")).front().text().section(' ', 0, 0);
    return (isPrivate ? tr("%1, private to this home") : tr("%1, at FORGE_DATABASE_URL")).arg(version);
}

Result<QString> trySandbox()
{
    TRY(Runner::create(RunnerKind::Bubblewrap)->probe());
    return tr("bubblewrap works");
}

Result<QString> tryProjectContainers(const Home &home, Projects &projects, const Project &project)
{
    const Result<Inspection> inspection = projects.inspect(project.id, Freshness::AsLastSeen);
    TRY(requireContainers(home, project, inspection ? inspection->recipe : Recipe()));
    const ContainerSettings &settings = project.settings.container;
    return tr("%1 runs %2, limited to %3")
        .arg(nameOf(settings.engine), shortImage(settings.image), limitsText(settings));
}

Result<QString> tryBrowser()
{
    const BrowserKit kit = TRY(findBrowserKit());
    return tr("%1, driven by %2").arg(kit.chromium, kit.node);
}

Result<QString> tryProgram(const QString &name)
{
    const QString path = QStandardPaths::findExecutable(name);
    if (path.isEmpty())
        return Error{ErrorCode::Unavailable, tr("%1 is not installed.").arg(name),
                     tr("Install it, for example with: apt-get install %1").arg(name)};
    return path;
}

} // namespace

Diagnosis diagnose(const Home &home, Database &database)
{
    Diagnosis diagnosis{.ready = true};
    const auto add = [&](const QString &name, bool required, const Result<QString> &trial) {
        diagnosis.prerequisites << (trial ? Prerequisite{name, true, required, *trial}
                                          : Prerequisite{name, false, required, trial.error().message,
                                                         trial.error().next});
        diagnosis.ready = diagnosis.ready && (trial || !required);
    };
    add(tr("Home"), true, tryHome(home));
    add("Git", true, tryGit());
    add("PostgreSQL", true, tryDatabase(home, database));

    Projects projects(home, database, Caller());
    const Result<ProjectList> known = projects.list();
    QList<Project> contained = known ? known->projects : QList<Project>();
    const qsizetype others =
        contained.removeIf([](const Project &project) { return project.settings.runner != RunnerKind::Container; });
    add(tr("Sandbox"), contained.isEmpty() || others > 0, trySandbox());
    for (const Project &project : contained)
        add(tr("Containers of %1").arg(project.name), true, tryProjectContainers(home, projects, project));
    add(tr("Screenshots"), false, tryBrowser());
    add(tr("Model listings"), false, tryProgram("curl"));
    if (const auto vault = Vault(home, database).status(); vault && vault->keyPlace != KeyPlace::Nowhere)
        add(tr("Master key"), false, vault->problem ? Result<QString>(*vault->problem) : nameOf(vault->keyPlace));
    if (const auto list = Providers(home, database).list()) {
        for (const Provider &provider : list->providers) {
            const Readiness &readiness = provider.readiness;
            const bool usable = readiness.state != ReadinessState::Missing && readiness.state != ReadinessState::Failed;
            diagnosis.prerequisites << Prerequisite{nameOf(provider.settings.kind), usable, false, readiness.evidence,
                                                    usable ? QString() : readiness.next};
        }
    }
    return diagnosis;
}

} // namespace forge
