#pragma once

#include "models/Diff.h"
#include "models/Result.h"

#include <memory>

namespace forge {

struct OpenStore;

/// A pack and its index.
struct Pack {
    QString stem;

    QString file() const { return stem + ".pack"; }
    QString index() const { return stem + ".idx"; }
};

/// A bare repository of Forge's own: packs and nothing else, so no hook, filter or attribute applies.
/// One object is for one thread.
class ObjectStore
{
public:
    static constexpr std::size_t maxEntries = 2'000'000;

    /// Creates it if it is missing.
    static Result<ObjectStore> open(const QString &path);

    const QString &path() const { return m_path; }
    bool contains(const QString &id) const;
    Result<QByteArray> read(const QString &id) const;
    /// Takes a commit or a tree.
    Result<QString> treeOf(const QString &id) const;
    /// The names and object ids in one folder of a tree.
    Result<QMap<QString, QString>> listFolder(const QString &tree, const QString &folder) const;
    /// Refuses, by name, what a checkout could not reproduce: submodules and Git LFS.
    Result<void> requireSupported(const QString &tree) const;

    bool hasPack(const QString &name) const;
    /// Moves the pack in, and indexes it if it has no index.
    Result<void> addPack(const QString &name, const Pack &pack) const;

    Result<Diff> diff(const QString &fromTree, const QString &toTree) const;
    Result<QByteArray> patch(const QString &fromTree, const QString &toTree) const;
    /// A pack of what `toTree` adds.
    Result<QByteArray> packBetween(const QString &fromTree, const QString &toTree) const;

private:
    Pack packNamed(const QString &name) const { return {m_path + "/objects/pack/pack-" + name}; }

    QString m_path;
    std::shared_ptr<OpenStore> m_store;
};

Error nestedRepository(const QString &path);

} // namespace forge
