#include "app/studio/Documents.h"

#include "app/studio/Bundles.h"
#include "app/studio/SchemaFiles.h"
#include "services/imaging/Folders.h"
#include "ui/screenshots/ComparisonWindow.h"
#include "ui/shell/OpenFiles.h"

#include <QFileInfo>
#include <QMimeDatabase>

namespace forge {
namespace {

Result<FolderComparison> comparePaths(const QString &before, const QString &after,
                                      const std::function<void(int, int)> &progress, const std::stop_token &stop)
{
    if (!QFileInfo(before).isDir() || !QFileInfo(after).isDir())
        return FolderComparison{{ComparedPair{TRY(compareFiles(before, after))}}};
    const auto advance = [&](const ComparedPair &, int done, int total) { progress(done, total); };
    return compareFolders(before, after, {.progress = advance, .stop = stop});
}

bool holdsImages(const QString &path)
{
    return QFileInfo(path).isDir() || QMimeDatabase().mimeTypeForFile(path).name().startsWith("image/");
}

void showDocument(QWidget *window, const QString &settingsFile)
{
    window->setAttribute(Qt::WA_DeleteOnClose);
    acceptDocuments(*window, settingsFile);
    window->show();
}

} // namespace

void openDocuments(const QStringList &paths, const QString &settingsFile)
{
    QStringList compared;
    for (const QString &path : paths) {
        if (isBundle(path))
            showDocument(openBundle(path, settingsFile), settingsFile);
        else
            compared << path;
    }
    // The window itself says what is wrong with a file that is not of its kind.
    if (std::ranges::any_of(compared, holdsImages))
        showDocument(
            new ComparisonWindow(comparePaths, settingsFile, compared.value(compared.size() - 2), compared.last()),
            settingsFile);
    else if (!compared.isEmpty())
        showDocument(openToolLists(compared, settingsFile), settingsFile);
}

void acceptDocuments(QWidget &window, const QString &settingsFile)
{
    openFilesWith(window, [settingsFile](const QStringList &paths) { openDocuments(paths, settingsFile); });
}

} // namespace forge
