#pragma once

#include "ui/screenshots/ScreenshotSource.h"

#include <QCache>
#include <QImage>
#include <QSet>

namespace forge {

/// An image, and then copies of half the size each, so that it is both sharp and quick to draw at any zoom.
struct Mipmap {
    QList<QImage> levels;
    QString problem; ///< Why there are none.

    QSize size() const { return levels.isEmpty() ? QSize(0, 0) : levels.first().size(); }
};

/// Reads and decodes images off the window's thread, and keeps the few that are held and a little besides.
/// It keeps no queue. Asking for what is not there starts it only if there is room, and whoever still wants it asks
/// again on `arrived`. So nothing is done for what has since left the screen.
class ImageStore : public QObject
{
    Q_OBJECT

public:
    enum class Crop : std::uint8_t { ToChange, Top };

    explicit ImageStore(ScreenshotSource &source);

    /// These are kept whatever their size, in place of those held before.
    void hold(const QStringList &images);
    /// Whether these are small enough for another pair to be held beside them.
    bool hasRoomToReadAhead(const QStringList &images) const;
    /// Of one that is held.
    std::optional<Mipmap> picture(const QString &image);
    /// 16:9, with the changes outlined. It is a null image if there is none to be had.
    std::optional<QImage> thumbnail(const ScreenshotEvidence &shot, Crop crop);

signals:
    void arrived();

private:
    template<class Work, class Keep>
    void fetch(QSet<QString> &underWay, const QString &key, const QString &image, const Work &work, const Keep &keep);
    void keepPicture(const QString &image, const Mipmap &picture);

    ScreenshotSource &m_source;
    QHash<QString, std::optional<Mipmap>> m_held;
    QCache<QString, Mipmap> m_recent;
    QCache<QString, QImage> m_thumbnails;
    QSet<QString> m_picturesUnderWay;
    QSet<QString> m_thumbnailsUnderWay;
    bool m_anyUnread = false;
};

} // namespace forge
