#pragma once

#include "services/imaging/RowMatching.h"

namespace forge {

/// A part of the page's width whose rows move together. `end` is past its last pixel.
struct PageColumn {
    int x = 0;
    int end = 0;
    std::vector<Stretch> stretches;
};

/// All that the images have in common, with nothing moved.
PageColumn columnInPlace(const Image &before, const Image &after);

struct Alignment {
    std::vector<PageColumn> columns; ///< They cover the width that the images have in common.
    bool steadied = false;           ///< Whether some rows fit better a little way off.
};

/// A guess from outlines, for the pixels to confirm. Rows that lie up to `jump` from their neighbours go with those.
Alignment alignColumns(const Image &before, const Image &after, int jump);

} // namespace forge
