#pragma once

#include "ui/screenshots/Camera.h"
#include "ui/screenshots/Exhibit.h"

#include <QTimer>
#include <QWidget>

namespace forge {

enum class StageMode : std::uint8_t { SideBySide, Slider, OnionSkin, Blink, Highlight };

/// Shows one pair of images in one of the modes, and lets it be zoomed and panned.
class Stage : public QWidget
{
    Q_OBJECT

public:
    Stage();

    const Exhibit &exhibit() const { return m_exhibit; }
    const Camera &camera() const { return m_camera; }
    /// Whether the images are on show, or the reason why they are not.
    bool isReady() const { return m_ready; }

    /// Goes blank until the pictures follow.
    void setScreenshot(const ScreenshotEvidence &shot);
    /// Opens on the changes.
    void setPictures(const Mipmap &before, const Mipmap &after);
    void setComments(const QList<PinnedComment> &comments);
    void setDraftPin(std::optional<QPoint> pixel);
    void setMode(StageMode mode);
    void setOverlays(bool outlines, bool findings);
    void setAligned(bool aligned);

    /// Goes round at the ends.
    void stepRegion(int step);
    /// `area` is in the later image.
    void reveal(const QRect &area);
    void centreOn(const QPointF &point);
    void fitWhole();
    void zoomTo(qreal zoom);
    /// To the next power of two, up or down.
    void stepZoom(int step);
    /// Moves the slider or fades the onion skin. In blink mode it stops on one of the images.
    void leanTowards(Moment moment);
    /// The pixel of the later image that a comment would be about: in the change at hand, or the middle of the view.
    std::optional<QPoint> pointOfInterest() const;

signals:
    /// What is shown, or the view of it.
    void changed();
    /// By a double click, or by any click while a pin is being placed.
    void pinned(const QPoint &pixel);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    bool isIn(StageMode mode) const { return m_exhibit.hasBoth() && m_mode == mode; }
    QList<QRect> panes() const;
    QRect paneAt(const QPointF &point) const;
    QPoint canvasAt(const QPointF &point) const;
    /// What the slider or the onion skin's knob moves along.
    QRect track() const;
    bool grabsMix(const QPointF &point) const;
    void layOut();
    void frame(const QRect &area);
    /// Sets the panes beside or over one another, as suits `area`. Gives the zoom that shows all of it, or else 0.
    qreal arrangeFor(const QRect &area);
    void refit();
    void movedByHand();
    void announce();
    void pinAt(const QPointF &point);

    // In StagePainting.cpp.
    QString captionOf(Moment moment) const;
    void drawPane(QPainter &painter, const QRect &pane, Moment moment) const;
    void drawCaptions(QPainter &painter, const QRect &picture, Moment moment) const;
    void drawMix(QPainter &painter, const QRect &picture) const;

    Exhibit m_exhibit;
    Camera m_camera;
    StageMode m_mode = StageMode::SideBySide;
    bool m_ready = false;
    bool m_aligned = true;
    QRect m_changes;                  ///< What the view opens on.
    bool m_stacked = false;           ///< Wide changes are larger with one image over the other.
    std::optional<QRect> m_framed;    ///< Kept in view as the stage changes size, until the view is moved by hand.
    std::optional<QPointF> m_subject; ///< What the keys zoom in on, until the view is panned.
    qreal m_mix = 0.5;                ///< From 0 at the left of the track to 1 at its right.
    Moment m_blinked = Moment::After;
    QTimer m_blink;
    std::optional<QPointF> m_pointer;
    bool m_mixing = false;
};

} // namespace forge
