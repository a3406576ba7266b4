#pragma once

#include "models/Result.h"
#include "services/mcp/Rpc.h"

// An operation's reply as its tool gives it: the JSON of the REST API, made to fit a model's context. A list holds only
// the outline of each run, and bytes become text in parts, or an image.

namespace forge {

inline constexpr qsizetype maxToolResultBytes = 60'000;

/// Takes a new reply, not a filled one.
McpJson toolOutputSchema(Value reply);

/// Whether `toolSuccess` would give the reply without shortening it.
bool fitsToolResult(Value reply);
/// If the reply has bytes, it takes them out, and gives the part that begins at `offset`.
Result<McpJson> toolSuccess(Value reply, qint64 offset);

} // namespace forge
