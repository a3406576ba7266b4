#include "services/workspace/Manifest.h"

#include <fcntl.h>
#include <unistd.h>

#include <future>

namespace forge {
namespace {

Result<Stamp> writeEntry(const OpenStore &store, int folder, const OpenStore::Entry &entry)
{
    const GitOdbObject blob = TRY(store.read(entry.id));
    struct stat status = {};
    if (entry.mode == GIT_FILEMODE_LINK) {
        if (symlinkat(bytesOf(blob).toByteArray(), folder, entry.path) == 0 &&
            fstatat(folder, entry.path, &status, AT_SYMLINK_NOFOLLOW) == 0)
            return Stamp::of(status);
    } else {
        const mode_t mode = entry.mode == GIT_FILEMODE_BLOB_EXECUTABLE ? 0755 : 0644;
        const Descriptor file(openat(folder, entry.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
        if (file && writeAll(file.get(), bytesOf(blob)) && fstat(file.get(), &status) == 0)
            return Stamp::of(status);
    }
    return systemError(tr("check out %1").arg(QString::fromUtf8(entry.path)));
}

class Surveyor
{
public:
    explicit Surveyor(const Manifest &manifest) : m_manifest(manifest), m_seen(manifest.entries.size())
    {
        m_positions.reserve(static_cast<qsizetype>(manifest.entries.size()));
        for (std::size_t index = 0; index < manifest.entries.size(); ++index)
            m_positions.insert(manifest.entries[index].path, index);
    }

    Result<Survey> run(const Descriptor &top)
    {
        TRY(visit(top.get(), ".", {}));
        for (std::size_t index = 0; index < m_seen.size(); ++index) {
            if (!m_seen[index] && m_manifest.entries[index].mode != GIT_FILEMODE_TREE)
                m_survey.removed.push_back(&m_manifest.entries[index]);
        }
        return std::move(m_survey);
    }

private:
    Result<void> visit(int parent, const QByteArray &name, const QByteArray &prefix)
    {
        const Descriptor folder = openFolderAt(parent, name);
        if (!folder)
            return folderIsGone(errno) ? Result<void>() : systemError(tr("read %1").arg(QString::fromUtf8(prefix)));
        for (const FolderEntry &found : listFolder(folder.get())) {
            const QByteArray path = prefix + found.name;
            const auto position = m_positions.constFind(path);
            if (position == m_positions.cend() ||
                found.isFolder != (m_manifest.entries[*position].mode == GIT_FILEMODE_TREE)) {
                m_survey.untracked.push_back({path, found.isFolder});
                continue;
            }
            m_seen[*position] = true;
            struct stat status = {};
            const Stamp &stamp = m_manifest.stamps[*position];
            if (found.isFolder)
                TRY(visit(folder.get(), found.name, path + '/'));
            else if (fstatat(folder.get(), found.name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
                     Stamp::of(status) != stamp || stamp.changed >= m_manifest.lastTick)
                m_survey.touched.push_back(&m_manifest.entries[*position]);
        }
        return {};
    }

    const Manifest &m_manifest;
    QHash<QByteArray, std::size_t> m_positions;
    std::vector<bool> m_seen;
    Survey m_survey;
};

} // namespace

Result<Manifest> writeTree(const QString &storePath, const QString &tree, const Descriptor &folder,
                           const std::stop_token &stop)
{
    Manifest manifest{TRY(TRY(OpenStore::open(storePath)).entriesOf(tree))};
    const std::size_t count = manifest.entries.size();
    manifest.stamps.resize(count);
    // Every folder comes first and nothing is overwritten, so no path can lead through a link of the tree's own.
    for (const OpenStore::Entry &entry : manifest.entries) {
        if (entry.mode == GIT_FILEMODE_TREE && mkdirat(folder.get(), entry.path, 0755) != 0)
            return systemError(tr("check out %1").arg(QString::fromUtf8(entry.path)));
    }

    // Long stretches keep the threads in different folders, where they do not wait for each other.
    constexpr std::size_t stretch = 512;
    std::atomic_size_t next = 0;
    const auto work = [&]() -> Result<void> {
        const OpenStore store = TRY(OpenStore::open(storePath));
        for (std::size_t first = 0; (first = next.fetch_add(stretch)) < count;) {
            if (stop.stop_requested())
                return Error{ErrorCode::Stopped, tr("The checkout was stopped."), tr("Retry the run.")};
            for (std::size_t index = first; index < std::min(first + stretch, count); ++index) {
                if (manifest.entries[index].mode != GIT_FILEMODE_TREE)
                    manifest.stamps[index] = TRY(writeEntry(store, folder.get(), manifest.entries[index]));
            }
        }
        return {};
    };
    const std::size_t cores = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    std::vector<std::future<Result<void>>> workers(std::min(count / stretch + 1, cores));
    for (auto &worker : workers)
        worker = std::async(std::launch::async, work);
    for (auto &worker : workers)
        TRY(worker.get());

    for (const Stamp &stamp : manifest.stamps)
        manifest.lastTick = std::max(manifest.lastTick, stamp.changed);
    return manifest;
}

Result<Survey> surveyFolder(const Descriptor &top, const Manifest &manifest)
{
    return Surveyor(manifest).run(top);
}

Descriptor openFolderBeneath(const Descriptor &top, const QByteArray &path)
{
    Descriptor folder;
    for (const QByteArray &name : path.split('/')) {
        folder = openFolderAt(folder ? folder.get() : top.get(), name);
        if (!folder)
            break;
    }
    return folder;
}

bool folderIsGone(int cause)
{
    return cause == ENOENT || cause == ENOTDIR || cause == ELOOP;
}

Result<std::optional<FileContents>> readContents(const Descriptor &top, const QByteArray &path, qint64 limit)
{
    const QString name = QString::fromUtf8(path);
    const qsizetype slash = path.lastIndexOf('/');
    const QByteArray leaf = path.mid(slash + 1);
    const Descriptor folder = openFolderBeneath(top, slash < 0 ? "." : path.first(slash));
    if (!folder && folderIsGone(errno))
        return std::optional<FileContents>();
    struct stat status = {};
    if (!folder || fstatat(folder.get(), leaf, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return systemError(tr("read %1").arg(name));
    if (S_ISLNK(status.st_mode)) {
        QByteArray target(PATH_MAX, Qt::Uninitialized);
        const ssize_t length = readlinkat(folder.get(), leaf, target.data(), target.size());
        if (length < 0)
            return systemError(tr("read %1").arg(name));
        return std::optional(FileContents{target.first(length), GIT_FILEMODE_LINK});
    }
    if (!S_ISREG(status.st_mode))
        return std::optional<FileContents>();
    const Descriptor file(openat(folder.get(), leaf, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (!file || fstat(file.get(), &status) != 0)
        return systemError(tr("read %1").arg(name));
    if (!S_ISREG(status.st_mode))
        return std::optional<FileContents>();
    return std::optional(FileContents{TRY(readAll(file.get(), limit, name)), (status.st_mode & S_IXUSR) != 0
                                                                                 ? GIT_FILEMODE_BLOB_EXECUTABLE
                                                                                 : GIT_FILEMODE_BLOB});
}

} // namespace forge
