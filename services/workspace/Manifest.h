#pragma once

#include "services/system/Files.h"
#include "services/workspace/Libgit.h"

#include <QHash>

#include <sys/stat.h>

#include <stop_token>

namespace forge {

/// What a file looked like when it was written. Code in a sandbox can set every time but the change time.
struct Stamp {
    qint64 changed = 0;
    qint64 size = 0;
    ino_t inode = 0;

    static Stamp of(const struct stat &status)
    {
        return {status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec, status.st_size, status.st_ino};
    }
    bool operator==(const Stamp &) const = default;
};

/// The files of a checkout, as they were written.
struct Manifest {
    std::vector<OpenStore::Entry> entries;
    std::vector<Stamp> stamps;
    /// A file written in this last tick of the file system's clock could change again without its stamp showing it.
    qint64 lastTick = 0;
};

/// Writes a tree into an empty folder, on several threads.
Result<Manifest> writeTree(const QString &storePath, const QString &tree, const Descriptor &folder,
                           const std::stop_token &stop);

/// How a folder differs from its manifest.
struct Survey {
    std::vector<const OpenStore::Entry *> removed;
    std::vector<const OpenStore::Entry *> touched; ///< Their contents may still be the same.
    std::vector<FolderEntry> untracked;            ///< By path. An untracked folder stands for all that is in it.
};

Result<Survey> surveyFolder(const Descriptor &top, const Manifest &manifest);

struct FileContents {
    QByteArray bytes;
    git_filemode_t mode = GIT_FILEMODE_BLOB;
};

/// A file or link as Git would store it; nothing for a socket, pipe or device. The path's folders have been listed as
/// real ones, and nothing runs in the workspace meanwhile.
Result<std::optional<FileContents>> readContents(const Descriptor &top, const QByteArray &path, qint64 limit);

} // namespace forge
