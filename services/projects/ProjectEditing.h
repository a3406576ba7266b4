#pragma once

#include "models/operations/ProjectOperations.h"

namespace forge {

/// Checks what the operator typed, and makes it the project's settings.
Result<void> applyEdits(const ProjectEdits &edits, Project &project);

Result<int> checkedRepairs(int repairs);

/// Splits at spaces, with a shell's quotes. A line that needs a real shell, for a pipe or a variable, is given to sh.
Result<QStringList> splitCommandLine(const QString &line);

} // namespace forge
