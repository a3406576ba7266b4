#pragma once

#include "services/process/Process.h"

namespace forge {

/// As runProcess, for a trusted program whose descendants must outlive it, as a container engine's monitor does. It is
/// left to finish if this process dies. `argv` begins with an absolute path.
Result<Finished> runLauncher(const Command &command, const std::stop_token &stop = {});

} // namespace forge
