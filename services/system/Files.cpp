#include "services/system/Files.h"

#include <QDir>
#include <QFileInfo>

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace forge {
namespace {

constexpr mode_t privateFile = 0600;
constexpr mode_t privateFolder = 0700;

Result<Descriptor> takeLock(const QString &path, LockMode mode, int flags)
{
    Descriptor file = TRY(openFile(path, O_RDWR | O_CREAT));
    if (TEMP_FAILURE_RETRY(flock(file.get(), (mode == LockMode::Shared ? LOCK_SH : LOCK_EX) | flags)) == 0)
        return file;
    if (errno == EWOULDBLOCK)
        return Error{ErrorCode::Conflict, tr("Another process holds %1.").arg(path), tr("Try again in a moment.")};
    return systemError(tr("lock %1").arg(path));
}

/// Empties `folder` of all but its subfolders, and lifts those into `top`, so that depth costs no stack or descriptors.
void hollow(int folder, int top, QByteArrayList &lifted, qint64 &serial)
{
    for (const FolderEntry &entry : listFolder(folder)) {
        const char *name = entry.name.constData();
        if (!entry.isFolder) {
            unlinkat(folder, name, 0);
        } else if (unlinkat(folder, name, AT_REMOVEDIR) != 0) {
            fchmodat(folder, name, privateFolder, AT_SYMLINK_NOFOLLOW);
            const QByteArray newName = ".removing-" + QByteArray::number(++serial);
            const bool moved = folder != top && renameat(folder, name, top, newName.constData()) == 0;
            if (moved || folder == top)
                lifted << (moved ? newName : entry.name);
        }
    }
}

} // namespace

Descriptor::~Descriptor()
{
    if (m_number >= 0)
        close(m_number);
}

Error diskFull(const QString &action)
{
    return {ErrorCode::DiskFull, tr("Forge could not %1, because the disk is full.").arg(action),
            tr("Free some space, then try again.")};
}

Error workspaceVanished()
{
    return {ErrorCode::Failed, tr("The workspace has vanished."), tr("Retry the run.")};
}

Error systemError(const QString &action, int number)
{
    if (number == ENOSPC || number == EDQUOT)
        return diskFull(action);
    return {number == ENOENT ? ErrorCode::NotFound : ErrorCode::Unavailable,
            tr("Forge could not %1: %2.").arg(action, qt_error_string(number)),
            tr("Check the path and its permissions, then try again.")};
}

Result<Descriptor> openFile(const QString &path, int flags)
{
    Descriptor file(open(qPrintable(path), flags | O_CLOEXEC, privateFile));
    if (!file)
        return systemError(tr("open %1").arg(path));
    return file;
}

Result<Descriptor> memoryFile(QByteArrayView contents)
{
    Descriptor file(memfd_create("forge", MFD_CLOEXEC));
    if (!file || !writeAll(file.get(), contents) || lseek(file.get(), 0, SEEK_SET) != 0)
        return systemError(tr("make a file in memory"));
    return file;
}

bool writeAll(int descriptor, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(write(descriptor, bytes.data(), bytes.size()));
        if (written < 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

Result<QByteArray> readAll(int descriptor, qint64 limit, const QString &name)
{
    const auto tooLarge = [&] {
        return Error{ErrorCode::BadInput,
                     tr("%1 is larger than the limit of %2.").arg(name, QLocale::c().formattedDataSize(limit, 0)),
                     tr("Make it smaller, or leave it out.")};
    };
    struct stat status = {};
    if (fstat(descriptor, &status) == 0 && status.st_size > limit)
        return tooLarge();
    QByteArray bytes(std::max<qint64>(status.st_size + 1, 4096), Qt::Uninitialized);
    qsizetype size = 0;
    while (const ssize_t count = TEMP_FAILURE_RETRY(read(descriptor, bytes.data() + size, bytes.size() - size))) {
        if (count < 0)
            return systemError(tr("read %1").arg(name));
        size += count;
        if (size > limit)
            return tooLarge();
        if (size == bytes.size())
            bytes.resize(size * 2);
    }
    bytes.truncate(size);
    return bytes;
}

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    const Descriptor file = TRY(openFile(path, O_RDONLY));
    return readAll(file.get(), limit, path);
}

Result<QByteArray> readFileBeneath(const QString &folder, const QString &relativePath, qint64 limit)
{
    Descriptor current = TRY(openFile(folder, O_RDONLY | O_DIRECTORY));
    for (const QString &name : relativePath.split('/')) {
        // Without O_NONBLOCK, opening a named pipe would wait for ever.
        Descriptor next(openat(current.get(), qPrintable(name), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
        if (!next || name == "..")
            return systemError(tr("open %1").arg(relativePath), next ? EACCES : errno);
        current = std::move(next);
    }
    struct stat status = {};
    if (fstat(current.get(), &status) != 0 || !S_ISREG(status.st_mode))
        return systemError(tr("read %1").arg(relativePath), EINVAL);
    return readAll(current.get(), limit, relativePath);
}

Result<void> writeFile(const QString &path, QByteArrayView bytes)
{
    QByteArray draft = QFile::encodeName(path + ".XXXXXX");
    const Descriptor file(mkostemp(draft.data(), O_CLOEXEC));
    if (file && writeAll(file.get(), bytes) && fsync(file.get()) == 0 && rename(draft, qPrintable(path)) == 0)
        return {};
    const int cause = errno;
    unlink(draft);
    return systemError(tr("write %1").arg(path), cause);
}

Result<void> makeFolder(const QString &path)
{
    const auto made = [&] { return mkdir(qPrintable(path), privateFolder) == 0 || errno == EEXIST; };
    if (made())
        return {};
    if (errno == ENOENT) {
        TRY(makeFolder(QFileInfo(path).absolutePath()));
        if (made())
            return {};
    }
    return systemError(tr("create %1").arg(path));
}

std::vector<FolderEntry> listFolder(int folder)
{
    std::vector<FolderEntry> entries;
    alignas(dirent64) std::array<char, 32768> buffer; // NOLINT(*-member-init): getdents64 fills it.
    for (ssize_t size = 0; (size = getdents64(folder, buffer.data(), buffer.size())) > 0;) {
        for (ssize_t offset = 0; offset < size;) {
            const auto *entry = reinterpret_cast<const dirent64 *>(buffer.data() + offset);
            offset += entry->d_reclen;
            const QByteArray name(entry->d_name, -1);
            if (name == "." || name == "..")
                continue;
            struct stat status = {};
            if (entry->d_type == DT_UNKNOWN)
                fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW);
            entries.push_back({name, entry->d_type == DT_DIR || S_ISDIR(status.st_mode)});
        }
    }
    return entries;
}

Descriptor openFolderAt(int parent, const char *name)
{
    return Descriptor(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

void removeTree(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    if (unlink(name) == 0 || errno == ENOENT)
        return;
    chmod(name, privateFolder);
    const Descriptor top = openFolderAt(AT_FDCWD, name);
    if (!top)
        return;
    QByteArrayList pending;
    qint64 serial = QDateTime::currentMSecsSinceEpoch() * 1000;
    hollow(top.get(), top.get(), pending, serial);
    while (!pending.isEmpty()) {
        const QByteArray next = pending.takeLast();
        if (const Descriptor folder = openFolderAt(top.get(), next))
            hollow(folder.get(), top.get(), pending, serial);
        unlinkat(top.get(), next, AT_REMOVEDIR);
    }
    rmdir(name);
}

bool isWithin(const QString &path, const QString &folder)
{
    return path == folder || path.startsWith(folder.endsWith('/') ? folder : folder + '/');
}

Result<ScratchFolder> ScratchFolder::create(const QString &parent)
{
    TRY(makeFolder(parent));
    QByteArray path = QFile::encodeName(parent + "/forge-XXXXXX");
    if (mkdtemp(path.data()) == nullptr)
        return systemError(tr("create a folder in %1").arg(parent));
    return ScratchFolder(QFile::decodeName(path));
}

ScratchFolder::~ScratchFolder()
{
    if (!m_path.isEmpty())
        removeTree(m_path);
}

Result<Descriptor> lockFile(const QString &path, LockMode mode)
{
    return takeLock(path, mode, 0);
}

Result<Descriptor> tryLockFile(const QString &path, LockMode mode)
{
    return takeLock(path, mode, LOCK_NB);
}

} // namespace forge
