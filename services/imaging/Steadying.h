#pragma once

#include "services/imaging/RowMatching.h"

namespace forge {

/// Makes one stretch of neighbours that moved alike, give or take `jump`. Each line and box is rounded to whole pixels
/// by itself, so that is how a block looks which moved by a fraction.
std::vector<Stretch> steadied(const std::vector<Stretch> &stretches, int jump, int beforeHeight, int afterHeight);

} // namespace forge
