#pragma once

#include "services/workspace/ObjectStore.h"

#include <functional>
#include <stop_token>

namespace forge {

struct Manifest;
struct Leftovers;

struct Recording {
    QString tree;
    std::optional<Pack> pack; ///< The objects that the store lacks.
    QList<Error> leftOut;     ///< What could not be recorded. The tree has the rest.
};

/// A tree's raw bytes in a folder with no Git metadata. Untrusted code changes that folder, so reading it back follows
/// no link and runs nothing in it.
class Checkout
{
public:
    /// Sees the path and the contents of each changed file before anything is kept, and may refuse it.
    using Inspector = std::function<Result<void>(const QString &path, QByteArrayView contents)>;

    static constexpr qint64 maxFileBytes = 256LL * 1024 * 1024;
    static constexpr qint64 maxChangeBytes = 1024LL * 1024 * 1024;
    static constexpr qsizetype maxNewFiles = 100'000;

    /// `path` must not exist.
    static Result<Checkout> create(const ObjectStore &store, const QString &tree, const QString &path,
                                   const std::stop_token &stop = {});

    const QString &path() const { return m_path; }

    /// The tree's files that have been changed or removed.
    Result<QStringList> alteredFiles() const;

    /// Keeps what is untracked now out of later recordings: folders of installed dependencies for good, and any other
    /// file until it changes.
    Result<void> overlookUntracked(const QString &scratch);

    /// The folder as a tree, less what its .gitignore files exclude. `scratch` is an empty private folder.
    Result<Recording> record(const QString &scratch, const Inspector &inspect) const;

private:
    QString m_storePath;
    QString m_tree;
    QString m_path;
    std::shared_ptr<const Manifest> m_manifest;
    std::shared_ptr<const Leftovers> m_leftovers;
};

} // namespace forge
