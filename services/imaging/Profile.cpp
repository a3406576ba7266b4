#include "services/imaging/Profile.h"

#include "services/imaging/Speed.h"
#include "services/system/Parallel.h"

#include <cstring>

namespace forge {
namespace {

constexpr int strip = RowProfile::stripWidth;

int lightOf(Pixel pixel)
{
    return channelOf(pixel, 0) + 2 * channelOf(pixel, 1) + channelOf(pixel, 2) + channelOf(pixel, 3);
}

/// Each block of pixels is shared between the strips that are centred on its two ends.
FORGE_VECTORIZED void profileRow(const Pixel *above, const Pixel *row, int width, std::int16_t *steps)
{
    int carried = 0;
    for (int start = 0; start < width; start += strip, ++steps) {
        int whole = 0;
        int rightward = 0;
        const int count = std::min(strip, width - start);
        if (count < strip || std::memcmp(row + start, above + start, strip * sizeof(Pixel)) != 0) {
            for (int x = 0; x < count; ++x) {
                const int step = lightOf(row[start + x]) - lightOf(above[start + x]);
                whole += step;
                rightward += step * x;
            }
        }
        *steps = static_cast<std::int16_t>((carried + whole * strip - rightward) / (4 * strip));
        carried = rightward;
    }
    *steps = static_cast<std::int16_t>(carried / (4 * strip));
}

} // namespace

RowProfile::RowProfile(const Image &image, int width)
    : m_height(image.height()), m_strips((width + strip - 1) / strip + 1), m_steps(qint64{m_height} * m_strips)
{
    constexpr int rowsInBand = 256;
    inParallel(m_height / rowsInBand + 1, [&](int band) {
        for (int y = std::max(1, band * rowsInBand); y < std::min(m_height, (band + 1) * rowsInBand); ++y)
            profileRow(image.row(y - 1), image.row(y), width, &m_steps[qint64{y} * m_strips]);
    });
}

} // namespace forge
