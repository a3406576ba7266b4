#pragma once

#include "services/system/Home.h"

namespace forge {

/// The life of a run's executor: prepare, implement, verify and repair, then record the end and clean up.
/// An error is trouble that could not be recorded in the run.
Result<void> executeRun(const Home &home, const QString &runId);

} // namespace forge
