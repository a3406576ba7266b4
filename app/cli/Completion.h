#pragma once

#include "models/Operation.h"

namespace forge {

/// Completes commands, flags and their choices, and otherwise file names.
QString bashCompletion(const std::vector<const Operation *> &operations);

} // namespace forge
