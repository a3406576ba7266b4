#pragma once

#include "services/imaging/Overlay.h"

// A small part of both images at one byte a pixel, worked on in flat loops that the compiler turns into vector code.

namespace forge::tile {

using Level = std::uint8_t;

inline constexpr int pitch = 64;
inline constexpr int mostRows = 68;
inline constexpr int planeSize = pitch * mostRows;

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

inline Level gapOf(Level one, Level other)
{
    return std::max(one, other) - std::min(one, other);
}

/// One colour of both images, as it is when they are blurred along the rows, and perhaps across them too.
struct Softened {
    std::array<Plane, 4> before; ///< By quarters of a pixel to the right.
    Plane after;
    Plane tolerance; ///< What may remain after a move.
};

struct TileChannel {
    Plane before;
    Plane after;
    Plane contrast;
    std::array<Softened, 2> softened; ///< By half rows down.
    bool differs = false;
};

class Tile
{
public:
    /// Reads `rows` rows from the corner on, and prepares for moves by whole rows.
    void load(const Overlay &overlay, QPoint corner, int rows)
    {
        m_size = pitch * rows;
        copyPixels(m_beforePixels, overlay, corner, true);
        copyPixels(m_afterPixels, overlay, corner, false);
        Pixel differingBits = 0;
        for (int index = 0; index < m_size; ++index)
            differingBits |= m_beforePixels[index] ^ m_afterPixels[index];
        for (int number = 0; number < 4; ++number) {
            TileChannel &channel = m_channels[number];
            channel.differs = channelOf(differingBits, number) != 0;
            if (!channel.differs)
                continue;
            fill(channel.before, [&](int index) { return channelOf(m_beforePixels[index], number); });
            fill(channel.after, [&](int index) { return channelOf(m_afterPixels[index], number); });
            measureContrast(channel);
            blur(channel.softened[0].before[0], channel.before, 1);
            blur(channel.softened[0].after, channel.after, 1);
            complete(channel.softened[0], channel.contrast, contrastShare);
        }
    }

    /// Rows are blurred into each other only for a move by half a row, as that weakens a thin bar.
    void prepareHalfRows()
    {
        for (TileChannel &channel : m_channels) {
            if (!channel.differs)
                continue;
            auto &[level, lower] = channel.softened;
            blur(lower.after, level.after, pitch);
            blur(m_scratch, level.before[0], pitch);
            fill(lower.before[0], [&](int index) { return (m_scratch[index] + m_scratch[index + pitch] + 1) >> 1; });
            complete(lower, channel.contrast, halfRowShare);
        }
    }

    int size() const { return m_size; }
    std::array<TileChannel, 4> &channels() { return m_channels; }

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

    /// The same over a window. `to` may be `from`.
    template<int reachX, int reachY, class Combine>
    void spreadOver(Plane &to, Plane &from, Combine combine)
    {
        spread<reachX, 1>(m_scratch, from, combine);
        spread<reachY, pitch>(to, m_scratch, combine);
    }

private:
    /// The tolerance is some rounding, and a share of the contrast nearby, in 256ths.
    static constexpr int roundingLevels = 2;
    static constexpr int contrastShare = 38;
    static constexpr int halfRowShare = 24; // Such a move blurs more, and so leaves less of a real change.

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

    void complete(Softened &softened, Plane &contrast, int share) const
    {
        interpolate<-5, 56, 16, -3>(softened.before[1], softened.before[0]);
        interpolate<-5, 37, 37, -5>(softened.before[2], softened.before[0]);
        interpolate<-3, 16, 56, -5>(softened.before[3], softened.before[0]);
        fill(softened.tolerance, [share, levels = contrast.data()](int index) {
            return roundingLevels + (static_cast<std::uint16_t>(levels[index] * share) >> 8);
        });
    }

    void measureContrast(TileChannel &channel)
    {
        const auto extreme = [&](Plane &to, auto choose) {
            fill(to, [&](int index) { return choose(channel.before[index], channel.after[index]); });
            spreadOver<2, 2>(to, to, choose);
        };
        extreme(m_lightest, [](Level one, Level other) { return std::max(one, other); });
        extreme(m_darkest, [](Level one, Level other) { return std::min(one, other); });
        fill(channel.contrast, [&](int index) { return m_lightest[index] - m_darkest[index]; });
    }

    int m_size = 0;
    std::array<Pixel, planeSize> m_beforePixels{};
    std::array<Pixel, planeSize> m_afterPixels{};
    std::array<TileChannel, 4> m_channels;
    Plane m_scratch;
    Plane m_lightest;
    Plane m_darkest;
};

} // namespace forge::tile
