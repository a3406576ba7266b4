#include "services/imaging/Comparing.h"

#include "services/imaging/Alignment.h"
#include "services/imaging/Differences.h"
#include "services/imaging/Regions.h"
#include "services/imaging/Scale.h"

namespace forge {
namespace {

/// What differs between two images if their columns moved in one given way.
class Reading
{
public:
    Reading(const Image &before, const Image &after, const std::vector<PageColumn> &columns, int scale)
        : m_before(before), m_after(after), m_scale(scale)
    {
        for (const PageColumn &column : columns)
            read(column);
        const int common = std::min(before.width(), after.width());
        addBlock(RegionKind::Inserted, after.rect().adjusted(common, 0, 0, 0));
        addBlock(RegionKind::Removed, before.rect().adjusted(common, 0, 0, 0));
        if (m_found.regions.isEmpty())
            m_found.regions = m_slack;
    }

    Comparison comparison() const
    {
        Comparison comparison = m_found;
        comparison.beforeSize = m_before.size();
        comparison.afterSize = m_after.size();
        if (!comparison.regions.isEmpty() || !comparison.shifts.isEmpty())
            comparison.verdict = ImageVerdict::Changed;
        std::ranges::sort(comparison.regions, {}, [](const ImageRegion &region) {
            return std::tuple(-region.significance, region.y, region.x, region.kind);
        });
        return comparison;
    }

private:
    void read(const PageColumn &column)
    {
        const auto rows = [&](int y, int end) { return QRect(column.x, y, column.end - column.x, end - y); };
        int beforeEnd = 0;
        int afterEnd = 0;
        for (const Stretch &stretch : column.stretches) {
            addBlock(RegionKind::Inserted, rows(afterEnd, stretch.y));
            addBlock(RegionKind::Removed, rows(beforeEnd, stretch.y - stretch.dy));
            compare({m_before, m_after, rows(stretch.y, stretch.end), {0, stretch.dy}, m_scale});
            afterEnd = stretch.end;
            beforeEnd = stretch.end - stretch.dy;
        }
        // In a frame of fixed height, what a shift pushes out or pulls in at the bottom is no change of its own.
        if (m_before.height() != m_after.height()) {
            addBlock(RegionKind::Inserted, rows(afterEnd, m_after.height()), true);
            addBlock(RegionKind::Removed, rows(beforeEnd, m_before.height()), true);
        }
    }

    void compare(const Overlay &overlay)
    {
        if (!overlay.shift.isNull() && !overlay.area.isEmpty())
            m_found.shifts << ImageShift{ImageArea::of(overlay.area), overlay.shift.x(), overlay.shift.y()};
        const Differences differences = differencesIn(overlay);
        if (differences.any)
            m_found.verdict = ImageVerdict::Noise;
        addChanges(overlay, differences.changed, m_found);
    }

    void addBlock(RegionKind kind, const QRect &rect, bool atBottom = false)
    {
        if (rect.isEmpty())
            return;
        const Image &image = kind == RegionKind::Inserted ? m_after : m_before;
        const bool slack =
            (atBottom || rect.height() <= m_scale) && isBlank(image, rect.adjusted(0, -1, 0, 0) & image.rect());
        (slack ? m_slack : m_found.regions) << blockRegion(kind, image, rect);
    }

    const Image &m_before;
    const Image &m_after;
    int m_scale;
    Comparison m_found;
    QList<ImageRegion> m_slack; ///< Empty space that follows from another change, as under a sidebar, if there is one.
};

/// Whether most of what seemed to move has changed as well, as when two tables share only their rules.
bool movedByChance(const Comparison &comparison)
{
    const auto pixelsIn = [](const QRect &rect) { return qint64{rect.width()} * rect.height(); };
    qint64 balance = 0;
    for (const ImageShift &shift : comparison.shifts) {
        balance += pixelsIn(shift.rect());
        for (const ImageRegion &region : comparison.regions)
            balance -= region.kind == RegionKind::Changed ? 2 * pixelsIn(region.rect() & shift.rect()) : 0;
    }
    return balance < 0;
}

} // namespace

Comparison compareImages(const Image &before, const Image &after)
{
    const int earlierScale = scaleOf(before);
    const int scale = earlierScale == 1 ? 1 : std::min(earlierScale, scaleOf(after));
    const auto read = [&](const std::vector<PageColumn> &columns) {
        return Reading(before, after, columns, scale).comparison();
    };
    const Alignment alignment = alignColumns(before, after, scale);
    Comparison comparison = read(alignment.columns);
    // Boxes that moved by so little have really moved, and are told best as one shift.
    if (alignment.steadied && comparison.regions.size() > 1) {
        const Comparison exact = read(alignColumns(before, after, 0).columns);
        if (exact.regions.size() < comparison.regions.size())
            comparison = exact;
    }
    if (movedByChance(comparison))
        comparison = read({columnInPlace(before, after)});
    if (comparison.verdict == ImageVerdict::Changed)
        comparison.signature = signatureOf(before, after, comparison);
    return comparison;
}

} // namespace forge
