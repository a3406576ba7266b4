#pragma once

#include "models/Diff.h"
#include "models/Result.h"

namespace forge {

struct OpenStore;

/// Every changed file is listed. Lines are left out for files over 4 MiB, and once 300,000 have been given.
Result<Diff> diffTrees(const OpenStore &store, const QString &fromTree, const QString &toTree);

} // namespace forge
