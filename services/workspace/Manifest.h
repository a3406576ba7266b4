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

// A worker may be changing the folder while it is read, and can put a link in place of a folder that has been listed.
// So these open a path one name at a time.

/// Invalid, with errno set, unless every name in the path is a real folder.
Descriptor openFolderBeneath(const Descriptor &top, const QByteArray &path);
/// Whether this errno from opening a listed folder means that it has since been removed or replaced.
bool folderIsGone(int cause);
/// A file or link as Git would store it; nothing for a socket, pipe or device, or if its folder is gone.
Result<std::optional<FileContents>> readContents(const Descriptor &top, const QByteArray &path, qint64 limit);

} // namespace forge
