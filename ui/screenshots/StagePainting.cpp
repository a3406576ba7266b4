#include "models/items/Gallery.h"
#include "ui/screenshots/Marks.h"
#include "ui/screenshots/Stage.h"
#include "ui/theme/Drawing.h"

namespace forge {

void Stage::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), color(Hue::Canvas));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        drawBox(painter, rect().adjusted(2, 2, -2, -2), Qt::transparent, color(Hue::Accent));
    if (!m_ready)
        return;

    if (isIn(StageMode::SideBySide)) {
        drawPane(painter, panes().first(), Moment::Before);
        drawPane(painter, panes().last(), Moment::After);
    } else if (!m_exhibit.layout.canvas().isEmpty()) {
        const Moment only = m_exhibit.after.levels.isEmpty() ? Moment::Before : Moment::After;
        drawPane(painter, panes().first(), isIn(StageMode::Blink) ? m_blinked : only);
    }

    if (const QString problem = m_exhibit.problem(); !problem.isEmpty()) {
        const QRect band(24, height() / 2 - rowHeight(), width() - 48, rowHeight() + 12);
        drawBox(painter, band, tint(Hue::Danger, 0.11F), tint(Hue::Danger, 0.3F));
        drawLine(painter, band.adjusted(12, 0, -12, 0), problem, Type::Body, Hue::Text, Qt::AlignHCenter);
    }
    const QString pixel = m_pointer && m_camera.zoom() >= 4 ? m_exhibit.describePixel(canvasAt(*m_pointer)) : QString();
    if (!pixel.isEmpty())
        drawTag(painter, {20, height() - 20}, pixel, color(Hue::Text));
}

void Stage::drawPane(QPainter &painter, const QRect &pane, Moment moment) const
{
    const QTransform view = m_camera.into(pane.topLeft());
    const QRect picture = view.mapRect(m_exhibit.layout.canvas()) & pane;
    painter.save();
    painter.setClipRect(picture);
    if (isIn(StageMode::Highlight))
        m_exhibit.drawHighlight(painter, view, picture);
    else
        m_exhibit.drawImage(painter, moment, view, picture);
    if (isIn(StageMode::Slider) || isIn(StageMode::OnionSkin)) {
        if (m_mode == StageMode::Slider)
            painter.setClipRect(QRect(picture.topLeft(), QSize(qRound(picture.width() * m_mix), picture.height())));
        else
            painter.setOpacity(1 - m_mix);
        // Flattened first, so that its stripes do not show through it as it fades.
        QImage earlier(picture.size() * devicePixelRatioF(), QImage::Format_RGB32);
        earlier.setDevicePixelRatio(devicePixelRatioF());
        QPainter onEarlier(&earlier);
        onEarlier.translate(-picture.topLeft());
        m_exhibit.drawImage(onEarlier, Moment::Before, view, picture);
        onEarlier.end();
        painter.drawImage(picture.topLeft(), earlier);
    }
    painter.restore();
    drawBox(painter, picture.adjusted(-1, -1, 1, 1), Qt::transparent, color(Hue::Divider), 0);

    painter.save();
    painter.setClipRect(picture.adjusted(-4, -4, 4, 4));
    m_exhibit.drawOutlines(painter, moment, view);
    if (moment == Moment::After || !isIn(StageMode::SideBySide))
        m_exhibit.drawNotes(painter, view);
    painter.restore();
    drawCaptions(painter, picture, moment);
}

QString Stage::captionOf(Moment moment) const
{
    const ScreenshotEvidence &shot = m_exhibit.shot;
    if (standsAlone(shot))
        return tr("%1 × %2 px").arg(m_exhibit.after.size().width()).arg(m_exhibit.after.size().height());
    if (moment == Moment::After)
        return shot.before ? tr("After") : tr("After. There is no earlier image.");
    if (!shot.after)
        return tr("Before. There is no later image.");
    return shot.baseline == Baseline::Design ? tr("Design") : tr("Before");
}

void Stage::drawCaptions(QPainter &painter, const QRect &picture, Moment moment) const
{
    const QRect band(picture.x(), picture.y() - rowHeight(), std::max(picture.width(), m_exhibit.hasBoth() ? 0 : 320),
                     rowHeight());
    const auto caption = [&](const QRect &area, Moment of, Qt::Alignment alignment) {
        const Hue hue = isIn(StageMode::Blink) ? Hue::Text : Hue::Muted;
        drawLine(painter, area, captionOf(of), Type::SmallStrong, hue, alignment);
    };
    if (isIn(StageMode::Slider)) {
        caption(band, Moment::Before, Qt::AlignLeft);
        caption(band, Moment::After, Qt::AlignRight);
        drawMix(painter, picture);
    } else if (isIn(StageMode::OnionSkin)) {
        caption(track().translated(-track().width() - 16, 0), Moment::Before, Qt::AlignRight);
        caption(track().translated(track().width() + 16, 0), Moment::After, Qt::AlignLeft);
        drawMix(painter, picture);
    } else if (isIn(StageMode::Highlight)) {
        drawLine(painter, band, tr("After, with the differences tinted"), Type::SmallStrong, Hue::Muted);
    } else {
        caption(band, moment, Qt::AlignLeft);
    }
}

void Stage::drawMix(QPainter &painter, const QRect &picture) const
{
    const QRect along = track();
    const QPoint knob(along.x() + qRound(along.width() * m_mix), along.center().y());
    const auto around = [&](int radius) { return QRect(knob - QPoint(radius, radius), QSize(2 * radius, 2 * radius)); };
    if (m_mode == StageMode::OnionSkin) {
        drawBox(painter, {along.x(), knob.y() - 2, along.width(), 4}, color(Hue::Divider), Qt::transparent, 2);
        return drawBox(painter, around(7), color(Hue::Accent), Qt::transparent, 7);
    }
    painter.fillRect(knob.x() - 1, picture.y(), 2, picture.height(), color(Hue::Accent));
    // At the foot, where it does not cover the change that the view is centred on.
    const QRect handle = around(12).translated(0, std::max(0, picture.height() / 2 - 24));
    drawBox(painter, handle, color(Hue::Accent), Qt::transparent, 12);
    drawIcon(painter, handle.translated(-4, 0), "chevron-left", Hue::OnAccent, 10);
    drawIcon(painter, handle.translated(4, 0), "chevron-right", Hue::OnAccent, 10);
}

} // namespace forge
