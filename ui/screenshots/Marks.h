#pragma once

#include "models/Comparison.h"

#include <QPainter>

namespace forge {

// What is drawn over a screenshot. The colours are the same in both themes, because the page beneath has its own.

inline constexpr QColor findingMark(0xF0, 0x9A, 0x0C);
inline constexpr QColor factMark(0x6B, 0x72, 0x80);
inline constexpr QColor commentMark(0x2F, 0x6B, 0xF0);

QColor markOf(RegionKind kind);

/// Just outside `area`, so that it hides none of it, nor the text beside it. It may be used on any thread.
void drawOutline(QPainter &painter, const QRectF &area, const QColor &ink, qreal width,
                 Qt::PenStyle style = Qt::SolidLine);
/// A word on a coloured ground, with its bottom left corner at `corner`. Gives the area that it took.
QRect drawTag(QPainter &painter, const QPoint &corner, const QString &text, const QColor &ground);
/// A drop that points at `tip`.
void drawPin(QPainter &painter, const QPointF &tip, const QString &label);

} // namespace forge
