#pragma once

#include "services/imaging/Image.h"

namespace forge {

inline constexpr int largestScale = 3;

/// How many of the image's pixels a CSS pixel seems to span. It is 1 unless there is much text, and all of it is large.
int scaleOf(const Image &image);

} // namespace forge
