#include "services/workspace/ObjectStore.h"

#include "services/system/Files.h"
#include "services/workspace/Git.h"
#include "services/workspace/Libgit.h"
#include "services/workspace/TreeDiff.h"

#include <QFile>
#include <QRegularExpression>

namespace forge {

Result<ObjectStore> ObjectStore::open(const QString &path)
{
    if (!QFile::exists(path + "/HEAD")) {
        TRY(makeFolder(path + "/objects/pack"));
        TRY(makeFolder(path + "/refs"));
        TRY(writeFile(path + "/HEAD", "ref: refs/heads/none\n"));
    }
    ObjectStore store;
    store.m_path = path;
    store.m_store = std::make_shared<OpenStore>(TRY(OpenStore::open(path)));
    return store;
}

bool ObjectStore::contains(const QString &id) const
{
    return m_store->contains(oidOf(id));
}

Result<QByteArray> ObjectStore::read(const QString &id) const
{
    const GitOdbObject object = TRY(m_store->read(oidOf(id)));
    return bytesOf(object).toByteArray();
}

Result<QString> ObjectStore::treeOf(const QString &id) const
{
    return hexOf(*git_tree_id(TRY(m_store->treeOf(id)).get()));
}

Result<QMap<QString, QString>> ObjectStore::listFolder(const QString &tree, const QString &folder) const
{
    const QByteArray name = (tree + ':' + folder).toUtf8();
    const GitObject object = TRY(GitObject::make(git_revparse_single, m_store->repository.get(), name.constData()));
    const GitTree found = TRY(m_store->tree(*git_object_id(object.get())));
    QMap<QString, QString> entries;
    for (std::size_t index = 0; index < git_tree_entrycount(found.get()); ++index) {
        const git_tree_entry *entry = git_tree_entry_byindex(found.get(), index);
        entries.insert(git_tree_entry_name(entry), hexOf(*git_tree_entry_id(entry)));
    }
    return entries;
}

Result<void> ObjectStore::requireSupported(const QString &tree) const
{
    static const QRegularExpression lfs(R"(^[^#\n]*\sfilter=lfs\b)", QRegularExpression::MultilineOption);
    for (const OpenStore::Entry &entry : TRY(m_store->entriesOf(tree))) {
        if (entry.mode == GIT_FILEMODE_COMMIT)
            return Error{
                ErrorCode::BadInput,
                tr("%1 is a submodule, and Forge cannot check out submodules.").arg(QString::fromUtf8(entry.path)),
                tr("Use a repository without them.")};
        if (entry.mode == GIT_FILEMODE_TREE ||
            (entry.path != ".gitattributes" && !entry.path.endsWith("/.gitattributes")))
            continue;
        const GitOdbObject attributes = TRY(m_store->read(entry.id));
        if (lfs.match(QString::fromUtf8(bytesOf(attributes))).hasMatch())
            return Error{
                ErrorCode::BadInput,
                tr("%1 puts files in Git LFS, and Forge cannot check those out.").arg(QString::fromUtf8(entry.path)),
                tr("Use a repository without Git LFS.")};
    }
    return {};
}

bool ObjectStore::hasPack(const QString &name) const
{
    return QFile::exists(packNamed(name).index());
}

Result<void> ObjectStore::addPack(const QString &name, const Pack &pack) const
{
    const QString action = tr("copy the repository");
    if (!QFile::exists(pack.index()))
        TRY(Git::isolated(m_path).run(action, {"index-pack", pack.file()}));
    // The index goes last: readers find a pack by it.
    const Pack target = packNamed(name);
    if (rename(qPrintable(pack.file()), qPrintable(target.file())) != 0 ||
        rename(qPrintable(pack.index()), qPrintable(target.index())) != 0)
        return systemError(action);
    return checkGit(git_odb_refresh(m_store->odb.get()));
}

Result<Diff> ObjectStore::diff(const QString &fromTree, const QString &toTree) const
{
    return diffTrees(*m_store, fromTree, toTree);
}

Result<QByteArray> ObjectStore::patch(const QString &fromTree, const QString &toTree) const
{
    return Git::isolated(m_path).run(
        tr("write the patch"), {"diff-tree", "--binary", "--find-renames", TRY(treeOf(fromTree)), TRY(treeOf(toTree))});
}

Result<QByteArray> ObjectStore::packBetween(const QString &fromTree, const QString &toTree) const
{
    const QString range = TRY(treeOf(toTree)) + "\n^" + TRY(treeOf(fromTree)) + '\n';
    return Git::isolated(m_path).run(tr("pack the change"), {"pack-objects", "-q", "--revs", "--stdout"},
                                     range.toLatin1());
}

Error nestedRepository(const QString &path)
{
    return {ErrorCode::BadInput, tr("%1 is a Git repository inside the change, which Forge cannot record.").arg(path),
            tr("Remove that .git, or list its folder in .gitignore.")};
}

} // namespace forge
