#include "ui/screenshots/ImageFiles.h"

#include "ui/widgets/Background.h"

#include <QFileInfo>

namespace forge {

Result<QByteArray> readImageBytes(const QString &path)
{
    constexpr qint64 mostMebibytes = 256;
    // A pipe or a device would never end.
    if (const QFileInfo found(path); found.exists() && (!found.isFile() || found.size() > mostMebibytes << 20)) {
        return Error{ErrorCode::BadInput,
                     tr("%1 is not a file of at most %2 MiB.").arg(path, QString::number(mostMebibytes)),
                     tr("Choose a PNG or a JPEG.")};
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorCode::NotFound, tr("%1 cannot be read: %2").arg(path, file.errorString())};
    return file.readAll();
}

ImageFiles::ImageFiles(const PathComparer &comparer, const QString &before, const QString &after)
{
    m_work = std::jthread([=, this](const std::stop_token &stop) {
        const auto progress = [this](int done, int total) {
            QMetaObject::invokeMethod(this, [=, this] { emit advanced(done, total); });
        };
        // What stands alone is compared with itself, which finds its images and refuses the bad ones.
        QMetaObject::invokeMethod(
            this, [=, this, comparison = comparer(before.isEmpty() ? after : before, after, progress, stop)] {
                if (comparison)
                    show(*comparison, before, after);
                else
                    emit failed(comparison.error());
            });
    });
}

void ImageFiles::show(const FolderComparison &comparison, const QString &before, const QString &after)
{
    QList<ScreenshotEvidence> screenshots;
    for (const ComparedPair &pair : comparison.pairs) {
        const QString beneath = pair.name.isEmpty() ? QString() : '/' + pair.name;
        ScreenshotEvidence &shot = screenshots.emplaceBack();
        shot.id = shot.route = pair.name.isEmpty() ? QFileInfo(after).fileName() : pair.name;
        shot.verdict = before.isEmpty() ? ImageVerdict::Identical : pair.verdict;
        shot.comparison = static_cast<const Comparison &>(pair);
        if (!before.isEmpty() && pair.verdict != ImageVerdict::Added)
            shot.before = before + beneath;
        if (pair.verdict != ImageVerdict::Missing)
            shot.after = after + beneath;
        if (pair.error) {
            m_refused.insert(before + beneath, *pair.error);
            m_refused.insert(after + beneath, *pair.error);
        }
    }
    emit listed(screenshots, {});
}

void ImageFiles::readImage(const QString &image, QObject *context, BytesHandler handler)
{
    const auto read = [image, refused = m_refused]() -> Result<QByteArray> {
        if (refused.contains(image))
            return refused.value(image);
        return readImageBytes(image);
    };
    inBackground(context, read, handler);
}

} // namespace forge
