#pragma once

#include "services/workspace/ObjectStore.h"
#include "services/workspace/SourceRepository.h"

namespace forge {

/// Turns changes into trees, and trees into packs, using the source repository's objects. Whatever Git writes on the
/// way goes to an index and an object folder of Forge's own.
class Staging
{
public:
    static Result<Staging> create(const SourceRepository &source, const QString &folder);

    /// Each gives a tree id.
    Result<QString> treeOf(const QString &commit) const;
    Result<QString> applyPatch(const QString &baseCommit, const QByteArray &patch) const;
    /// What `git add --all` would stage. With a component, only that folder differs from `baseCommit`.
    Result<QString> snapshotWorkTree(const QString &baseCommit, const QString &component) const;

    /// The objects of a commit or tree, without history, that `store` lacks. `knownTree` is one that it has, or blank.
    Result<std::optional<Pack>> pack(const QString &root, const QString &knownTree, const ObjectStore &store) const;

private:
    Staging(SourceRepository source, QString folder, Git git)
        : m_source(std::move(source)), m_folder(std::move(folder)), m_git(std::move(git))
    {}

    SourceRepository m_source;
    QString m_folder;
    Git m_git;
};

/// A patch as Git wants it, from one as an editor, a mail program or a Windows shell may have saved it.
QByteArray normalizePatch(QByteArray patch);

} // namespace forge
