#pragma once

#include "models/ToolDocumentation.h"

namespace forge {

/// Leaves out no text that was served. Local references are followed until the page is long; the definitions that
/// were not reached by then are listed after the parameters.
ToolDocumentation documentationOf(const ServedTool &tool);

} // namespace forge
