#include "services/imaging/Alignment.h"

#include "services/imaging/Overlay.h"
#include "services/imaging/Steadying.h"

#include <cstring>

namespace forge {
namespace {

constexpr int stripPixels = RowProfile::stripWidth;
constexpr int mostNesting = 3;

/// Squared, so that a row of noise counts for less than a few pixels that are wrong.
qint64 misfitOf(Pixel one, Pixel other)
{
    const qint64 distance = one == other ? 0 : distanceOf(one, other);
    return distance > ditherLevels ? distance * distance : 0;
}

class Aligner
{
public:
    Aligner(const Image &before, const Image &after, int jump)
        : m_before(before),
          m_after(after),
          m_jump(jump),
          m_whole(columnInPlace(before, after)),
          m_earlier(before, m_whole.end),
          m_later(after, m_whole.end)
    {}

    Alignment align()
    {
        divide(0, m_whole.end, {0, m_later.strips()}, 0);
        return {m_columns, m_steadied};
    }

private:
    /// Finds the column that moved most plainly, and then looks to its left and right.
    void divide(int x, int end, StripRange strips, int depth)
    {
        if (x >= end)
            return;
        PageColumn column{x, end, m_whole.stretches};
        const std::vector<Stretch> matched = depth < mostNesting && strips.first < strips.end
                                                 ? matchRows(m_earlier, m_later, strips)
                                                 : m_whole.stretches;
        const std::vector<Stretch> stretches = steadied(matched, m_jump, m_before.height(), m_after.height());
        m_steadied |= stretches.size() != matched.size();
        const StripRange moving = movingStrips(stretches, strips);
        if (moving.first == moving.end)
            return m_columns.push_back(column);
        column.stretches = matched;
        if (moving.first > strips.first)
            column.x = border(stretches, moving.first, x, end, 1);
        if (moving.end < strips.end)
            column.end = border(stretches, moving.end - 1, column.x, end, -1);
        divide(x, column.x, {strips.first, moving.first - 1}, depth + 1);
        if (column.x < column.end) {
            settleBreaks(column);
            column.stretches = steadied(column.stretches, m_jump, m_before.height(), m_after.height());
            m_columns.push_back(column);
        }
        divide(column.end, end, {moving.end + 1, strips.end}, depth + 1);
    }

    /// For an edge of the later image, whether the earlier has it within a jump of `dy` above.
    int agreementNear(int strip, int y, int dy) const
    {
        const std::int16_t step = m_later.row(y)[strip];
        if (!RowProfile::isEdge(step))
            return 0;
        for (int from = std::max(0, y - dy - m_jump); from <= std::min(m_earlier.height() - 1, y - dy + m_jump);
             ++from) {
            if (RowProfile::agreement(m_earlier.row(from)[strip], step) > 0)
                return 1;
        }
        return -1;
    }

    /// The neighbouring strips that gain most by the move, with those beside them that it does no harm.
    StripRange movingStrips(const std::vector<Stretch> &stretches, StripRange strips) const
    {
        std::vector<int> gains(m_later.strips());
        for (const Stretch &stretch : stretches) {
            for (int y = stretch.y; stretch.dy != 0 && y < std::min(stretch.end, m_earlier.height()); ++y) {
                for (int strip = strips.first; strip < strips.end; ++strip) {
                    gains[strip] += agreementNear(strip, y, stretch.dy) - agreementNear(strip, y, 0);
                }
            }
        }
        StripRange best;
        for (int strip = strips.first, first = strip, sum = 0, most = 0; strip < strips.end; ++strip) {
            if (sum < 0) {
                sum = 0;
                first = strip;
            }
            sum += gains[strip];
            if (sum > most) {
                most = sum;
                best = {first, strip + 1};
            }
        }
        while (best.first < best.end && best.end < strips.end && gains[best.end] >= 0)
            ++best.end;
        return best;
    }

    /// Where what stayed ends and what moved begins, near the outermost strip that moved. `inward` leads into the
    /// column. Blank space goes to what stayed.
    int border(const std::vector<Stretch> &stretches, int strip, int x, int end, int inward) const
    {
        const int start = std::clamp((strip - 2 * inward) * stripPixels, x, end);
        std::vector<qint64> losses{0}; // Of all lines before each cut.
        std::size_t best = 0;
        for (int cut = start, telling = 0; cut != (inward > 0 ? end : x) && telling < 2 * stripPixels; cut += inward) {
            const qint64 loss = lossInPlace(stretches, inward > 0 ? cut : cut - 1);
            losses.push_back(losses.back() + loss);
            telling += static_cast<int>(loss != 0);
            if (losses.back() <= losses[best]) {
                best = losses.size() - 1;
                telling = 0;
            }
        }
        // Noise can tip the last glyph that stayed, so a blank further on is preferred if it costs next to nothing.
        const qint64 tolerable = losses[best] + (losses.back() - losses[best]) / 50;
        for (std::size_t cut = best + 1; cut < losses.size() && losses[cut] <= tolerable; ++cut) {
            if (losses[cut] == losses[cut - 1])
                best = cut;
        }
        // The faint rim of a glyph tells nothing either way, so the cut keeps clear of it.
        const int cut = start + inward * static_cast<int>(best);
        return bordersInsertion(stretches, cut) ? cut : std::clamp(cut - 4 * inward, x, end);
    }

    /// Whether an inserted block has its side at the cut.
    bool bordersInsertion(const std::vector<Stretch> &stretches, int cut) const
    {
        int end = 0;
        return std::ranges::any_of(stretches, [&](const Stretch &stretch) {
            const int y = (std::exchange(end, stretch.end) + stretch.y) / 2;
            return y < stretch.y && m_after.at(cut - 1, y) != m_after.at(cut, y);
        });
    }

    /// How much worse a line fits if it stayed than if it moved. What was inserted counts for the move.
    qint64 lossInPlace(const std::vector<Stretch> &stretches, int x) const
    {
        const auto differs = [&](int y, int dy) {
            qint64 least = misfitOf(m_before.at(x, y - dy), m_after.at(x, y));
            for (int from = y - dy - m_jump; least > 0 && from <= y - dy + m_jump; ++from)
                least = std::min(least, misfitOf(m_before.at(x, from), m_after.at(x, y)));
            return least;
        };
        qint64 loss = 0;
        int y = 0;
        for (const Stretch &stretch : stretches) {
            for (; y < stretch.y; ++y)
                loss += differs(y, 0);
            for (y = stretch.dy == 0 ? stretch.end : y; y < stretch.end; ++y)
                loss += differs(y, 0) - differs(y, stretch.dy);
        }
        return loss;
    }

    qint64 rowMisfit(const PageColumn &column, int y, int dy) const
    {
        const Pixel *before = m_before.row(y - dy);
        const Pixel *after = m_after.row(y);
        qint64 sum = 0;
        for (int x = column.x; x < column.end; ++x)
            sum += misfitOf(before[x], after[x]);
        return sum;
    }

    /// Outlines leave it open where in a blank a break lies. It goes to the middle of where the pixels fit best.
    void settleBreaks(PageColumn &column) const
    {
        constexpr int reach = 200;
        for (std::size_t index = 1; index < column.stretches.size(); ++index) {
            Stretch &upper = column.stretches[index - 1];
            Stretch &lower = column.stretches[index];
            const int inserted = lower.y - upper.end;
            const int from = std::max(upper.y, upper.end - reach);
            const int to = std::min(lower.end - inserted, upper.end + reach);
            std::pair best(from, from);
            qint64 cost = 0;
            qint64 least = 0;
            for (int y = from; y < to; ++y) {
                cost += rowMisfit(column, y, upper.dy) - rowMisfit(column, y + inserted, lower.dy);
                if (cost < least)
                    best.first = y + 1;
                if (cost < least || (cost == least && best.second == y))
                    best.second = y + 1;
                least = std::min(least, cost);
            }
            upper.end = (best.first + best.second) / 2;
            lower.y = upper.end + inserted;
        }
    }

    const Image &m_before;
    const Image &m_after;
    int m_jump;
    bool m_steadied = false;
    PageColumn m_whole;
    RowProfile m_earlier;
    RowProfile m_later;
    std::vector<PageColumn> m_columns;
};

} // namespace

PageColumn columnInPlace(const Image &before, const Image &after)
{
    return {0, std::min(before.width(), after.width()), {{0, std::min(before.height(), after.height()), 0}}};
}

Alignment alignColumns(const Image &before, const Image &after, int jump)
{
    // A block has not moved unless more rows differ than one line of text has.
    constexpr int fewRows = 24;
    const PageColumn whole = columnInPlace(before, after);
    int differing = 0;
    for (int y = 0; y < whole.stretches.front().end && differing <= fewRows; ++y)
        differing += static_cast<int>(std::memcmp(before.row(y), after.row(y), whole.end * sizeof(Pixel)) != 0);
    return differing <= fewRows ? Alignment{{whole}} : Aligner(before, after, jump).align();
}

} // namespace forge
