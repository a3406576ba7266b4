#include "services/imaging/Regions.h"

#include "services/imaging/Differences.h"

#include <QCryptographicHash>

#include <cstring>
#include <set>

namespace forge {
namespace {

constexpr std::size_t mostRegions = 200;

/// Boxes around what lies together. None overlap, and they grow coarser until there are few enough.
std::vector<QRect> boxesAround(PixelRuns runs)
{
    std::vector<QRect> boxes;
    for (QSize gap(16, 6);;) {
        const std::size_t earlier = boxes.size();
        boxes.clear();
        for (const Patch &patch : patchesOf(std::exchange(runs, {}), gap)) {
            boxes.push_back(patch.bounds);
            for (int y = patch.bounds.top(); y <= patch.bounds.bottom(); ++y)
                runs.push_back({y, patch.bounds.left(), patch.bounds.right() + 1});
        }
        if (boxes.size() > mostRegions)
            gap *= 2;
        else if (boxes.size() == earlier)
            return boxes;
    }
}

/// The box around the pixels of `rect` for which `counts` holds.
template<class Test>
QRect boundsWhere(const QRect &rect, Test counts)
{
    QRect bounds;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        int left = rect.left();
        int right = rect.right();
        while (left <= right && !counts(left, y))
            ++left;
        while (left < right && !counts(right, y))
            --right;
        if (left <= right)
            bounds |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return bounds;
}

QRect grownWithin(const QRect &rect, int margin, const QRect &limit)
{
    return rect.adjusted(-margin, -margin, margin, margin) & limit;
}

/// The move of one thing on a plain ground, if that is all that happened in `rect`.
std::optional<ImageShift> moveWithin(const Overlay &overlay, const QRect &rect)
{
    const Pixel ground = overlay.afterAt(rect.x(), rect.y());
    const QRect from = boundsWhere(rect, [&](int x, int y) { return overlay.beforeAt(x, y) != ground; });
    const QRect to = boundsWhere(rect, [&](int x, int y) { return overlay.afterAt(x, y) != ground; });
    const QPoint move = to.topLeft() - from.topLeft();
    if (to.isEmpty() || from.size() != to.size() || move.isNull())
        return std::nullopt;
    const QPoint shift = overlay.shift + move;
    if (!differencesIn({overlay.before, overlay.after, to, shift, overlay.scale}).changed.empty())
        return std::nullopt;
    return ImageShift{ImageArea::of(to), shift.x(), shift.y()};
}

/// In pixels at full contrast. A large area is sampled.
template<class Contrast>
qint64 weightOf(const QRect &rect, Contrast contrastAt)
{
    const int step = 1 + std::min(rect.width(), rect.height()) / 64;
    qint64 sum = 0;
    for (int y = rect.top(); y <= rect.bottom(); y += step) {
        for (int x = rect.left(); x <= rect.right(); x += step)
            sum += contrastAt(x, y);
    }
    return 1 + sum * step * step / 255;
}

bool repeatsRowAbove(const Image &image, const QRect &rect, int y)
{
    return std::memcmp(image.row(y) + rect.x(), image.row(y - 1) + rect.x(), rect.width() * sizeof(Pixel)) == 0;
}

void hashPixels(QCryptographicHash &hash, const Image &image, const QRect &rect)
{
    hash.addData(QByteArray::number(rect.width()) + 'x' + QByteArray::number(rect.height()));
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        const auto *row = reinterpret_cast<const char *>(image.row(y) + rect.x());
        const bool repeats = y > rect.top() && repeatsRowAbove(image, rect, y);
        hash.addData(repeats ? QByteArrayView("=") : QByteArrayView(row, rect.width() * sizeof(Pixel)));
    }
}

} // namespace

void addChanges(const Overlay &overlay, const PixelRuns &changed, Comparison &comparison)
{
    const auto distanceAt = [&](int x, int y) { return distanceOf(overlay.beforeAt(x, y), overlay.afterAt(x, y)); };
    for (const QRect &box : boxesAround(changed)) {
        // Some of a changed glyph always passes for noise.
        const QRect whole = box | boundsWhere(grownWithin(box, 3, overlay.area),
                                              [&](int x, int y) { return distanceAt(x, y) > ditherLevels; });
        const QRect rect = grownWithin(whole, 1, overlay.area);
        if (const std::optional<ImageShift> move = moveWithin(overlay, rect)) {
            comparison.shifts << *move;
        } else {
            comparison.regions << ImageRegion{ImageArea::of(rect), RegionKind::Changed,
                                              ImageArea::of(rect.translated(-overlay.shift)),
                                              weightOf(rect, distanceAt)};
        }
    }
}

ImageRegion blockRegion(RegionKind kind, const Image &image, const QRect &rect)
{
    const Pixel ground = image.at(rect.x(), rect.y());
    // Even empty space counts for something.
    const qint64 weight =
        weightOf(rect, [&](int x, int y) { return std::max(16, distanceOf(image.at(x, y), ground)); });
    return {ImageArea::of(rect), kind, std::nullopt, weight};
}

bool isBlank(const Image &image, const QRect &rect)
{
    for (int y = rect.top() + 1; y <= rect.bottom(); ++y) {
        if (!repeatsRowAbove(image, rect, y))
            return false;
    }
    return true;
}

QString signatureOf(const Image &before, const Image &after, const Comparison &comparison)
{
    constexpr auto method = QCryptographicHash::Blake2b_160;
    std::set<QByteArray> parts;
    for (const ImageRegion &region : comparison.regions) {
        QCryptographicHash hash(method);
        hash.addData(wireName(region.kind).toUtf8());
        hashPixels(hash, region.kind == RegionKind::Removed ? before : after, region.rect());
        if (region.before)
            hashPixels(hash, before, region.before->rect());
        parts.insert(hash.result());
    }
    QCryptographicHash hash(method);
    for (const ImageShift &shift : comparison.shifts) {
        parts.insert(QByteArray::number(shift.dx) + ',' + QByteArray::number(shift.dy) + ';');
        if (comparison.regions.isEmpty())
            hashPixels(hash, after, shift.rect());
    }
    for (const QByteArray &part : parts)
        hash.addData(part);
    return hash.result().toHex();
}

} // namespace forge
