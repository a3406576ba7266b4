#include "services/imaging/Jitter.h"

#include "services/imaging/Scale.h"
#include "services/imaging/Speed.h"
#include "services/imaging/Tile.h"
#include "services/system/Parallel.h"

#include <cstring>

// A glyph that is drawn a fraction of a pixel away moves as a whole, though its neighbour may move otherwise. So a
// pixel is accounted for if it lies in a narrow, tall window that matches under one small move. That must hold in both
// images, or a thin line could vanish between two windows that move apart.
//
// Where two outlines cover parts of one pixel, within a glyph or between two that touch, their shares are added or
// blended and not united. So such a joint is heavier at one position than at the next, and the specks that remain get
// a second look, which allows for a few faults in the ink.

namespace forge {
namespace {

using namespace tile;

constexpr int windowReachX = 2;
constexpr int windowReachY = 3;
constexpr int marginX = 2 * windowReachX + 3; // Two windows' reach, and that of a move and of the contrast.
constexpr int marginY = 2 * windowReachY + 2; // The scale is added, for the move.
constexpr int tileWidth = pitch - 2 * marginX;
constexpr int tileHeight = mostRows - 2 * (marginY + largestScale);

constexpr int largestSpeck = 24;
/// In one window. A pixel is one fault up to 1.5 times its tolerance, and two up to twice that tolerance.
constexpr Level mostFaults = 4;

enum class Look : std::uint8_t { First, Second };

/// In quarters of a pixel.
struct SmallMove {
    int x = 0;
    int y = 0;
    bool blurred = true; ///< A glyph that is drawn anew matches only in outline. One that jumps a pixel is a copy.

    int half() const { return (y & 3) / 2; }
    int offset() const { return (y >> 2) * pitch + (x >> 2); }
};

/// The likeliest come first, and those by half rows last.
std::vector<SmallMove> smallMoves(int scale)
{
    std::vector<SmallMove> moves;
    for (const int y : {0, 4, -4, 8, -8, 12, -12, 2, -2, 6, -6}) {
        for (const int x : {-1, 1, -2, 2, 0, -4, 4, -3, 3, -5, 5, -6, 6, -8, 8, -7, 7}) {
            if (std::max(std::abs(x), std::abs(y)) > 4 * scale)
                continue;
            if (x % 4 == 0 && y % 4 == 0)
                moves.push_back({x, y, false});
            moves.push_back({x, y, true});
        }
    }
    return moves;
}

/// `one` and `other` are what two moves a quarter apart expect, since neighbouring glyphs are rounded each by itself.
Level faultsOf(Level found, Level one, Level other, Level tolerance, Level ground)
{
    const Level gap = gapOf(found, std::clamp(found, std::min(one, other), std::max(one, other)));
    const auto twice = static_cast<Level>(2 * tolerance);
    const auto between = static_cast<Level>(tolerance + tolerance / 2);
    // A stroke that comes or goes leaves bare ground in one image, which a joint does not.
    const Level ink = std::min(gapOf(found, ground), gapOf(one, ground));
    const Level slight = gap > between ? 2 : 1;
    const Level faults = gap > twice || ink < twice ? mostFaults + 1 : slight;
    return gap > tolerance ? faults : 0;
}

class JitterJudge
{
public:
    /// `runs` lie within one tile.
    FORGE_VECTORIZED PixelRuns judge(const Overlay &overlay, const PixelRuns &runs, Look look)
    {
        QRect bounds;
        for (const PixelRun &run : runs)
            bounds |= run.rect();
        m_margin = marginY + overlay.scale;
        const QPoint corner = bounds.topLeft() - QPoint(marginX, m_margin);
        m_inside = overlay.area.translated(-corner);
        m_tile.load(overlay, corner, bounds.height() + 2 * m_margin);

        std::memset(m_openAfter.data(), 0, m_tile.size());
        for (const PixelRun &run : runs)
            std::memset(&m_openAfter[(run.y - corner.y()) * pitch + run.x - corner.x()], 0xff, run.end - run.x);
        m_openBefore = m_openAfter;
        static const std::array movesByScale{smallMoves(1), smallMoves(2), smallMoves(largestScale)};
        const std::vector<SmallMove> &moves = movesByScale.at(overlay.scale - 1);
        if (look == Look::First ? closeMatches(moves) : closeJoints(moves, bounds.translated(-corner)))
            return {};
        PixelRuns open;
        for (int index = 0; index < m_tile.size(); ++index) {
            const QPoint point = corner + QPoint(index % pitch, index / pitch);
            if ((m_openAfter[index] | m_openBefore[index]) != 0)
                extendRuns(open, {point.y(), point.x(), point.x() + 1});
        }
        return open;
    }

private:
    /// Closes the pixels of every window that matches throughout. True once none is open.
    bool closeMatches(const std::vector<SmallMove> &moves)
    {
        bool hasHalfRows = false;
        for (const SmallMove &move : moves) {
            if (move.half() != 0 && !std::exchange(hasHalfRows, true))
                m_tile.prepareHalfRows();
            markMatches(move);
            // Lines move up and down as a whole, so such a window must lie around the pixel. Otherwise a comma could
            // pass for a full stop whose lower half has moved.
            if (move.half() != 0) {
                m_tile.spreadOver<2 * windowReachX, windowReachY>(m_marks, m_marks, std::bit_and());
                m_tile.spreadOver<1, 1>(m_marks, m_marks, std::bit_or());
            } else {
                m_tile.spreadOver<windowReachX, windowReachY>(m_marks, m_marks, std::bit_and());
                if (move.y != 0)
                    m_tile.spreadOver<windowReachX, 1>(m_marks, m_marks, std::bit_or());
                else
                    m_tile.spreadOver<windowReachX, windowReachY>(m_marks, m_marks, std::bit_or());
            }
            if (closeMarked(move))
                return true;
        }
        return false;
    }

    /// Closes the pixels in the middle of every window that has few faults. True once none is open.
    bool closeJoints(const std::vector<SmallMove> &moves, const QRect &specks)
    {
        const std::array<Level, 4> grounds = groundsIn(specks + QMargins(marginX, marginY, marginX, marginY));
        for (const SmallMove &move : moves) {
            if (!move.blurred || move.half() != 0)
                continue;
            markFaults(move, grounds);
            m_tile.spreadOver<windowReachX, windowReachY>(
                m_faults, m_faults, [](Level one, Level other) { return static_cast<Level>(one + other); });
            m_tile.fill(m_marks, [&](int index) { return m_faults[index] <= mostFaults ? 0xff : 0; });
            m_tile.spreadOver<1, 1>(m_marks, m_marks, std::bit_or());
            if (closeMarked(move))
                return true;
        }
        return false;
    }

    /// For each channel, the median of the pixels that lie in a flat stretch wider than a stroke.
    std::array<Level, 4> groundsIn(const QRect &rect)
    {
        constexpr int reach = 3;
        std::array<Level, 4> grounds{};
        for (std::size_t number = 0; number < grounds.size(); ++number) {
            Plane &levels = m_tile.channels()[number].after;
            int count = 0;
            for (int index = rect.top() * pitch; index < (rect.bottom() + 1) * pitch; ++index) {
                const int step =
                    std::max(gapOf(levels[index], levels[index - reach]), gapOf(levels[index], levels[index + reach]));
                if (index % pitch <= rect.right() && step <= 2 * ditherLevels)
                    m_marks[count++] = levels[index];
            }
            std::nth_element(m_marks.data(), &m_marks[count / 2], &m_marks[count]);
            grounds[number] = count > 0 ? m_marks[count / 2] : levels[rect.top() * pitch];
        }
        return grounds;
    }

    void markMatches(const SmallMove &move)
    {
        std::memset(m_marks.data(), 0xff, m_tile.size());
        for (TileChannel &channel : m_tile.channels()) {
            if (!channel.differs)
                continue;
            Softened &softened = channel.softened[move.half()];
            const Level *before = (move.blurred ? softened.before[move.x & 3] : channel.before).data() + move.offset();
            const Level *after = (move.blurred ? softened.after : channel.after).data();
            const Level *tolerance = softened.tolerance.data();
            Level *__restrict matches = m_marks.data();
            for (int index = 0, size = m_tile.size(); index < size; ++index)
                matches[index] &= gapOf(before[index], after[index]) <= tolerance[index] ? 0xff : 0;
        }
        excuseRim(m_marks, move, 0xff);
    }

    void markFaults(const SmallMove &move, const std::array<Level, 4> &grounds)
    {
        const SmallMove next{move.x + 1, move.y};
        std::memset(m_faults.data(), 0, m_tile.size());
        for (std::size_t number = 0; number < grounds.size(); ++number) {
            if (!m_tile.channels()[number].differs)
                continue;
            Softened &softened = m_tile.channels()[number].softened[0];
            const Level *one = softened.before[move.x & 3].data() + move.offset();
            const Level *other = softened.before[next.x & 3].data() + next.offset();
            const Level *after = softened.after.data();
            const Level *tolerance = softened.tolerance.data();
            const Level ground = grounds[number];
            Level *__restrict faults = m_faults.data();
            for (int index = 0, size = m_tile.size(); index < size; ++index) {
                const Level found = faultsOf(after[index], one[index], other[index], tolerance[index], ground);
                faults[index] = std::max(faults[index], found);
            }
        }
        excuseRim(m_faults, move, 0);
    }

    /// A line of text that the edge cuts off may move across it.
    void excuseRim(Plane &plane, const SmallMove &move, Level excused) const
    {
        for (int line = 0; move.y != 0 && line < m_tile.size() / pitch; ++line) {
            const int source = line + move.y / 2 - move.y / 4;
            if (std::min(line, source) < m_inside.top() || std::max(line, source) > m_inside.bottom())
                std::memset(&plane[line * pitch], excused, pitch);
        }
    }

    bool closeMarked(const SmallMove &move)
    {
        const auto whole = [](int quarters) { return (quarters + (quarters < 0 ? -1 : 1)) / 4; };
        const Level *inBefore = m_marks.data() - std::ptrdiff_t{whole(move.y)} * pitch - whole(move.x);
        Level open = 0;
        for (int index = m_margin * pitch, end = m_tile.size() - m_margin * pitch; index < end; ++index) {
            m_openAfter[index] &= ~m_marks[index];
            m_openBefore[index] &= ~inBefore[index];
            open |= m_openAfter[index] | m_openBefore[index];
        }
        return open == 0;
    }

    Tile m_tile;
    int m_margin = 0;
    QRect m_inside; ///< The part of the tile that is compared.
    Plane m_marks;
    Plane m_faults;
    Plane m_openBefore; ///< The pixels that are not yet accounted for.
    Plane m_openAfter;
};

PixelRuns unmatched(const Overlay &overlay, const PixelRuns &differing, Look look)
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
            for (int at = run.x / tileWidth; at * tileWidth < run.end; ++at)
                tiles[at].push_back({run.y, std::max(run.x, at * tileWidth), std::min(run.end, (at + 1) * tileWidth)});
        }
        const auto bench = std::make_unique<JitterJudge>();
        for (const PixelRuns &runs : tiles) {
            if (!runs.empty())
                std::ranges::copy(bench->judge(overlay, runs, look), std::back_inserter(found[band]));
        }
    });
    return joined(found);
}

} // namespace

PixelRuns beyondJitter(const Overlay &overlay, const PixelRuns &differing)
{
    PixelRuns changed;
    PixelRuns specks;
    for (const Patch &patch : patchesOf(unmatched(overlay, differing, Look::First), {2, 2})) {
        qint64 pixels = 0;
        for (const PixelRun &run : patch.runs)
            pixels += run.end - run.x;
        std::ranges::copy(patch.runs, std::back_inserter(pixels <= largestSpeck ? specks : changed));
    }
    std::ranges::sort(specks);
    return joined({changed, unmatched(overlay, specks, Look::Second)});
}

} // namespace forge
