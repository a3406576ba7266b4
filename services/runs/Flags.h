#pragma once

#include "models/Diff.h"
#include "models/Result.h"
#include "models/Verification.h"

namespace forge {

/// The parts of a change that could make its checks pass for the wrong reason. It reads names and patterns, so it
/// points a reviewer to places and proves nothing by staying silent.
QList<Flag> findFlags(const Diff &diff, const Recipe &recipe);

ChangeSize sizeOf(const Diff &diff);

/// Refuses a change that reaches outside the component.
Result<void> requireWithin(const Diff &diff, const QString &component);

} // namespace forge
