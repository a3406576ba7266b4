#pragma once

#include "ui/screenshots/ScreenshotSource.h"

#include <thread>

namespace forge {

/// Compares two images or two folders, and blocks while it does. Of two images it gives one pair, without a name.
using PathComparer = std::function<Result<FolderComparison>(const QString &before, const QString &after,
                                                            const std::function<void(int done, int total)> &progress,
                                                            const std::stop_token &stop)>;

/// Blocks while it reads.
Result<QByteArray> readImageBytes(const QString &path);

/// Screenshots that are files on this computer. It starts to compare them at once, and stops when it is destroyed.
class ImageFiles : public ScreenshotSource
{
    Q_OBJECT

public:
    /// With a blank `before`, the image or the folder `after` stands alone.
    ImageFiles(const PathComparer &comparer, const QString &before, const QString &after);

    void readImage(const QString &image, QObject *context, BytesHandler handler) override;

signals:
    void advanced(int done, int total);
    void failed(const forge::Error &error);

private:
    void show(const FolderComparison &comparison, const QString &before, const QString &after);

    QHash<QString, Error> m_refused; ///< By path. What the comparison would not open is not opened here either.
    std::jthread m_work;
};

} // namespace forge
