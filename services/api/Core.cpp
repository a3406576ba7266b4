#include "services/api/Core.h"

#include "services/identity/Tokens.h"
#include "services/runs/Executors.h"
#include "services/scm/Publications.h"
#include "services/store/Requests.h"

#include <QScopeGuard>

#include <pwd.h>
#include <unistd.h>

namespace forge {
namespace {

constexpr qsizetype maxRequestIdLength = 200;

/// Does `work` once for the request id, and gives its first reply ever after.
Result<std::any> replyOnce(Database &database, const CoreClient::Call &call, const Caller &caller,
                           const std::function<Result<std::any>()> &work)
{
    if (call.requestId.size() > maxRequestIdLength)
        return Error{ErrorCode::BadInput, tr("A request id has at most %1 characters.").arg(maxRequestIdLength),
                     tr("Use a shorter one, such as a UUID.")};
    const Operation &operation = *call.operation;
    std::any reply = operation.reply.make();
    const bool secret = std::ranges::any_of(operation.reply.view(reply).fields(),
                                            [](const Field &field) { return field.has(Field::Secret); });
    bool fresh = false;
    // Each token has ids of its own, so that none can read the reply to another.
    const QString owner = caller.token.value_or("");
    const QByteArray request = operation.declaration.name + writeJson(operation.request.view(call.request));
    const QByteArray json =
        TRY(onceForRequest(database, owner, call.requestId, request, operation.declaration.has(Declaration::Idempotent),
                           [&]() -> Result<QByteArray> {
                               reply = TRY(work());
                               fresh = true;
                               return secret ? QByteArray("{}") : writeJson(operation.reply.view(reply));
                           }));
    if (fresh)
        return reply;
    if (secret)
        return Error{ErrorCode::Conflict, tr("This was done already, and its secret is shown only once."),
                     tr("If the first reply was lost, revoke what it made, and ask again with a new request id.")};
    TRY(readJson(json, operation.reply.view(reply)));
    return reply;
}

} // namespace

Core::Core(const Home &home) : m_home(home), m_database(home)
{
    handleRuns();
    handleScreenshots();
    handleBundles();
    handleSettings();
    handleOverview();
    handleAccess();
    handleCores();
    handleStorage();
}

std::vector<const Operation *> Core::operations() const
{
    std::vector<const Operation *> operations;
    operations.reserve(m_handlers.size());
    for (const auto &[operation, handler] : m_handlers)
        operations.push_back(operation);
    return operations;
}

Caller Core::localOperator()
{
    static const QString name = [] {
        const passwd *account = getpwuid(geteuid());
        return account != nullptr ? QString(account->pw_name) : QString::number(geteuid());
    }();
    return {name, {Scope::Decisions}};
}

Result<Caller> Core::authenticate(const QByteArray &token)
{
    return Tokens(m_database).authenticate(token);
}

Result<std::any> Core::dispatch(const CoreClient::Call &call, const Caller &caller)
{
    const Declaration &declaration = call.operation->declaration;
    const auto found = std::ranges::find(m_handlers, call.operation, &std::pair<const Operation *, Handler>::first);
    if (found == m_handlers.end() || (caller.isRemote() && declaration.route == nullptr))
        return Error{ErrorCode::NotFound, tr("This core has no operation %1.").arg(declaration.name),
                     tr("Upgrade it.")};
    TRY(admit(call, caller));
    const bool limited = caller.isRemote() && declaration.has(Declaration::ReachesOut);
    if (limited && !m_outsideCalls.try_acquire_for(std::chrono::seconds(5)))
        return Error{ErrorCode::Unavailable, tr("The core is waiting for too many other hosts to take this on."),
                     tr("Nothing was done. Try again in a moment.")};
    const auto release = qScopeGuard([&] {
        if (limited)
            m_outsideCalls.release();
    });
    const auto work = [&] { return found->second(call.request, caller); };
    // What has no route may stop or replace the database that would keep its reply.
    if (call.requestId.isEmpty() || declaration.permission == Permission::Read || declaration.route == nullptr)
        return work();
    return replyOnce(m_database, call, caller, work);
}

Result<void> Core::admit(const CoreClient::Call &call, const Caller &caller)
{
    TRY(caller.require(call.operation->declaration.permission));
    if (!caller.token)
        return {};
    // Long after it was let in, a call may come up in a batch or out of a queue.
    TRY(Tokens(m_database).requireActive(*caller.token));
    if (m_audience == Audience::ThisMachine || caller.may(Permission::Decide))
        return {};
    for (const Field &field : call.operation->request.view(call.request).fields()) {
        if (field.has(Field::Repository) && field.value.as<QString>().trimmed().startsWith("file:"))
            return Error{ErrorCode::Refused,
                         tr("A file: URL names the core's own disk, and opening that to a run is a decision."),
                         tr("Push the repository and give its Git URL, or name a project of this core.")};
    }
    return {};
}

Result<void> Core::settle()
{
    TRY(Executors(m_home, m_database).settle());
    return Publications(m_home, m_database).markAbandoned();
}

Result<void> Core::startQueuedRuns(int maxRuns)
{
    return Executors(m_home, m_database).startQueued(maxRuns);
}

} // namespace forge
