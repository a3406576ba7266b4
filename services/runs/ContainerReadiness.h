#pragma once

#include "models/Project.h"
#include "services/system/Home.h"

namespace forge {

/// Tries every container that a run of this recipe would need, if the project's runner is `container`. The error has
/// the command that mends the first thing amiss.
Result<void> requireContainers(const Home &home, const Project &project, const Recipe &recipe);

} // namespace forge
