#pragma once

#include "services/imaging/Image.h"

namespace forge {

/// An area of the later image, laid over the part of the earlier one that it should show. Both lie within their images,
/// and all coordinates are those of the later.
struct Overlay {
    const Image &before;
    const Image &after;
    QRect area;
    QPoint shift;
    int scale = 1; ///< How many pixels a line of text jumps when its place is rounded the other way.

    /// The pixels from the area's left edge on.
    const Pixel *beforeRow(int y) const { return before.row(y - shift.y()) + area.left() - shift.x(); }
    const Pixel *afterRow(int y) const { return after.row(y) + area.left(); }

    /// Above and below the area, its nearest row. Beside it, the image goes on, as the area may cut a glyph in two.
    Pixel beforeAt(int x, int y) const { return beforeRow(rowNear(y))[columnNear(x)]; }
    Pixel afterAt(int x, int y) const { return afterRow(rowNear(y))[columnNear(x)]; }

    int rowNear(int y) const { return std::clamp(y, area.top(), area.bottom()); }
    /// Counted from the area's left edge.
    int columnNear(int x) const
    {
        const int end = std::min(after.width(), before.width() + shift.x());
        return std::clamp(x, std::max(0, shift.x()), end - 1) - area.left();
    }
};

/// What is fully transparent has no colour.
constexpr Pixel visiblePart(Pixel pixel)
{
    return (pixel & opaque) == 0 ? 0 : pixel;
}

/// The greatest difference in any channel.
constexpr int distanceOf(Pixel one, Pixel other)
{
    int greatest = 0;
    for (int channel = 0; channel < 4; ++channel) {
        const int difference = channelOf(visiblePart(one), channel) - channelOf(visiblePart(other), channel);
        greatest = std::max({greatest, difference, -difference});
    }
    return greatest;
}

/// Gradients and shadows are dithered by this much, differently in each place.
inline constexpr int ditherLevels = 1;

} // namespace forge
