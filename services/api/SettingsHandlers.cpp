#include "services/api/Core.h"

#include "services/projects/Projects.h"
#include "services/runs/RunRecords.h"
#include "services/workers/Providers.h"

namespace forge {

void Core::handleSettings()
{
    on<AddProject>([this](const AddProject &request) { return Projects(m_database).add(request); });
    on<InspectRepository>(
        [this](const InspectRepository &request) { return Projects(m_database).inspect(request.repository); });
    on<ListProjects>([this](const ListProjects &) { return Projects(m_database).list(); });
    on<ShowProject>([this](const ShowProject &request) { return Projects(m_database).find(request.project); });
    on<EditProject>([this](const EditProject &request) { return Projects(m_database).edit(request); });
    on<RemoveProject>([this](const RemoveProject &request) -> Result<Done> {
        Projects projects(m_database);
        TRY(settle());
        TRY(RunRecords(m_database).requireIdle(TRY(projects.find(request.project))));
        return projects.remove(request.project);
    });

    on<ListProviders>([this](const ListProviders &) { return Providers(m_home, m_database).list(); });
    on<EditProvider>([this](const EditProvider &request) { return Providers(m_home, m_database).edit(request); });
    on<TestProvider>(
        [this](const TestProvider &request) { return Providers(m_home, m_database).test(request.provider); });
    on<ListProviderReceipts>([this](const ListProviderReceipts &request) {
        return Providers(m_home, m_database).journalOf(request.provider).read();
    });
}

} // namespace forge
