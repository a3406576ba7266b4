#pragma once

#include "services/schemas/ChangeLog.h"

// What a tool says of its own behaviour, read with the defaults of the MCP specification.

namespace forge {

/// Each version must be an object, or absent.
void compareAnnotations(const Versions &annotations, ChangeLog &log);
void compareExecution(const Versions &execution, ChangeLog &log);

/// "read-only", "destructive" and so on. `annotations` may be null.
QString natureOf(const Document *annotations);

} // namespace forge
