#include "app/cli/CommandLine.h"
#include "app/cli/Console.h"
#include "app/cli/OwnCommands.h"
#include "app/cli/Session.h"
#include "models/Language.h"
#include "models/operations/CoreOperations.h"
#include "services/api/Core.h"
#include "services/api/CoreChoice.h"
#include "services/runs/Execution.h"
#include "services/store/Keeper.h"
#include "services/upkeep/Retention.h"

using namespace forge;

namespace {

/// The detached processes that Forge starts for itself. Each is handed its lock as descriptor 3.
Result<void> runInternal(const Home &home, const QStringList &words)
{
    Descriptor lock(3);
    if (words == QStringList{"keep-database"})
        return keepCluster(home, lock);
    if (words.size() == 2 && words[0] == "execute") {
        TRY(executeRun(home, words[1]));
        // Nobody waits for an executor whose run has ended.
        lock = Descriptor();
        Database database(home);
        return pruneIfDue(home, database);
    }
    return Error{ErrorCode::BadInput, tr("Internal commands are for Forge's own use."), tr("See forge --help.")};
}

Result<int> carryOut(const Invocation &invocation, const QList<OwnCommand> &commands, const CommandContext &context)
{
    const Operation *operation = invocation.call.operation;
    if (const auto own = std::ranges::find(commands, operation, &OwnCommand::operation); own != commands.end())
        return own->run(invocation.call.request, context);
    const bool here = operation->declaration.has(Declaration::AboutThisComputer);
    const std::unique_ptr<CoreClient> client = TRY(clientForCore(context.home, here ? localCore : invocation.core));
    return Session(*client, context.home).run(invocation);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    installLanguage();
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const Home home = Home::fromEnvironment();
    if (arguments.value(0) == "internal") {
        const Result<void> outcome = runInternal(home, arguments.mid(1));
        return outcome ? 0 : reportFailure(outcome.error(), false);
    }

    const QList<OwnCommand> commands =
        evidenceCommands() + schemaCommands() + serverCommands() + mcpCommands() + manualCommands();
    std::vector<const Operation *> operations = Core(home).operations();
    for (const OwnCommand &command : commands)
        operations.push_back(command.operation);
    const Result<Invocation> invocation = parseCommandLine(operations, arguments);
    if (!invocation)
        return reportFailure(invocation.error(), arguments.contains("--json"));
    if (invocation->call.operation == nullptr) {
        Console::output().raw(invocation->help.toUtf8());
        return 0;
    }
    const Result<int> status = carryOut(*invocation, commands, {home, operations, invocation->core, invocation->json});
    return status ? *status : reportFailure(status.error(), invocation->json);
}
