#pragma once

#include "services/system/Files.h"
#include "services/system/Home.h"

namespace forge {

/// The life of the detached process that runs a home's private cluster: it prepares the data, runs PostgreSQL, and
/// stops it once no Forge process has used it for a while. A failure is also left where waiting clients read it.
Result<void> keepCluster(const Home &home, const Descriptor &keeperLock);

} // namespace forge
