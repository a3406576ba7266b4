#include "ui/screenshots/Stage.h"

#include "ui/theme/Theme.h"

#include <QKeyEvent>

namespace forge {

Stage::Stage()
{
    setAccessibleName(tr("Comparison"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 140);
    m_blink.setInterval(500);
    m_blink.callOnTimeout(this, [this] {
        m_blinked = m_blinked == Moment::Before ? Moment::After : Moment::Before;
        update();
    });
}

void Stage::setScreenshot(const ScreenshotEvidence &shot)
{
    m_exhibit = {.shot = shot, .showsOutlines = m_exhibit.showsOutlines, .showsFindings = m_exhibit.showsFindings};
    m_ready = false;
    announce();
}

void Stage::setPictures(const Mipmap &before, const Mipmap &after)
{
    m_exhibit.before = before;
    m_exhibit.after = after;
    m_ready = true;
    layOut();
}

void Stage::layOut()
{
    const Comparison &comparison = m_exhibit.shot.comparison;
    m_exhibit.layout = PairLayout(comparison, m_exhibit.before.size(), m_exhibit.after.size(), m_aligned);
    frame(m_exhibit.region >= 0 ? m_exhibit.layout.regionAt(m_exhibit.region) : m_changes);
}

void Stage::setComments(const QList<PinnedComment> &comments)
{
    m_exhibit.comments = comments;
    update();
}

void Stage::setDraftPin(std::optional<QPoint> pixel)
{
    m_exhibit.draftPin = pixel;
    update();
}

void Stage::setMode(StageMode mode)
{
    if (std::exchange(m_mode, mode) == mode)
        return;
    m_mix = 0.5;
    if (mode == StageMode::Blink)
        m_blink.start();
    else
        m_blink.stop();
    refit();
}

void Stage::setOverlays(bool outlines, bool findings)
{
    m_exhibit.showsOutlines = outlines;
    m_exhibit.showsFindings = findings;
    update();
}

void Stage::setAligned(bool aligned)
{
    if (std::exchange(m_aligned, aligned) != aligned)
        layOut();
}

void Stage::stepRegion(int step)
{
    const int count = m_exhibit.shot.comparison.regions.size();
    if (count == 0)
        return;
    m_exhibit.region = (std::max(m_exhibit.region, step > 0 ? -1 : 0) + step + count) % count;
    frame(m_exhibit.layout.regionAt(m_exhibit.region));
}

void Stage::reveal(const QRect &area)
{
    frame(m_exhibit.layout.fromAfter(area));
}

void Stage::centreOn(const QPointF &point)
{
    m_camera.centreOn(point);
    movedByHand();
}

void Stage::fitWhole()
{
    m_camera.fitWhole();
    movedByHand();
}

void Stage::zoomTo(qreal zoom)
{
    m_camera.zoomTo(zoom, QRectF({}, panes().first().size()).center());
    if (m_subject)
        m_camera.centreOn(*m_subject);
    m_framed.reset();
    announce();
}

void Stage::stepZoom(int step)
{
    const qreal power = std::log2(m_camera.zoom());
    zoomTo(std::exp2(step > 0 ? std::floor(power + 0.01) + 1 : std::ceil(power - 0.01) - 1));
}

void Stage::leanTowards(Moment moment)
{
    m_blink.stop();
    m_blinked = moment;
    m_mix = std::clamp(m_mix + (moment == Moment::Before ? -0.1 : 0.1), 0.0, 1.0);
    update();
}

std::optional<QPoint> Stage::pointOfInterest() const
{
    const QRect sight = m_camera.sight().toRect() & m_exhibit.layout.canvas();
    const QRect change = m_exhibit.layout.regionAt(std::max(0, m_exhibit.region)) & sight;
    return m_exhibit.layout.pixelAt((change.isEmpty() ? sight : change).center(), Moment::After);
}

QList<QRect> Stage::panes() const
{
    constexpr int margin = 12;
    const QRect whole = rect().adjusted(margin, rowHeight(), -margin, -margin);
    if (!isIn(StageMode::SideBySide))
        return {whole};
    if (m_stacked) {
        const QRect upper(whole.topLeft(), QSize(whole.width(), (whole.height() - rowHeight()) / 2));
        return {upper, upper.translated(0, upper.height() + rowHeight())};
    }
    const QRect left(whole.topLeft(), QSize((whole.width() - margin) / 2, whole.height()));
    return {left, left.translated(left.width() + margin, 0)};
}

QRect Stage::paneAt(const QPointF &point) const
{
    const bool inFirst = m_stacked ? point.y() < height() / 2.0 : point.x() < width() / 2.0;
    return inFirst ? panes().first() : panes().last();
}

QPoint Stage::canvasAt(const QPointF &point) const
{
    const QPointF exact = m_camera.into(paneAt(point).topLeft()).inverted().map(point);
    return {qFloor(exact.x()), qFloor(exact.y())};
}

QRect Stage::track() const
{
    const QRect pane = panes().first();
    if (m_mode == StageMode::Slider)
        return m_camera.into(pane.topLeft()).mapRect(m_exhibit.layout.canvas()) & pane;
    return {pane.center().x() - 80, 0, 160, rowHeight()};
}

bool Stage::grabsMix(const QPointF &point) const
{
    if (isIn(StageMode::Slider))
        return std::abs(point.x() - track().x() - m_mix * track().width()) < 16;
    return isIn(StageMode::OnionSkin) && track().adjusted(-8, 0, 8, 0).contains(point.toPoint());
}

void Stage::frame(const QRect &area)
{
    m_framed = area;
    const QRectF subject = area == m_changes ? m_exhibit.layout.regionAt(0) : area;
    m_subject = subject.isEmpty() ? std::nullopt : std::optional(subject.center());
    refit();
}

qreal Stage::arrangeFor(const QRect &area)
{
    const auto zoomWhen = [&](bool stacked) {
        m_stacked = stacked;
        Camera trial;
        trial.setSizes(m_exhibit.layout.canvas().size(), panes().first().size());
        trial.frame(area);
        return trial.sight().height() + 1 >= area.height() ? trial.zoom() : 0;
    };
    const qreal beside = zoomWhen(false);
    return zoomWhen(zoomWhen(true) > 1.3 * beside);
}

void Stage::refit()
{
    constexpr qreal leastReadable = 0.5;
    const bool isOpening = m_framed == m_changes && m_exhibit.region < 0;
    m_changes = {};
    for (int at = 0; at < m_exhibit.shot.comparison.regions.size(); ++at)
        m_changes |= m_exhibit.layout.regionAt(at);
    // Where the changes cannot all be read at once, the most significant comes first.
    if (arrangeFor(m_changes) < leastReadable) {
        m_changes = m_exhibit.layout.regionAt(0);
        arrangeFor(m_changes);
    }
    if (isOpening)
        m_framed = m_changes;
    m_camera.setSizes(m_exhibit.layout.canvas().size(), panes().first().size());
    if (m_framed)
        m_camera.frame(*m_framed);
    // The slider starts across the change, and not across what is the same in both.
    if (m_framed && m_subject && m_mode == StageMode::Slider) {
        const qreal x = m_camera.into(panes().first().topLeft()).map(*m_subject).x();
        m_mix = std::clamp((x - track().x()) / std::max(1, track().width()), 0.0, 1.0);
    }
    announce();
}

void Stage::movedByHand()
{
    m_framed.reset();
    m_subject.reset();
    announce();
}

void Stage::announce()
{
    update();
    emit changed();
}

void Stage::pinAt(const QPointF &point)
{
    if (const std::optional<QPoint> pixel = m_exhibit.layout.pixelAt(canvasAt(point), Moment::After))
        emit pinned(*pixel);
}

void Stage::resizeEvent(QResizeEvent * /*event*/)
{
    refit();
}

void Stage::keyPressEvent(QKeyEvent *event)
{
    const int page = panes().first().height() * 9 / 10;
    constexpr int farthest = 1 << 24;
    const QHash<int, QPoint> moves{{Qt::Key_Left, {-64, 0}},       {Qt::Key_Right, {64, 0}},
                                   {Qt::Key_Up, {0, -64}},         {Qt::Key_Down, {0, 64}},
                                   {Qt::Key_PageUp, {0, -page}},   {Qt::Key_PageDown, {0, page}},
                                   {Qt::Key_Home, {0, -farthest}}, {Qt::Key_End, {0, farthest}}};
    if (!moves.contains(event->key()))
        return QWidget::keyPressEvent(event);
    m_camera.panBy(moves.value(event->key()));
    movedByHand();
}

void Stage::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_camera.zoomTo(m_camera.zoom() * std::exp2(event->angleDelta().y() / 360.0),
                        event->position() - paneAt(event->position()).topLeft());
    } else {
        const QPoint delta = event->pixelDelta().isNull() ? event->angleDelta() : event->pixelDelta();
        m_camera.panBy(-(event->modifiers().testFlag(Qt::ShiftModifier) ? delta.transposed() : delta));
    }
    movedByHand();
}

void Stage::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    m_mixing = grabsMix(event->position());
    if (m_mixing)
        mouseMoveEvent(event);
    else if (m_exhibit.draftPin)
        pinAt(event->position());
}

void Stage::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    const QPointF earlier = std::exchange(m_pointer, point).value_or(point);
    if (event->buttons() == Qt::NoButton) {
        const Qt::CursorShape resting =
            m_exhibit.draftPin || m_camera.zoom() >= 4 ? Qt::CrossCursor : Qt::OpenHandCursor;
        setCursor(grabsMix(point) ? Qt::SplitHCursor : resting);
        if (m_camera.zoom() >= 4)
            update();
    } else if (m_mixing) {
        m_mix = std::clamp((point.x() - track().x()) / std::max(1, track().width()), 0.0, 1.0);
        update();
    } else {
        m_camera.panBy(earlier - point);
        movedByHand();
    }
}

void Stage::mouseDoubleClickEvent(QMouseEvent *event)
{
    pinAt(event->position());
}

void Stage::leaveEvent(QEvent * /*event*/)
{
    m_pointer.reset();
    update();
}

} // namespace forge
