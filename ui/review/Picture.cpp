#include "ui/review/Picture.h"

#include "models/items/SceneNames.h"
#include "models/operations/OverviewOperations.h"
#include "ui/theme/Drawing.h"
#include "ui/widgets/Background.h"

namespace forge {

Picture::Picture(CoreClient &core, const Scene &scene, const std::optional<QString> &digest, const QString &caption)
    : m_size(viewportOf(scene))
{
    setText(caption);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);

    if (!digest) {
        m_message = tr("This page could not be captured here.");
        return;
    }
    connect(&core, &CoreClient::changed, this, [this, &core, digest](const Change &change) {
        if (m_unread && change.topic == Topic::Everything)
            read(core, *digest);
    });
    read(core, *digest);
}

void Picture::read(CoreClient &core, const QString &digest)
{
    core.call(ReadBlob{digest}, this, [this](const Result<Blob> &blob) {
        m_unread = !blob;
        if (blob)
            return decode(blob->bytes);
        m_message = blob.error().message;
        update();
    });
}

void Picture::decode(const QByteArray &png)
{
    const auto work = [png] {
        // Only the top of a long page is ever shown.
        const QImage whole = QImage::fromData(png);
        return whole.copy(whole.rect() & QRect(0, 0, whole.width(), std::max(1440, whole.width())));
    };
    inBackground(this, work, [this](const QImage &image) {
        m_image = image;
        if (image.isNull())
            m_message = tr("The stored image cannot be decoded.");
        else
            m_size = image.size();
        updateGeometry();
        update();
    });
}

QSize Picture::frameAt(int width) const
{
    const int shown = std::min(width, m_size.width());
    const int height = shown * m_size.height() / std::max(1, m_size.width());
    return {shown, std::min(height, width * 9 / 16)};
}

int Picture::heightForWidth(int width) const
{
    return frameAt(width).height() + fontMetrics().height() + 4;
}

void Picture::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    drawLine(painter, {0, 0, width(), fontMetrics().height()}, text(), Type::Small, Hue::Muted);
    const QRect frame(QPoint(0, fontMetrics().height() + 4), frameAt(width()));
    const QColor border = color(hasFocus() ? Hue::Accent : Hue::Divider);
    if (m_image.isNull()) {
        drawBox(painter, frame, color(Hue::Canvas), border, 8);
        drawLine(painter, frame.adjusted(8, 0, -8, 0), m_message, Type::Small, Hue::Muted, Qt::AlignHCenter);
        return;
    }

    const int pixels = qRound(frame.width() * devicePixelRatioF());
    if (m_scaled.width() != pixels)
        m_scaled = m_image.scaledToWidth(pixels, Qt::SmoothTransformation);
    QBrush face(m_scaled);
    face.setTransform(
        QTransform::fromTranslate(frame.x(), frame.y()).scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(face);
    painter.setPen(border);
    painter.drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace forge
