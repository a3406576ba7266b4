#include "app/cli/Session.h"

#include "app/cli/Printers.h"
#include "models/ChangeWaiter.h"
#include "models/operations/AccessOperations.h"
#include "models/operations/BundleOperations.h"
#include "services/api/CoreChoice.h"

#include <QDeadlineTimer>

#include <unistd.h>

#include <iostream>

namespace forge {
namespace {

constexpr auto longestOutage = std::chrono::minutes(2);

/// Whether the reply is a "no".
bool isNegative(const Invocation &invocation, const std::any &reply)
{
    if (const auto *run = std::any_cast<Run>(&reply))
        return invocation.wait && run->state != RunState::Verified;
    if (const auto *diagnosis = std::any_cast<Diagnosis>(&reply))
        return !diagnosis->ready;
    if (const auto *receipts = std::any_cast<Receipts>(&reply))
        return !receipts->intact;
    if (const auto *verification = std::any_cast<BundleVerification>(&reply))
        return verification->verdict != BundleVerdict::Trusted;
    const auto *provider = std::any_cast<Provider>(&reply);
    return invocation.call.operation == &operationOf<TestProvider> &&
           provider->readiness.state != ReadinessState::Authenticated &&
           provider->readiness.state != ReadinessState::Connected;
}

} // namespace

Result<int> Session::run(Invocation invocation)
{
    const Console output = Console::output();
    if (auto *diff = std::any_cast<ShowDiff>(&invocation.call.request);
        diff != nullptr && !invocation.json && !output.isTerminal())
        diff->patch = true;
    if (!invocation.json && isatty(STDIN_FILENO) != 0 && Console::progress().isTerminal())
        TRY(converse(invocation.call.request));

    std::any reply = TRY(m_core.send(invocation.call));
    if (invocation.wait)
        reply = TRY(follow(std::any_cast<const Run &>(reply).id));
    if (invocation.json)
        output.json(invocation.call.operation->reply.view(reply));
    else
        TRY(show(invocation, reply));

    // The cause of a failure is what the operator would ask for next.
    if (const auto *run = std::any_cast<Run>(&reply); run != nullptr && invocation.wait && !invocation.json) {
        const auto failed = std::ranges::find(run->checks, false, &CheckResult::passed);
        if (failed != run->checks.end())
            printLogTail(TRY(m_core.call(ShowLogs{run->id, failed->name})).logs.first());
    }
    return isNegative(invocation, reply) ? 1 : 0;
}

Result<void> Session::show(const Invocation &invocation, const std::any &reply)
{
    if (const auto *status = std::any_cast<CoreStatus>(&reply))
        printStatus(*status, TRY(chosenCore(m_home, invocation.core)));
    else if (invocation.call.operation == &operationOf<Restore>)
        printRestored(std::any_cast<const BackupSummary &>(reply), m_home, m_core.call(ShowVault{}));
    else
        return printReply(reply);
    return {};
}

std::optional<bool> Session::askAboutNetwork(const QString &repository)
{
    if (const auto project = m_core.call(ShowProject{repository});
        project || project.error().code == ErrorCode::Unavailable)
        return std::nullopt;
    const auto inspection = m_core.call(InspectRepository{repository});
    if (!inspection || inspection->recipe.setup.isEmpty())
        return std::nullopt;
    const Console console = Console::progress();
    console.line({tr("%1 is new to Forge, and is set up with:").arg(inspection->name)});
    for (const Step &step : inspection->recipe.setup)
        console.line({"  ", strong(commandLine(step.argv))});
    if (const auto status = m_core.call(ShowStatus{}); status && !status->may(Permission::Decide)) {
        console.line({muted(tr("Set-up gets no network. Only a token with the decisions scope can allow it."))});
        return std::nullopt;
    }
    console.raw(tr("May set-up reach public hosts? Checks never can. [y/N] ").toUtf8());
    std::string answer;
    std::getline(std::cin, answer);
    return QString::fromStdString(answer).trimmed().startsWith('y', Qt::CaseInsensitive);
}

Result<void> Session::converse(std::any &request)
{
    if (auto *add = std::any_cast<AddProject>(&request); add != nullptr && !add->edits.setupNetwork)
        add->edits.setupNetwork = askAboutNetwork(add->repository);
    if (const auto *start = std::any_cast<StartRun>(&request)) {
        ProjectEdits edits = ProjectEdits::keepingNothing();
        edits.setupNetwork = askAboutNetwork(start->repository);
        if (edits.setupNetwork)
            TRY(m_core.call(AddProject{start->repository, edits}));
    }
    return {};
}

Result<Run> Session::catchUp(const QString &id, qint64 &after)
{
    Run run = TRY(m_core.call(ShowRun{id}));
    for (const Activity &activity : TRY(m_core.call(ListActivity{id, after})).activity) {
        printActivity(Console::progress(), activity);
        after = activity.sequence;
    }
    return run;
}

Result<Run> Session::follow(const QString &id)
{
    const Console console = Console::progress();
    console.line({muted(tr("Following run %1. Ctrl+C leaves it going.").arg(id))});
    ChangeWaiter changes(m_client, [id](const Change &change) {
        return change.touches(Topic::Runs, id) || change.touches(Topic::Activity, id);
    });
    std::optional<QDeadlineTimer> patience;
    for (qint64 after = 0;;) {
        Result<Run> run = catchUp(id, after);
        if (run && !isActive(run->state)) {
            console.line();
            return run;
        }
        if (run) {
            patience.reset();
            changes.wait();
            continue;
        }
        const Error &cause = run.error();
        if (cause.code != ErrorCode::Unavailable || (patience && patience->hasExpired()))
            return Error{cause.code, cause.message,
                         cause.next + ' ' + tr("The run may still be going: see forge run show %1 --wait.").arg(id)};
        if (!patience) {
            console.line({{cause.message, Tone::Warn}, " ", muted(tr("Waiting for the core to return."))});
            patience.emplace(longestOutage);
        }
        changes.pause();
    }
}

} // namespace forge
