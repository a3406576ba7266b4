#include "app/cli/CommandLine.h"
#include "app/cli/Console.h"
#include "app/cli/Session.h"
#include "services/api/LocalCoreClient.h"
#include "services/runs/Execution.h"
#include "services/store/Keeper.h"

using namespace forge;

namespace {

/// The detached processes that Forge starts for itself. Each is handed its lock as descriptor 3.
Result<void> runInternal(const Home &home, const QStringList &words)
{
    const Descriptor lock(3);
    if (words == QStringList{"keep-database"})
        return keepCluster(home, lock);
    if (words.size() == 2 && words[0] == "execute")
        return executeRun(home, words[1]);
    return Error{ErrorCode::BadInput, tr("Internal commands are for Forge's own use."), tr("See forge --help.")};
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(FORGE_VERSION);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const Home home = Home::fromEnvironment();
    if (arguments.value(0) == "internal") {
        const Result<void> outcome = runInternal(home, arguments.mid(1));
        return outcome ? 0 : reportFailure(outcome.error(), false);
    }

    LocalCoreClient client(home);
    const Result<Invocation> invocation = parseCommandLine(client.operations(), arguments);
    if (!invocation)
        return reportFailure(invocation.error(), arguments.contains("--json"));
    if (invocation->call.operation == nullptr) {
        Console::output().raw(invocation->help.toUtf8());
        return 0;
    }
    const Result<int> status = Session(client).run(*invocation);
    return status ? *status : reportFailure(status.error(), invocation->json);
}
