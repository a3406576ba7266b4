#pragma once

#include "services/schemas/ChangeLog.h"

// What a tool says of its own behaviour, read with the defaults of the MCP specification.

namespace forge {

/// Each version must be an object, or absent.
void compareAnnotations(const Versions &annotations, ChangeLog &log);
void compareExecution(const Versions &execution, ChangeLog &log);

/// "New read-only tool" and so on. `annotations` may be null.
QString newToolWords(const Document *annotations);

} // namespace forge
