#pragma once

#include "services/runs/Workbench.h"

namespace forge {

/// A worker's folder during its turn.
struct WorkInProgress {
    QString startTree; ///< What the folder held when the turn began.
    /// Reads the folder as a revision would be read, into an empty private folder. It keeps nothing.
    std::function<Result<Recording>(const QString &scratch)> record;
};

struct WorkCopy {
    const Workbench &bench;
    QStringList caveats; ///< How it differs from what verification would see, for the worker.
};

/// Lets `use` have a copy of the work as it is now, set up in a sandbox, and then removes the copy. The worker's own
/// folder and the project's objects stay as they were.
Result<void> withCopyOf(const WorkInProgress &work, const RunContext &run, const std::stop_token &stop,
                        const std::function<Result<void>(const WorkCopy &)> &use);

} // namespace forge
