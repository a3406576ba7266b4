#include "services/api/Core.h"

#include "models/operations/OverviewOperations.h"
#include "services/runs/Executors.h"
#include "services/scm/Publications.h"
#include "services/store/Requests.h"

#include <pwd.h>
#include <unistd.h>

namespace forge {

Core::Core(const Home &home) : m_home(home), m_database(home)
{
    const passwd *account = getpwuid(geteuid());
    m_actor = account != nullptr ? QString(account->pw_name) : QString::number(geteuid());
    handleRuns();
    handleSettings();
    handleOverview();
}

std::vector<const Operation *> Core::operations() const
{
    std::vector<const Operation *> operations;
    operations.reserve(m_handlers.size());
    for (const auto &[operation, handler] : m_handlers)
        operations.push_back(operation);
    return operations;
}

Result<std::any> Core::dispatch(const CoreClient::Call &call)
{
    const Operation &operation = *call.operation;
    const auto found = std::ranges::find(m_handlers, &operation, &std::pair<const Operation *, Handler>::first);
    if (found == m_handlers.end())
        return Error{ErrorCode::NotFound, tr("This core has no operation %1.").arg(operation.declaration.name),
                     tr("Upgrade it.")};
    const Handler &handler = found->second;
    // Storing the reply to a stop would start the database again, and stopping twice does no harm.
    if (call.requestId.isEmpty() || operation.declaration.permission == Permission::Read ||
        &operation == &operationOf<StopDatabase>)
        return handler(call.request);

    const QByteArray request = operation.declaration.name + writeJson(operation.request.view(call.request));
    const QByteArray json = TRY(onceForRequest(m_database, call.requestId, request, [&]() -> Result<QByteArray> {
        const std::any reply = TRY(handler(call.request));
        return writeJson(operation.reply.view(reply));
    }));
    std::any reply = operation.reply.make();
    TRY(readJson(json, operation.reply.view(reply)));
    return reply;
}

Result<void> Core::settle()
{
    TRY(Executors(m_home, m_database).settle());
    return Publications(m_home, m_database).markAbandoned();
}

} // namespace forge
