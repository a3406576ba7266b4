#include "ui/screenshots/Exhibit.h"

#include "models/items/Gallery.h"
#include "ui/screenshots/Marks.h"
#include "ui/theme/Theme.h"

namespace forge {
namespace {

void drawPixelGrid(QPainter &painter, const QTransform &view, const QRect &pixels)
{
    painter.setPen(QPen(QColor(128, 128, 128, 56), 0));
    for (int x = pixels.left(); x <= pixels.right(); ++x)
        painter.drawLine(view.map(QLine(x, pixels.top(), x, pixels.bottom() + 1)));
    for (int y = pixels.top(); y <= pixels.bottom(); ++y)
        painter.drawLine(view.map(QLine(pixels.left(), y, pixels.right() + 1, y)));
}

/// Mixes one part of `ink` with three of each pixel of `later` that differs from `earlier`.
void tintDifferences(QImage &later, const QImage &earlier, const QRect &area, QRgb ink)
{
    // Scaling rounds the lowest bit of a channel either way.
    constexpr QRgb upperBits = 0xFEFEFE;
    constexpr QRgb quarters = 0x3F3F3F;
    const int end = area.right() + 1;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        auto *own = reinterpret_cast<QRgb *>(later.scanLine(y));
        const auto *other = reinterpret_cast<const QRgb *>(earlier.constScanLine(y));
        for (int x = area.left(); x < end; ++x) {
            if (((own[x] ^ other[x]) & upperBits) != 0)
                own[x] = 0xFF000000 | (3 * ((own[x] >> 2) & quarters) + ((ink >> 2) & quarters));
        }
    }
}

/// The commonest colour of the page. One that is mostly transparent lies on the studio's own surface.
QColor groundOfPage(const QImage &page)
{
    constexpr int samples = 16;
    QHash<QRgb, int> counts;
    QRgb commonest = 0;
    for (int row = 0; row < samples; ++row) {
        for (int column = 0; column < samples; ++column) {
            const QRgb seen = page.pixel((2 * column + 1) * page.width() / (2 * samples),
                                         (2 * row + 1) * page.height() / (2 * samples));
            const int count = ++counts[seen];
            if (count > counts.value(commonest))
                commonest = seen;
        }
    }
    return qAlpha(commonest) == 255 ? QColor(commonest) : color(Hue::Surface);
}

} // namespace

void Exhibit::drawImage(QPainter &painter, Moment moment, const QTransform &view, const QRect &area) const
{
    const QList<QImage> &levels = picture(moment).levels;
    const QRect seen = view.inverted().mapRect(QRectF(area)).toAlignedRect() & layout.canvas();
    if (levels.isEmpty() || seen.isEmpty())
        return;
    // The stripes stay in sight where this image has nothing.
    const QRect ground = view.mapRect(layout.canvas()) & area;
    painter.fillRect(ground, groundOfPage(levels.last()));
    painter.fillRect(ground, QBrush(QColor(128, 128, 128, 128), Qt::BDiagPattern));

    const qreal scale = view.m11() * painter.device()->devicePixelRatioF();
    const QImage &level = levels.at(std::clamp<int>(qFloor(-std::log2(scale)), 0, levels.size() - 1));
    const QTransform toLevel = QTransform::fromScale(qreal(level.width()) / levels.first().width(),
                                                     qreal(level.height()) / levels.first().height());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 2);
    for (const ImagePiece &piece : layout.pieces(moment)) {
        if (const QRectF part = piece.placed() & seen; !part.isEmpty()) {
            painter.drawImage(view.mapRect(part), level,
                              toLevel.mapRect(part.translated(piece.source.topLeft() - piece.target)));
        }
    }
    if (view.m11() >= 12)
        drawPixelGrid(painter, view, seen);
}

void Exhibit::drawHighlight(QPainter &painter, const QTransform &view, const QRect &area) const
{
    const qreal ratio = painter.device()->devicePixelRatioF();
    const QTransform toSheet =
        view * QTransform::fromTranslate(-area.x(), -area.y()) * QTransform::fromScale(ratio, ratio);
    const auto sheetOf = [&](Moment moment) {
        QImage sheet(area.size() * ratio, QImage::Format_RGB32);
        sheet.fill(color(Hue::Canvas));
        QPainter onSheet(&sheet);
        drawImage(onSheet, moment, toSheet, sheet.rect());
        return sheet;
    };
    const QImage earlier = sheetOf(Moment::Before);
    QImage later = sheetOf(Moment::After);
    QRegion changed;
    for (int at = 0; at < shot.comparison.regions.size(); ++at) {
        const QRect part = toSheet.mapRect(QRectF(layout.regionAt(at))).toAlignedRect() & later.rect();
        const RegionKind kind = shot.comparison.regions[at].kind;
        if (kind == RegionKind::Changed)
            tintDifferences(later, earlier, part, markOf(kind).rgb());
        else if (kind == RegionKind::Removed && !part.isEmpty())
            QPainter(&later).drawImage(part, earlier, part);
        changed += part;
    }

    QColor veil = groundOfPage(after.levels.last());
    veil.setAlphaF(0.7F);
    QPainter onLater(&later);
    for (const QRect &part : QRegion(later.rect()) - changed)
        onLater.fillRect(part, veil);
    onLater.end();
    painter.drawImage(area, later);
}

void Exhibit::drawOutlines(QPainter &painter, Moment moment, const QTransform &view) const
{
    for (int at = 0; showsOutlines && at < shot.comparison.regions.size(); ++at) {
        if (const QRectF area = layout.regionAt(at, moment); !area.isEmpty())
            drawOutline(painter, view.mapRect(area), markOf(shot.comparison.regions[at].kind),
                        at == region ? 2.5 : 1.5);
    }
}

void Exhibit::drawNotes(QPainter &painter, const QTransform &view) const
{
    for (const Finding &finding : shot.findings) {
        if (!showsFindings || !finding.area)
            continue;
        const QRectF area = view.mapRect(QRectF(layout.fromAfter(finding.area->rect())));
        const QColor ink = isAmiss(finding) ? findingMark : factMark;
        drawOutline(painter, area, ink, 1.5, Qt::DashLine);
        const bool roomAbove = area.top() - 24 > view.dy();
        const QPointF corner = roomAbove ? area.topLeft() - QPointF(3, 5) : area.bottomLeft() + QPointF(-3, 24);
        drawTag(painter, corner.toPoint(), nameOf(finding.kind), ink);
    }
    const auto pin = [&](const QPoint &pixel, qsizetype number) {
        drawPin(painter, view.map(QRectF(layout.fromAfter({pixel, pixel})).center()), QString::number(number));
    };
    for (qsizetype at = 0; at < comments.size(); ++at) {
        if (comments[at].x && comments[at].y)
            pin({*comments[at].x, *comments[at].y}, at + 1);
    }
    if (draftPin)
        pin(*draftPin, comments.size() + 1);
}

QString Exhibit::describePixel(const QPoint &point) const
{
    std::optional<QPoint> place;
    QStringList colours;
    for (const Moment moment : {Moment::Before, Moment::After}) {
        const std::optional<QPoint> pixel = layout.pixelAt(point, moment);
        if (pixel && picture(moment).levels.value(0).valid(*pixel)) {
            place = pixel;
            colours << picture(moment).levels.first().pixelColor(*pixel).name().toUpper();
        }
    }
    colours.removeDuplicates();
    return place ? QString("%1, %2   %3").arg(place->x()).arg(place->y()).arg(colours.join(" → ")) : QString();
}

} // namespace forge
