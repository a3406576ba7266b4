#include "services/api/Core.h"

#include "services/evidence/Capture.h"
#include "services/overview/Doctor.h"
#include "services/overview/InboxView.h"
#include "services/overview/LifecycleView.h"
#include "services/projects/Projects.h"
#include "services/runs/ContainerReadiness.h"
#include "services/runs/Executors.h"
#include "services/scm/Repositories.h"
#include "services/store/Blobs.h"
#include "services/workers/Providers.h"

namespace forge {
namespace {

Result<Lifecycle> showLifecycle(const Home &home, Database &database, const ShowLifecycle &request,
                                const Caller &caller)
{
    if (request.project.has_value() == request.run.has_value())
        return Error{ErrorCode::BadInput, tr("The lifecycle is shown for one project or one run."),
                     tr("Give --project or --run.")};
    if (request.run)
        return lifecycleOf(TRY(RunRecords(database).find(*request.run)));
    Projects projects(home, database, caller);
    const Project project = TRY(projects.find(*request.project));
    const Result<BrowserKit> browser = findBrowserKit();
    const QList<Provider> providers = TRY(Providers(home, database).list()).providers;
    const QList<Run> recent = TRY(RunRecords(database).list({.project = project.id, .limit = 5})).runs;
    const Result<Inspection> inspection = projects.inspect(project.id, Freshness::AsLastSeen);
    return lifecycleOf(ProjectOutlook{
        project, inspection, Runner::create(RunnerKind::Bubblewrap)->probe(),
        browser ? Result<void>() : browser.error(), providers, recent,
        requireContainers(home, project, inspection ? inspection->recipe : Recipe(), ContainerTrial::Look)});
}

Result<Done> stopDatabase(const Home &home, Database &database, const StopDatabase &request)
{
    if (!home.databaseUrl().isEmpty())
        return Done{tr("FORGE_DATABASE_URL is set, so there is no private database to stop.")};
    Executors executors(home, database);
    if (database.open(Database::Start::Never)) {
        TRY(executors.settle());
        for (const QString &id : TRY(executors.activeHere())) {
            if (!request.force)
                return Error{ErrorCode::Refused, tr("The run %1 is still going.").arg(id),
                             tr("Wait for it, cancel it, or use --force.")};
            std::ignore = executors.stop(id, RunState::Interrupted);
        }
    }
    return Done{TRY(database.stopCluster()) ? tr("The private database has stopped.")
                                            : tr("The private database was not running.")};
}

} // namespace

void Core::handleOverview()
{
    on<ShowInbox>([this](const ShowInbox &) -> Result<Inbox> {
        TRY(settle());
        return inboxOf(TRY(RunRecords(m_database).undecided()));
    });
    on<ShowLifecycle>([this](const ShowLifecycle &request, const Caller &caller) -> Result<Lifecycle> {
        TRY(settle());
        return showLifecycle(m_home, m_database, request, caller);
    });
    on<ReadBlob>([this](const ReadBlob &request) -> Result<Blob> {
        Blobs blobs(m_database);
        const QString digest = TRY(blobs.complete(request.digest));
        if (TRY(Repositories(m_home, m_database).isPack(digest)))
            return Error{ErrorCode::NotFound, tr("%1 is not a screenshot or a log.").arg(request.digest),
                         tr("Take the digest from a run.")};
        return Blob{TRY(blobs.get(digest))};
    });
    on<Diagnose>([this](const Diagnose &) { return diagnose(m_home, m_database); });
    on<StopDatabase>([this](const StopDatabase &request) { return stopDatabase(m_home, m_database, request); });
}

} // namespace forge
