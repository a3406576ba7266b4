#pragma once

#include "services/sandbox/Runner.h"

namespace forge {

/// Makes the program at `executable` visible to `job`, read-only and without its neighbours, and makes it the
/// job's command.
Result<void> installProgram(const QString &executable, const Runner &sandbox, Job &job);

} // namespace forge
