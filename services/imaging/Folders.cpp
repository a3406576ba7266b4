#include "services/imaging/Folders.h"

#include "services/imaging/Comparing.h"
#include "services/imaging/Decoding.h"
#include "services/imaging/Highlight.h"
#include "services/system/Files.h"
#include "services/system/Parallel.h"

#include <QDir>
#include <QMap>

#include <mutex>
#include <set>

namespace forge {
namespace {

Error aboutFile(const QString &path, Error error)
{
    error.message = tr("%1: %2").arg(path, error.message);
    return error;
}

Result<QByteArray> readImageFile(const QString &path)
{
    if (const QFileInfo file(path); file.exists() && !file.isFile())
        return Error{ErrorCode::BadInput, tr("%1 is not a file.").arg(path), tr("Name two images, or two folders.")};
    return readFile(path, maximumImageFileBytes);
}

/// The earlier image, and then the later.
Result<std::pair<Image, Image>> readPair(const std::array<QString, 2> &paths)
{
    const std::array files{TRY(readImageFile(paths[0])), TRY(readImageFile(paths[1]))};
    const int distinct = files[0] == files[1] ? 1 : 2;
    std::array<std::optional<Result<Image>>, 2> images;
    inParallel(distinct, [&](int side) { images[side] = decodeImage(files[side]); });
    for (int side = 0; side < distinct; ++side) {
        if (!*images[side])
            return aboutFile(paths[side], images[side]->error());
    }
    return std::pair(**images[0], **images[distinct - 1]);
}

Result<void> writeHighlight(const QString &path, const Image &after, const Comparison &comparison)
{
    TRY(makeFolder(QFileInfo(path).path()));
    return writeFile(path, TRY(encodePng(TRY(highlightChanges(after, comparison)))));
}

/// Links to folders are not followed, as they may lead in a circle.
Result<void> listImages(const QDir &top, const QString &prefix, std::set<QString> &names)
{
    const QDir folder(top.filePath(prefix));
    if (!folder.isReadable())
        return systemError(tr("read %1").arg(folder.path()), folder.exists() ? EACCES : ENOENT);
    const QDir::Filters filters = QDir::AllDirs | QDir::Files | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot;
    for (const QFileInfo &entry : folder.entryInfoList({"*.png", "*.jpg", "*.jpeg"}, filters, QDir::Unsorted)) {
        if (!entry.isDir())
            names.insert(prefix + entry.fileName());
        else if (!entry.isSymLink())
            TRY(listImages(top, prefix + entry.fileName() + '/', names));
    }
    return {};
}

/// A failure is one to write the highlight. That of reading a file belongs to its pair.
Result<void> comparePair(ComparedPair &pair, const QString &before, const QString &after, const QString &highlights)
{
    const auto images = readPair({before + '/' + pair.name, after + '/' + pair.name});
    if (!images) {
        pair.error = images.error();
        return {};
    }
    static_cast<Comparison &>(pair) = compareImages(images->first, images->second);
    if (highlights.isEmpty() || pair.verdict != ImageVerdict::Changed)
        return {};
    const QString suffix = pair.name.endsWith(".png", Qt::CaseInsensitive) ? "" : ".png";
    return writeHighlight(highlights + '/' + pair.name + suffix, images->second, pair);
}

} // namespace

Result<Comparison> compareFiles(const QString &before, const QString &after, const QString &highlight)
{
    const auto [earlier, later] = TRY(readPair({before, after}));
    const Comparison comparison = compareImages(earlier, later);
    if (!highlight.isEmpty())
        TRY(writeHighlight(highlight, later, comparison));
    return comparison;
}

Result<FolderComparison> compareFolders(const QString &before, const QString &after, const FolderOptions &options)
{
    std::set<QString> earlier;
    std::set<QString> later;
    TRY(listImages(before, {}, earlier));
    TRY(listImages(after, {}, later));
    QStringList names;
    std::ranges::set_union(earlier, later, std::back_inserter(names));
    if (names.isEmpty())
        return Error{ErrorCode::BadInput, tr("Neither folder holds a PNG or JPEG file."), tr("Check the two paths.")};

    std::vector<ComparedPair> pairs(names.size());
    std::mutex reporting;
    Result<void> outcome;
    int done = 0;
    inParallel(static_cast<int>(names.size()), [&](int index) {
        if (options.stop.stop_requested())
            return;
        ComparedPair &pair = pairs[index];
        pair.name = names.at(index);
        pair.verdict = later.contains(pair.name) ? ImageVerdict::Changed : ImageVerdict::Missing;
        if (!earlier.contains(pair.name))
            pair.verdict = ImageVerdict::Added;
        const Result<void> written = pair.verdict == ImageVerdict::Changed
                                         ? comparePair(pair, before, after, options.highlights)
                                         : Result<void>();
        const std::lock_guard lock(reporting);
        if (!written)
            outcome = written;
        if (options.progress)
            options.progress(pair, ++done, static_cast<int>(pairs.size()));
    });
    TRY(outcome);
    if (options.stop.stop_requested())
        return Error{ErrorCode::Stopped, tr("The comparison was stopped."), tr("Start it again.")};
    const QList<ComparedPair> all(pairs.begin(), pairs.end());
    return FolderComparison{all, groupsOf(all)};
}

QList<ChangeGroup> groupsOf(const QList<ComparedPair> &pairs)
{
    QMap<QString, QStringList> names;
    for (const ComparedPair &pair : pairs) {
        if (pair.signature)
            names[*pair.signature] << pair.name;
    }
    QList<ChangeGroup> groups;
    for (const auto &[signature, members] : names.asKeyValueRange()) {
        if (members.size() > 1)
            groups << ChangeGroup{signature, members};
    }
    std::ranges::sort(groups, {},
                      [](const ChangeGroup &group) { return std::pair(-group.names.size(), group.names.first()); });
    return groups;
}

} // namespace forge
