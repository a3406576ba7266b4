#pragma once

#include "models/Result.h"

#include <sys/types.h>

#include <cerrno>
#include <utility>

namespace forge {

/// Owns a file descriptor.
class Descriptor
{
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    Descriptor(Descriptor &&other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor &operator=(Descriptor other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    explicit operator bool() const { return m_number >= 0; }
    int get() const { return m_number; }
    /// A short path to the open file, whatever the length or spelling of its real one.
    QString path() const { return QString("/proc/self/fd/%1").arg(m_number); }

private:
    int m_number;
};

/// `action` completes "Forge could not …". A full disk gets its own code and remedy.
Error systemError(const QString &action, int number = errno);
Error diskFull(const QString &action);
Error workspaceVanished();

/// Always close-on-exec; a new file is private to its owner.
Result<Descriptor> openFile(const QString &path, int flags);
/// An unnamed file in memory that holds `contents`, positioned at its start.
Result<Descriptor> memoryFile(QByteArrayView contents);

/// False, with errno set, unless everything was written.
bool writeAll(int descriptor, QByteArrayView bytes);
/// Reads to the end, and refuses more than `limit` bytes.
Result<QByteArray> readAll(int descriptor, qint64 limit, const QString &name);

Result<QByteArray> readFile(const QString &path, qint64 limit);
/// For a folder that untrusted code could write to: only a regular file, reached through no symbolic link, is read.
Result<QByteArray> readFileBeneath(const QString &folder, const QString &relativePath, qint64 limit);
/// Replaces the file in one step, durably. It is private to its owner.
Result<void> writeFile(const QString &path, QByteArrayView bytes);

/// Creates the folder, private to its owner, and its parents.
Result<void> makeFolder(const QString &path);

struct FolderEntry {
    QByteArray name;
    bool isFolder = false; ///< A symbolic link never is.
};

/// Reads a newly opened folder.
std::vector<FolderEntry> listFolder(int folder);
/// Invalid, with errno set, for anything but a real folder.
Descriptor openFolderAt(int parent, const char *name);

/// Follows no symbolic link, and copes with read-only folders.
void removeTree(const QString &path);
bool isWithin(const QString &path, const QString &folder);

/// A fresh folder that is removed with its owner.
class ScratchFolder
{
public:
    static Result<ScratchFolder> create(const QString &parent);

    ScratchFolder(ScratchFolder &&other) noexcept : m_path(std::exchange(other.m_path, {})) {}
    ~ScratchFolder();

    const QString &path() const { return m_path; }
    QString operator/(const QString &name) const { return m_path + '/' + name; }

private:
    explicit ScratchFolder(QString path) : m_path(std::move(path)) {}

    QString m_path;
};

enum class LockMode : std::uint8_t { Shared, Exclusive };

/// A flock, held until every copy of the descriptor is closed or its holders die.
Result<Descriptor> lockFile(const QString &path, LockMode mode);
/// As lockFile, but gives ErrorCode::Conflict in place of waiting.
Result<Descriptor> tryLockFile(const QString &path, LockMode mode);

} // namespace forge
