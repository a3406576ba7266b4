#include "services/imaging/Scale.h"

#include "services/imaging/Speed.h"

#include <vector>

namespace forge {
namespace {

constexpr int sampleWidth = 32;
constexpr int sampleHeight = 1200;
constexpr int mostSamples = 12;
constexpr std::size_t fewestLines = 12;
constexpr int fewestSteps = 6; // In the busiest row. A box or an icon has fewer.
constexpr int lowestLine = 6;
constexpr int tallestLine = 64;
/// The height of capitals in type of 22 and of 36 pixels.
constexpr int doubleCapitals = 16;
constexpr int tripleCapitals = 27;

int stepsIn(const Pixel *row)
{
    int steps = 0;
    for (int x = 0; x < sampleWidth; ++x)
        steps += static_cast<int>(std::abs(channelOf(row[x], 1) - channelOf(row[x + 1], 1)) > 16);
    return steps;
}

/// The heights of the lines of text that some narrow strips cross.
FORGE_VECTORIZED std::vector<int> lineHeightsIn(const Image &image)
{
    std::vector<int> heights;
    const int spacing = std::max(sampleWidth, image.width() / mostSamples);
    for (int x = spacing / 4; x + sampleWidth < image.width(); x += spacing) {
        for (int y = 0, rows = 0, most = 0; y < std::min(image.height(), sampleHeight); ++y) {
            const int steps = stepsIn(image.row(y) + x);
            most = std::max(most, steps);
            if (steps > 0) {
                ++rows;
                continue;
            }
            if (most >= fewestSteps && rows >= lowestLine && rows <= tallestLine)
                heights.push_back(rows);
            rows = most = 0;
        }
    }
    return heights;
}

} // namespace

int scaleOf(const Image &image)
{
    std::vector<int> heights = lineHeightsIn(image);
    if (heights.size() < fewestLines)
        return 1;
    std::ranges::sort(heights);
    const int usual = heights[heights.size() / 2];
    return 1 + static_cast<int>(usual >= doubleCapitals) + static_cast<int>(usual >= tripleCapitals);
}

} // namespace forge
