#pragma once

#include "models/operations/OverviewOperations.h"
#include "services/store/Database.h"

namespace forge {

/// Tries each thing that Forge depends on. It works, and says why, when the database does not.
Diagnosis diagnose(const Home &home, Database &database);

} // namespace forge
