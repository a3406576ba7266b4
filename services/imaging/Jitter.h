#pragma once

#include "services/imaging/Overlay.h"
#include "services/imaging/Patches.h"

namespace forge {

/// Of the pixels that differ, those that no move of their surroundings by at most one CSS pixel accounts for.
/// `differing` runs from top to bottom.
PixelRuns beyondJitter(const Overlay &overlay, const PixelRuns &differing);

} // namespace forge
