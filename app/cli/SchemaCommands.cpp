#include "app/cli/OwnCommands.h"

namespace forge {

QList<OwnCommand> schemaCommands()
{
    return {};
}

} // namespace forge
