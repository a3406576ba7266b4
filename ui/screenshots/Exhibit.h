#pragma once

#include "models/Findings.h"
#include "ui/screenshots/ImageStore.h"
#include "ui/screenshots/PairLayout.h"

#include <QPainter>

namespace forge {

/// One screenshot's two images, laid out, with all that is drawn over them.
struct Exhibit {
    ScreenshotEvidence shot;
    Mipmap before;
    Mipmap after;
    PairLayout layout;

    QList<PinnedComment> comments;
    std::optional<QPoint> draftPin; ///< In the later image.
    int region = -1;                ///< The one that was stepped to.
    bool showsOutlines = true;
    bool showsFindings = false;

    const Mipmap &picture(Moment moment) const { return moment == Moment::Before ? before : after; }
    QString problem() const { return after.problem.isEmpty() ? before.problem : after.problem; }
    bool hasBoth() const { return !before.levels.isEmpty() && !after.levels.isEmpty(); }

    // `view` maps the canvas to the painter, of which only `area` is drawn.

    void drawImage(QPainter &painter, Moment moment, const QTransform &view, const QRect &area) const;
    /// The later image, faded outside the changes, with the pixels that differ within them tinted.
    void drawHighlight(QPainter &painter, const QTransform &view, const QRect &area) const;
    void drawOutlines(QPainter &painter, Moment moment, const QTransform &view) const;
    /// The findings and the comments' pins, which are on the later image.
    void drawNotes(QPainter &painter, const QTransform &view) const;
    /// A point's place and its colour in both images.
    QString describePixel(const QPoint &point) const;
};

} // namespace forge
