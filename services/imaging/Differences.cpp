#include "services/imaging/Differences.h"

#include "services/imaging/Jitter.h"
#include "services/imaging/Speed.h"
#include "services/system/Parallel.h"

#include <atomic>
#include <cstring>

// Jitter has to allow for some of the contrast nearby, and for a move by a pixel. The rules here find what hides in
// that allowance: a faint change of colour, and a straight edge that has moved.

namespace forge {
namespace {

constexpr int rowsAtOnce = 128;
constexpr int flatSide = 8;
constexpr int straightLength = 24;
constexpr int thickestStroke = 12;
constexpr int withinWord = 2;

using ChannelSums [[gnu::vector_size(16)]] = int;

ChannelSums channelsOf(Pixel pixel)
{
    pixel = visiblePart(pixel);
    return ChannelSums{channelOf(pixel, 0), channelOf(pixel, 1), channelOf(pixel, 2), channelOf(pixel, 3)};
}

FORGE_VECTORIZED void measureRow(const Pixel *before, const Pixel *after, std::uint8_t *__restrict distances, int width)
{
    for (int x = 0; x < width; ++x)
        distances[x] = distanceOf(before[x], after[x]);
}

/// Whether the pixel at the corner is repeated throughout, in each image.
bool isUniform(const Overlay &overlay, const QRect &rect)
{
    if (!overlay.area.contains(rect))
        return false;
    const Pixel before = overlay.beforeAt(rect.x(), rect.y());
    const Pixel after = overlay.afterAt(rect.x(), rect.y());
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x) {
            if (overlay.beforeAt(x, y) != before || overlay.afterAt(x, y) != after)
                return false;
        }
    }
    return true;
}

struct RowFindings {
    PixelRuns differing;
    PixelRuns flat; ///< One flat colour became another, by no more than dithering would do elsewhere.
};

/// True if any pixel differs.
bool scanRow(const Overlay &overlay, int y, std::vector<std::uint8_t> &distances, RowFindings &findings)
{
    const int width = overlay.area.width();
    if (std::memcmp(overlay.beforeRow(y), overlay.afterRow(y), width * sizeof(Pixel)) == 0)
        return false;
    measureRow(overlay.beforeRow(y), overlay.afterRow(y), distances.data(), width);
    bool any = false;
    for (int start = 0; start < width; start += flatSide) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &distances[start], sizeof eight);
        if (eight == 0)
            continue;
        any = true;
        const int x = overlay.area.left() + start;
        if (eight == 0x0101010101010101 && y % flatSide == 0 && isUniform(overlay, {x, y, flatSide, flatSide})) {
            for (int line = y; line < y + flatSide; ++line)
                findings.flat.push_back({line, x, x + flatSide});
        }
        for (int step = 0; step < flatSide; ++step) {
            if (distances[start + step] > ditherLevels)
                extendRuns(findings.differing, {y, x + step, x + step + 1}, withinWord);
        }
    }
    return any;
}

enum class ColourGain : std::uint8_t { None, Slight, Plain };

/// A move only carries colour from one pixel to the next, so a patch gains or loses no more than can cross its rim.
ColourGain colourGainOf(const Overlay &overlay, const PixelRuns &runs)
{
    std::array<qint64, 4> gained{};
    std::array<qint64, 4> stirred{};
    std::array<qint64, 4> across{};
    std::array<qint64, 4> down{};
    for (const PixelRun &run : runs) {
        const auto pair = [&](int x, int y) {
            return channelsOf(overlay.beforeAt(x, y)) + channelsOf(overlay.afterAt(x, y));
        };
        ChannelSums gain{};
        ChannelSums stir{};
        ChannelSums slope{};
        for (int x = run.x; x < run.end; ++x) {
            const ChannelSums step = channelsOf(overlay.afterAt(x, run.y)) - channelsOf(overlay.beforeAt(x, run.y));
            gain += step;
            stir += step < 0 ? -step : step;
            slope += pair(x, run.y + 1) - pair(x, run.y - 1);
        }
        const ChannelSums sides = pair(run.end, run.y) - pair(run.x - 1, run.y);
        for (int channel = 0; channel < 4; ++channel) {
            gained[channel] += gain[channel];
            stirred[channel] += stir[channel];
            across[channel] += sides[channel];
            down[channel] += slope[channel];
        }
    }
    ColourGain gain = ColourGain::None;
    for (int channel = 0; channel < 4; ++channel) {
        const qint64 excess =
            std::abs(gained[channel]) - (std::abs(across[channel]) + std::abs(down[channel])) * overlay.scale / 2;
        if (excess > stirred[channel] * 2 / 3 + 24)
            return ColourGain::Plain;
        // Smoothing does not keep the weight of a glyph exactly, but over a word the errors cancel.
        if (excess > stirred[channel] / 6 + 400)
            gain = ColourGain::Slight;
    }
    return gain;
}

int lightAt(const Image &image, QPoint point)
{
    const ChannelSums channels = channelsOf(image.at(point.x(), point.y()));
    return channels[0] + channels[1] + channels[2];
}

/// Whether the pixel is a blend of those on its two sides, as on the smoothed edge of a glyph.
bool isBlend(const Image &image, QPoint point, QPoint side)
{
    const int light = lightAt(image, point);
    return (lightAt(image, point - side) - light) * (light - lightAt(image, point + side)) > 0;
}

/// The thickness of the bar that has the pixel at its edge, if its other edge has moved with it. Otherwise 0.
int thicknessOfMovedBar(const Overlay &overlay, QPoint point, QPoint side)
{
    const auto gainAt = [&](QPoint place) {
        return lightAt(overlay.after, place) - lightAt(overlay.before, place - overlay.shift);
    };
    const int gained = gainAt(point);
    for (int steps = 1; steps <= thickestStroke * overlay.scale; ++steps) {
        for (const int lost : {-gainAt(point - side * steps), -gainAt(point + side * steps)}) {
            if (lost * gained > 0 && std::abs(lost) > std::abs(gained) / 4)
                return steps;
        }
    }
    return 0;
}

/// Whether a long, crisp line differs from `point` on. That belongs to a box, which layout puts on whole pixels, unless
/// it is the side of a stroke in large type.
bool startsStraightEdge(const Overlay &overlay, QPoint point, QPoint along, int length)
{
    constexpr int slenderestStroke = 16;
    const auto runsFor = [&](int pixels) { return isUniform(overlay, QRect(point, point + along * (pixels - 1))); };
    const QPoint side = along.transposed();
    if (!runsFor(length) ||
        distanceOf(overlay.beforeAt(point.x(), point.y()), overlay.afterAt(point.x(), point.y())) <= 4 * ditherLevels ||
        isBlend(overlay.after, point, side) || isBlend(overlay.before, point - overlay.shift, side))
        return false;
    const int thickness = thicknessOfMovedBar(overlay, point, side);
    return thickness <= overlay.scale || runsFor(thickness * slenderestStroke);
}

void findStraightEdges(const Overlay &overlay, const Patch &patch, PixelRuns &edges)
{
    const int length = straightLength * overlay.scale;
    // What a block moves by is rounded anew for each of its boxes.
    const bool rowsAreExact = overlay.shift.y() == 0;
    for (const PixelRun &run : patch.runs) {
        const bool roomBelow = run.y + length - 1 <= patch.bounds.bottom();
        for (int x = run.x; x < (roomBelow ? run.end : run.end - length + 1); ++x) {
            if (rowsAreExact && x + length <= run.end && startsStraightEdge(overlay, {x, run.y}, {1, 0}, length)) {
                extendRuns(edges, {run.y, x, x + length});
            } else if (roomBelow && startsStraightEdge(overlay, {x, run.y}, {0, 1}, length)) {
                for (int y = run.y; y < run.y + length; y += 4)
                    edges.push_back({y, x, x + 1});
            }
        }
    }
}

/// Whether the patch is no more than a line of text can bring in or take out as it jumps across the area's edge.
bool isAtRim(const Overlay &overlay, const Patch &patch)
{
    const QRect inner = overlay.area.adjusted(0, overlay.scale, 0, -overlay.scale);
    return inner.height() > straightLength && !inner.intersects(patch.bounds) &&
           patch.bounds.width() < straightLength * overlay.scale;
}

ColourGain judgeColour(const Overlay &overlay, const Patch &patch)
{
    const ColourGain gain = isAtRim(overlay, patch) ? ColourGain::None : colourGainOf(overlay, patch.runs);
    const int stroke = thickestStroke * overlay.scale;
    if (gain != ColourGain::Slight || patch.bounds.width() > stroke)
        return gain;
    // The gap between two thick strokes gains what their far sides lose.
    PixelRuns wider;
    for (const PixelRun &run : patch.runs)
        extendRuns(wider, {run.y, run.x - stroke / 2, run.end + stroke / 2});
    return std::min(gain, colourGainOf(overlay, wider));
}

} // namespace

Differences differencesIn(const Overlay &overlay)
{
    const QRect &area = overlay.area;
    const int bands = area.isEmpty() ? 0 : (area.height() + rowsAtOnce - 1) / rowsAtOnce;
    std::vector<PixelRuns> differing(bands);
    std::vector<PixelRuns> changed(bands);
    std::atomic<bool> any = false;
    inParallel(bands, [&](int band) {
        std::vector<std::uint8_t> distances(area.width() + flatSide);
        RowFindings findings;
        for (int line = band * rowsAtOnce; line < std::min(area.height(), (band + 1) * rowsAtOnce); ++line) {
            if (scanRow(overlay, area.top() + line, distances, findings))
                any = true;
        }
        differing[band] = std::move(findings.differing);
        changed[band] = std::move(findings.flat);
    });

    std::vector<Patch> patches = patchesOf(joined(differing), {withinWord, overlay.scale - 1});
    std::vector<PixelRuns> certain(patches.size());
    std::vector<ColourGain> gains(patches.size());
    inParallel(static_cast<int>(patches.size()), [&](int index) {
        gains[index] = judgeColour(overlay, patches[index]);
        if (gains[index] == ColourGain::Plain)
            certain[index].swap(patches[index].runs);
        else
            findStraightEdges(overlay, patches[index], certain[index]);
    });
    PixelRuns doubtful;
    for (const Patch &patch : patches)
        doubtful.insert(doubtful.end(), patch.runs.begin(), patch.runs.end());
    std::ranges::sort(doubtful);
    changed.push_back(joined(certain));
    PixelRuns unexplained = beyondJitter(overlay, doubtful);
    std::ranges::sort(unexplained);
    // One new glyph adds colour to its whole word, so a patch is blamed only if no part of it is.
    for (std::size_t index = 0; index < patches.size(); ++index) {
        const auto isBlamed = [&](const PixelRun &run) {
            const auto next = std::ranges::lower_bound(unexplained, PixelRun{run.y, run.x});
            return next != unexplained.end() && next->y == run.y && next->x < run.end;
        };
        if (gains[index] == ColourGain::Slight && std::ranges::none_of(patches[index].runs, isBlamed))
            changed.push_back(patches[index].runs);
    }
    changed.push_back(unexplained);
    return {any, joined(changed)};
}

} // namespace forge
