#pragma once

#include "models/Operation.h"
#include "services/system/Home.h"

// Commands that are more than one call to a core. They are declared as operations are, and so get the same flags,
// help and completion.

namespace forge {

struct CommandContext {
    Home home;
    std::vector<const Operation *> operations; ///< Those of a core, and then these commands.
    std::optional<QString> core;               ///< What --core named.
    bool json = false;
};

struct OwnCommand {
    const Operation *operation;
    /// Gives the exit status.
    Result<int> (*run)(const std::any &request, const CommandContext &context);
};

template<class Request, Result<int> (*run)(const Request &, const CommandContext &)>
OwnCommand ownCommand()
{
    return {&operationOf<Request>, [](const std::any &request, const CommandContext &context) {
                return run(std::any_cast<const Request &>(request), context);
            }};
}

QList<OwnCommand> evidenceCommands();
QList<OwnCommand> schemaCommands();
QList<OwnCommand> serverCommands();
QList<OwnCommand> mcpCommands();
QList<OwnCommand> manualCommands();

} // namespace forge
