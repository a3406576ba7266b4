#pragma once

#include "models/items/LineComparison.h"

namespace forge {

/// Faces each of `after` with the one of `before` that has the same place. Those that are only in `before` follow
/// what they followed there. Nothing is left out, and the time is linear.
QList<LinePair> pairByPlace(const QList<std::size_t> &before, const QList<std::size_t> &after);

} // namespace forge
