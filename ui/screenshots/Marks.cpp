#include "ui/screenshots/Marks.h"

#include "ui/theme/Drawing.h"

#include <QPainterPath>

namespace forge {

QColor markOf(RegionKind kind)
{
    return pick(kind, std::to_array<QRgb>({0xE0268C, 0x12A150, 0xE5392F}));
}

void drawOutline(QPainter &painter, const QRectF &area, const QColor &ink, qreal width, Qt::PenStyle style)
{
    // Stroking the whole of an area that is zoomed far past the screen would take long.
    const QRectF reach = QRectF(painter.window()).adjusted(-16, -16, 16, 16);
    const qreal margin = 1.5 + width / 2;
    const QRectF outline = area.adjusted(-margin, -margin, margin, margin) & reach;
    if (outline.isEmpty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    // Around a line of text, the sides would cross the neighbouring letters. There they are only hinted at.
    if (area.height() < 24 * width) {
        QColor faint = ink;
        faint.setAlphaF(0.18F);
        painter.setPen(QPen(faint, width, style));
        painter.drawRoundedRect(outline, 3, 3);
        const QRect rows = QRectF(reach.left(), area.top(), reach.width(), area.height()).toAlignedRect();
        painter.setClipRegion(QRegion(reach.toRect()) - rows, Qt::IntersectClip);
    }
    painter.setPen(QPen(ink, width, style));
    painter.drawRoundedRect(outline, 3, 3);
    painter.restore();
}

QRect drawTag(QPainter &painter, const QPoint &corner, const QString &text, const QColor &ground)
{
    painter.setFont(fontFor(Type::SmallStrong));
    const int height = painter.fontMetrics().height() + 4;
    const QRect area(corner.x(), corner.y() - height, widthOf(text, Type::SmallStrong) + 12, height);
    drawBox(painter, area, ground, Qt::transparent, 4);
    painter.setPen(qGray(ground.rgb()) > 140 ? Qt::black : Qt::white);
    painter.drawText(area, Qt::AlignCenter, text);
    return area;
}

void drawPin(QPainter &painter, const QPointF &tip, const QString &label)
{
    constexpr qreal size = 22;
    const QRectF head(tip.x(), tip.y() - size, size, size);
    QPainterPath drop(tip);
    drop.arcTo(head, 180, -270);
    drop.closeSubpath();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(commentMark);
    painter.drawPath(drop);
    painter.setFont(fontFor(Type::SmallStrong));
    painter.drawText(head, Qt::AlignCenter, label);
    painter.restore();
}

} // namespace forge
