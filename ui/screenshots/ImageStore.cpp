#include "ui/screenshots/ImageStore.h"

#include "ui/screenshots/Marks.h"
#include "ui/widgets/Background.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>
#include <QScreen>

#include <malloc.h>
#include <mutex>

namespace forge {
namespace {

constexpr qsizetype mebibyte = 1 << 20;
constexpr qsizetype mostRecentBytes = 24 * mebibyte;
/// A pair of 1440x4500 pages. Beside a larger one, nothing is read ahead.
constexpr qsizetype mostBytesToReadPast = 68 * mebibyte;
constexpr qsizetype mostUnderWay = 2;
constexpr QSize thumbnailSize(288, 162);

const char *formatOf(const QByteArray &bytes)
{
    return bytes.startsWith("\x89PNG") ? "PNG" : "JPEG";
}

Result<QImage> decoded(const Result<QByteArray> &bytes)
{
    if (!bytes)
        return bytes.error();
    QImage image = QImage::fromData(*bytes, formatOf(*bytes));
    if (image.isNull())
        return Error{ErrorCode::BadInput, tr("The stored image cannot be decoded.")};
    image.setDevicePixelRatio(1);
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image;
}

Mipmap mipmapOf(const Result<QImage> &image)
{
    if (!image)
        return {.problem = image.error().message};
    QList<QImage> levels{*image};
    while (std::min(levels.last().width(), levels.last().height()) > 96)
        levels << levels.last().scaled(levels.last().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return {levels};
}

/// Around `subject`, with enough of its surroundings to know it by. Of a wide block it keeps the start.
QRect cropAround(const QRect &subject, const QSize &image)
{
    const int wanted = std::max(std::clamp(subject.width() + 48, 240, 560), (subject.height() + 32) * 16 / 9);
    const int width = std::min(subject.isEmpty() ? image.width() : wanted, image.width());
    const int height = std::max(1, width * 9 / 16);
    const int top = subject.height() > height ? subject.top() - 16 : subject.center().y() - height / 2;
    const int left = subject.width() > width ? subject.left() - 16 : subject.center().x() - width / 2;
    return {std::clamp(left, 0, image.width() - width), std::clamp(top, 0, std::max(0, image.height() - height)), width,
            height};
}

QImage thumbnailOf(const QImage &image, const QList<ImageRegion> &regions, ImageStore::Crop crop, qreal ratio)
{
    const QRect area = cropAround(crop == ImageStore::Crop::Top ? QRect() : regions.value(0).rect(), image.size());
    const qreal scale = thumbnailSize.width() * ratio / area.width();
    QImage thumbnail(thumbnailSize * ratio, QImage::Format_ARGB32_Premultiplied);
    thumbnail.fill(Qt::transparent);
    QPainter painter(&thumbnail);
    painter.drawImage(0, 0, image.copy(area & image.rect()).scaledToWidth(thumbnail.width(), Qt::SmoothTransformation));
    const QTransform toThumbnail = QTransform::fromScale(scale, scale).translate(-area.x(), -area.y());
    for (const ImageRegion &region : regions)
        drawOutline(painter, toThumbnail.mapRect(QRectF(region.rect())), markOf(region.kind), 2 * ratio);
    return thumbnail;
}

qsizetype costOf(const QImage &image)
{
    return image.sizeInBytes() + 1024;
}

qsizetype costOf(const Mipmap &picture)
{
    return costOf(picture.levels.value(0)) * 4 / 3;
}

/// A card is cut from the whole image, so long pages take turns.
std::unique_lock<std::mutex> turnToDecode(const Result<QByteArray> &bytes)
{
    static std::mutex turn;
    if (!bytes)
        return {};
    QBuffer buffer;
    buffer.setData(*bytes);
    const QSize size = QImageReader(&buffer, formatOf(buffer.data())).size();
    const bool isLarge = qint64(size.width()) * size.height() * 4 > 16 * mebibyte;
    return isLarge ? std::unique_lock(turn) : std::unique_lock<std::mutex>();
}

/// More than all the screens can show at once, or the cards in sight would push each other out for ever.
qsizetype roomForThumbnails()
{
    const QSize screens = QGuiApplication::primaryScreen()->virtualSize() * qApp->devicePixelRatio();
    return std::max(16 * mebibyte, qsizetype(screens.width()) * screens.height() * 4 * 5 / 2);
}

} // namespace

ImageStore::ImageStore(ScreenshotSource &source) : m_source(source), m_recent(mostRecentBytes)
{
    // In MiB: the largest image that Forge compares.
    QImageReader::setAllocationLimit(256);
    // Left alone, glibc raises this to 32 MiB, and each decoding thread then keeps the images that it has freed.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    // Qt's painter hands large fills to this pool and waits for them, so decoding must never take all its threads.
    QThreadPool::globalInstance()->setMaxThreadCount(QThread::idealThreadCount() + 2 * mostUnderWay);
    connect(&source, &ScreenshotSource::recovered, this, [this] {
        if (!std::exchange(m_anyUnread, false))
            return;
        m_held.clear();
        m_recent.clear();
        m_thumbnails.clear();
        emit arrived();
    });
}

template<class Work, class Keep>
void ImageStore::fetch(QSet<QString> &underWay, const QString &key, const QString &image, const Work &work,
                       const Keep &keep)
{
    // The stage's pictures count against both, so that thumbnails make way for them.
    if (underWay.contains(key) || (underWay + m_picturesUnderWay).size() >= mostUnderWay)
        return;
    underWay.insert(key);
    const auto finish = [this, &underWay, key, keep](const auto &product) {
        underWay.remove(key);
        keep(product);
        emit arrived();
    };
    m_source.readImage(image, this, [this, work, finish](const Result<QByteArray> &bytes) {
        m_anyUnread = m_anyUnread || !bytes;
        inBackground(this, [work, bytes] { return work(bytes); }, finish);
    });
}

void ImageStore::hold(const QStringList &images)
{
    QHash<QString, std::optional<Mipmap>> earlier = std::exchange(m_held, {});
    for (const QString &image : images) {
        const std::unique_ptr<Mipmap> recent(m_recent.take(image));
        if (!m_held.contains(image))
            m_held.insert(image, recent ? *recent : earlier.take(image));
    }
    for (const auto &[image, picture] : earlier.asKeyValueRange()) {
        if (picture)
            keepPicture(image, *picture);
    }
}

bool ImageStore::hasRoomToReadAhead(const QStringList &images) const
{
    qsizetype bytes = 0;
    for (const QString &image : images)
        bytes += costOf(m_held.value(image).value_or(Mipmap()));
    return bytes <= mostBytesToReadPast;
}

void ImageStore::keepPicture(const QString &image, const Mipmap &picture)
{
    if (m_held.contains(image))
        m_held.insert(image, picture);
    else
        m_recent.insert(image, new Mipmap(picture), costOf(picture));
}

std::optional<Mipmap> ImageStore::picture(const QString &image)
{
    std::optional<Mipmap> held = m_held.value(image);
    if (!held) {
        fetch(
            m_picturesUnderWay, image, image, [](const Result<QByteArray> &bytes) { return mipmapOf(decoded(bytes)); },
            [this, image](const Mipmap &picture) { keepPicture(image, picture); });
    }
    return held;
}

std::optional<QImage> ImageStore::thumbnail(const ScreenshotEvidence &shot, Crop crop)
{
    const auto isRemoved = [](const ImageRegion &region) { return region.kind == RegionKind::Removed; };
    const bool earlier = !shot.after || (crop == Crop::ToChange && isRemoved(shot.comparison.regions.value(0)));
    const std::optional<QString> &image = earlier ? shot.before : shot.after;
    if (!image)
        return QImage();
    const QString key = shot.id + (crop == Crop::Top ? "^" : "+");
    if (const QImage *kept = m_thumbnails.object(key))
        return *kept;
    const auto work = [=, all = shot.comparison.regions,
                       ratio = qApp->devicePixelRatio()](const Result<QByteArray> &bytes) {
        QList<ImageRegion> regions = all;
        regions.removeIf([&](const ImageRegion &region) { return isRemoved(region) != earlier; });
        const std::unique_lock<std::mutex> turn = turnToDecode(bytes);
        const Result<QImage> whole = decoded(bytes);
        return whole ? thumbnailOf(*whole, regions, crop, ratio) : QImage();
    };
    fetch(m_thumbnailsUnderWay, key, *image, work, [this, key](const QImage &thumbnail) {
        m_thumbnails.setMaxCost(roomForThumbnails());
        m_thumbnails.insert(key, new QImage(thumbnail), costOf(thumbnail));
    });
    return std::nullopt;
}

} // namespace forge
