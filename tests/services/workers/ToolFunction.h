#pragma once

#include "services/workers/ToolChannel.h"

namespace forge {

/// For a stand-in's script: `tool NAME ARGUMENTS [OPTION FOR curl]...` calls one of Forge's tools, and prints the
/// reply.
inline QString toolFunction()
{
    return QString(R"(tool() {
    message='{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"'$1'","arguments":'$2'}}'
    shift 2
    curl --silent --header 'Content-Type: application/json' --data-binary "$message" "$@" %1
}
)")
        .arg(ToolChannel::url);
}

} // namespace forge
