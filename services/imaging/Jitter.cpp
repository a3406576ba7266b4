#include "services/imaging/Jitter.h"

#include "services/imaging/Speed.h"
#include "services/system/Parallel.h"

#include <cstring>

// A glyph that is drawn a fraction of a pixel away moves as a whole, though its neighbour may move otherwise. So a
// pixel is accounted for if it lies in a narrow, tall window that matches under one small move. That must hold in both
// images, or a thin line could vanish between two windows that move apart.
//
// The work is done on tiles of one byte a pixel, in flat loops that the compiler turns into vector code.

namespace forge {
namespace {

using Level = std::uint8_t;

constexpr int windowReachX = 2;
constexpr int windowReachY = 3;
constexpr int marginX = 2 * windowReachX + 3; // Two windows' reach, and that of a move and of the contrast.
constexpr int marginY = 2 * windowReachY + 3;
constexpr int pitch = 64;
constexpr int tileWidth = pitch - 2 * marginX;
constexpr int tileHeight = 46;
constexpr int planeSize = pitch * (tileHeight + 2 * marginY);

/// What may remain after a move: some rounding, and a share of the contrast nearby, in 256ths.
constexpr int roundingLevels = 2;
constexpr int contrastShare = 38;
constexpr int halfRowShare = 24; // Such a move blurs more, and so leaves less of a real change.

/// It can be read a few rows past either end, so that no loop needs a special case.
class Plane
{
public:
    Level *data() { return m_levels.data() + slack; }
    Level &operator[](int index) { return data()[index]; }

private:
    static constexpr int slack = 4 * pitch;
    alignas(pitch) std::array<Level, planeSize + 2 * slack> m_levels{};
};

/// In quarters of a pixel.
struct SmallMove {
    int x = 0;
    int y = 0;
    bool blurred =
        true; ///< A glyph that is drawn anew matches only in outline. One that jumps a whole pixel is a copy.
};

/// The likeliest come first.
std::vector<SmallMove> smallMoves()
{
    std::vector<SmallMove> moves;
    for (const int y : {0, 4, -4, 2, -2}) {
        for (const int x : {-1, 1, -2, 2, 0, -4, 4, -3, 3}) {
            if (x % 4 == 0 && y % 4 == 0)
                moves.push_back({x, y, false});
            moves.push_back({x, y, true});
        }
    }
    return moves;
}

Level gapOf(Level one, Level other)
{
    return std::max(one, other) - std::min(one, other);
}

Level meanOf(Level one, Level other)
{
    return (one + other + 1) >> 1;
}

class JitterTile
{
public:
    /// `runs` lie within one tile.
    FORGE_VECTORIZED PixelRuns judge(const Overlay &overlay, const PixelRuns &runs)
    {
        QRect bounds;
        for (const PixelRun &run : runs)
            bounds |= run.rect();
        const QPoint corner = bounds.topLeft() - QPoint(marginX, marginY);
        m_size = pitch * (bounds.height() + 2 * marginY);
        m_inside = overlay.area.translated(-corner);
        load(overlay, corner);

        std::memset(m_openAfter.data(), 0, m_size);
        for (const PixelRun &run : runs)
            std::memset(&m_openAfter[(run.y - corner.y()) * pitch + run.x - corner.x()], 0xff, run.end - run.x);
        m_openBefore = m_openAfter;
        static const std::vector<SmallMove> moves = smallMoves();
        for (const SmallMove &move : moves) {
            markMatches(move);
            if (closeMatched(move))
                return {};
        }
        PixelRuns open;
        for (int index = 0; index < m_size; ++index) {
            const QPoint point = corner + QPoint(index % pitch, index / pitch);
            if ((m_openAfter[index] | m_openBefore[index]) != 0)
                extendRuns(open, {point.y(), point.x(), point.x() + 1});
        }
        return open;
    }

private:
    struct Channel {
        Plane before;
        Plane after;
        std::array<Plane, 2> blurredAfter;
        std::array<std::array<Plane, 4>, 2> blurredBefore; ///< By half pixels down, and by quarters to the right.
        std::array<Plane, 2> tolerance;
        bool differs = false;
    };

    template<class Formula>
    void fill(Plane &plane, Formula formula) const
    {
        Level *__restrict levels = plane.data();
        for (int index = 0, size = m_size; index < size; ++index)
            levels[index] = formula(index);
    }

    /// Combines the levels within `reach` steps of each pixel.
    template<int reach, int step, class Combine>
    void spread(Plane &to, Plane &from, Combine combine) const
    {
        fill(to, [&, levels = from.data()](int index) {
            Level result = levels[index];
            for (int far = step; far <= reach * step; far += step)
                result = combine(result, combine(levels[index - far], levels[index + far]));
            return result;
        });
    }

    void copyPixels(std::array<Pixel, planeSize> &to, const Overlay &overlay, QPoint corner, bool before) const
    {
        const int left = corner.x() - overlay.area.left();
        for (int line = 0; line < m_size / pitch; ++line) {
            const int y = overlay.rowNear(corner.y() + line);
            const Pixel *row = before ? overlay.beforeRow(y) : overlay.afterRow(y);
            const bool inside = left >= 0 && left + pitch <= overlay.area.width();
            for (int x = 0; x < pitch; ++x)
                to[line * pitch + x] = visiblePart(row[inside ? left + x : overlay.columnNear(corner.x() + x)]);
        }
    }

    void load(const Overlay &overlay, QPoint corner)
    {
        copyPixels(m_beforePixels, overlay, corner, true);
        copyPixels(m_afterPixels, overlay, corner, false);
        Pixel differingBits = 0;
        for (int index = 0; index < m_size; ++index)
            differingBits |= m_beforePixels[index] ^ m_afterPixels[index];
        for (int number = 0; number < 4; ++number) {
            Channel &channel = m_channels[number];
            channel.differs = channelOf(differingBits, number) != 0;
            if (!channel.differs)
                continue;
            fill(channel.before, [&](int index) { return channelOf(m_beforePixels[index], number); });
            fill(channel.after, [&](int index) { return channelOf(m_afterPixels[index], number); });
            prepareBlurs(channel);
            prepareTolerance(channel);
        }
    }

    void blur(Plane &to, Plane &from, int step) const
    {
        fill(to, [step, levels = from.data()](int index) {
            return (levels[index - step] + 2 * levels[index] + levels[index + step] + 2) >> 2;
        });
    }

    /// Weighs four neighbours, in 64ths. A straight line between two would blur further, and so look like a change.
    template<int first, int second, int third, int fourth>
    void interpolate(Plane &to, Plane &from) const
    {
        fill(to, [levels = from.data()](int index) {
            const auto sum = static_cast<std::int16_t>(first * levels[index - 1] + second * levels[index] +
                                                       third * levels[index + 1] + fourth * levels[index + 2] + 32);
            return std::clamp<std::int16_t>(sum >> 6, 0, 255);
        });
    }

    /// Rows are blurred into each other only for a move by half a row, as that weakens a thin bar.
    void prepareBlurs(Channel &channel)
    {
        auto &[level, lower] = channel.blurredBefore;
        blur(channel.blurredAfter[0], channel.after, 1);
        blur(channel.blurredAfter[1], channel.blurredAfter[0], pitch);
        blur(level[0], channel.before, 1);
        blur(m_scratch, level[0], pitch);
        fill(lower[0], [&](int index) { return meanOf(m_scratch[index], m_scratch[index + pitch]); });
        for (std::array<Plane, 4> &phases : channel.blurredBefore) {
            interpolate<-5, 56, 16, -3>(phases[1], phases[0]);
            interpolate<-5, 37, 37, -5>(phases[2], phases[0]);
            interpolate<-3, 16, 56, -5>(phases[3], phases[0]);
        }
    }

    void prepareTolerance(Channel &channel)
    {
        const auto extreme = [&](Plane &to, auto choose) {
            fill(to, [&](int index) { return choose(channel.before[index], channel.after[index]); });
            spread<2, 1>(m_scratch, to, choose);
            spread<2, pitch>(to, m_scratch, choose);
        };
        extreme(m_matches, [](Level one, Level other) { return std::max(one, other); });
        extreme(m_windows, [](Level one, Level other) { return std::min(one, other); });
        for (int half = 0; half < 2; ++half) {
            fill(channel.tolerance[half], [&, share = half == 0 ? contrastShare : halfRowShare](int index) {
                const Level contrast = m_matches[index] - m_windows[index];
                return roundingLevels + (static_cast<std::uint16_t>(contrast * share) >> 8);
            });
        }
    }

    void markMatches(const SmallMove &move)
    {
        const int offset = (move.y >> 2) * pitch + (move.x >> 2);
        const int half = (move.y & 3) / 2;
        std::memset(m_matches.data(), 0xff, m_size);
        for (Channel &channel : m_channels) {
            if (!channel.differs)
                continue;
            Plane &moved = move.blurred ? channel.blurredBefore[half][move.x & 3] : channel.before;
            const Level *before = moved.data() + offset;
            const Level *after = move.blurred ? channel.blurredAfter[half].data() : channel.after.data();
            const Level *tolerance = channel.tolerance[half].data();
            Level *__restrict matches = m_matches.data();
            for (int index = 0, size = m_size; index < size; ++index)
                matches[index] &= gapOf(before[index], after[index]) <= tolerance[index] ? 0xff : 0;
        }
        // A line of text that the edge cuts off may move across it.
        for (int line = 0; move.y != 0 && line < m_size / pitch; ++line) {
            const int source = line + move.y / 2 - move.y / 4;
            if (std::min(line, source) < m_inside.top() || std::max(line, source) > m_inside.bottom())
                std::memset(&m_matches[line * pitch], 0xff, pitch);
        }
    }

    /// Closes the pixels of every window that matches throughout. True once none is open.
    bool closeMatched(const SmallMove &move)
    {
        spread<windowReachX, 1>(m_scratch, m_matches, std::bit_and());
        spread<windowReachY, pitch>(m_windows, m_scratch, std::bit_and());
        spread<windowReachX, 1>(m_scratch, m_windows, std::bit_or());
        spread<windowReachY, pitch>(m_windows, m_scratch, std::bit_or());
        const Level *inBefore = m_windows.data() - std::ptrdiff_t{move.y / 3} * pitch - move.x / 3;
        Level open = 0;
        for (int index = marginY * pitch, end = m_size - marginY * pitch; index < end; ++index) {
            m_openAfter[index] &= ~m_windows[index];
            m_openBefore[index] &= ~inBefore[index];
            open |= m_openAfter[index] | m_openBefore[index];
        }
        return open == 0;
    }

    int m_size = 0;
    QRect m_inside; ///< The part of the tile that is compared.
    std::array<Pixel, planeSize> m_beforePixels{};
    std::array<Pixel, planeSize> m_afterPixels{};
    std::array<Channel, 4> m_channels;
    Plane m_scratch;
    Plane m_matches;
    Plane m_windows;
    Plane m_openBefore; ///< The pixels that are not yet accounted for.
    Plane m_openAfter;
};

} // namespace

PixelRuns beyondJitter(const Overlay &overlay, const PixelRuns &differing)
{
    // A band begins at a row that differs, so that a line of text is seldom cut in two.
    std::vector<std::span<const PixelRun>> bands;
    for (auto start = differing.begin(); start != differing.end();) {
        const auto end = std::ranges::lower_bound(start, differing.end(), start->y + tileHeight, {}, &PixelRun::y);
        bands.emplace_back(std::exchange(start, end), end);
    }
    std::vector<PixelRuns> found(bands.size());
    inParallel(static_cast<int>(bands.size()), [&](int band) {
        std::vector<PixelRuns> tiles(overlay.area.right() / tileWidth + 1);
        for (const PixelRun &run : bands[band]) {
            for (int tile = run.x / tileWidth; tile * tileWidth < run.end; ++tile)
                tiles[tile].push_back(
                    {run.y, std::max(run.x, tile * tileWidth), std::min(run.end, (tile + 1) * tileWidth)});
        }
        const auto bench = std::make_unique<JitterTile>();
        for (const PixelRuns &runs : tiles) {
            if (!runs.empty())
                std::ranges::copy(bench->judge(overlay, runs), std::back_inserter(found[band]));
        }
    });
    return joined(found);
}

} // namespace forge
