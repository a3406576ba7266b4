#pragma once

#include "models/operations/RunOperations.h"
#include "services/system/Home.h"

namespace forge {

/// Makes the sample project a Git repository in the home, once, and gives the request that verifies its change.
Result<StartRun> prepareSample(const Home &home);

} // namespace forge
