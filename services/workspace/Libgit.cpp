#include "services/workspace/Libgit.h"

#include "services/system/Files.h"
#include "services/workspace/ObjectStore.h"

#include <mutex>

namespace forge {
namespace {

void startLibgit()
{
    git_libgit2_init();
    // No configuration, attributes or ignore rules from this machine may bear on what is recorded or shown.
    for (const int level : {GIT_CONFIG_LEVEL_SYSTEM, GIT_CONFIG_LEVEL_XDG, GIT_CONFIG_LEVEL_GLOBAL})
        git_libgit2_opts(GIT_OPT_SET_SEARCH_PATH, level, "");
    // zlib checks each object as it is read. Hashing it again would double the cost of a checkout.
    git_libgit2_opts(GIT_OPT_ENABLE_STRICT_HASH_VERIFICATION, 0);
    git_libgit2_opts(GIT_OPT_SET_MWINDOW_FILE_LIMIT, std::size_t{128});
}

Result<void> collectEntries(const OpenStore &store, const git_tree *tree, const QByteArray &prefix,
                            std::vector<OpenStore::Entry> &entries)
{
    if (prefix.count('/') > maxFolderDepth)
        return tooDeep(prefix);
    for (std::size_t index = 0; index < git_tree_entrycount(tree); ++index) {
        const git_tree_entry *entry = git_tree_entry_byindex(tree, index);
        const QByteArray name = git_tree_entry_name(entry);
        const QByteArray path = prefix + name;
        if (name.compare(".git", Qt::CaseInsensitive) == 0)
            return nestedRepository(QString::fromUtf8(path));
        if (name.isEmpty() || name == "." || name == ".." || name.contains('/'))
            return Error{ErrorCode::Refused, tr("The tree holds the invalid path %1.").arg(QString::fromUtf8(path)),
                         tr("Run git fsck in the repository.")};
        if (entries.size() >= ObjectStore::maxEntries)
            return Error{ErrorCode::Refused, tr("The tree has more than %1 files.").arg(ObjectStore::maxEntries),
                         tr("Use a smaller repository.")};
        entries.push_back({path, *git_tree_entry_id(entry), git_tree_entry_filemode(entry)});
        if (git_tree_entry_type(entry) == GIT_OBJECT_TREE) {
            const GitTree subtree = TRY(store.tree(*git_tree_entry_id(entry)));
            TRY(collectEntries(store, subtree.get(), path + '/', entries));
        }
    }
    return {};
}

} // namespace

Result<void> checkGit(int status)
{
    if (status >= 0)
        return {};
    const QString cause = git_error_last() != nullptr ? git_error_last()->message : "";
    if (cause.contains(qt_error_string(ENOSPC)) || cause.contains(qt_error_string(EDQUOT)))
        return diskFull(tr("record the change"));
    return Error{ErrorCode::Failed, tr("Forge could not use its copy of the repository: %1.").arg(cause),
                 tr("Retry. The folder `repositories` in Forge's home is only a cache, and may be deleted.")};
}

Error tooDeep(const QByteArray &path)
{
    return {ErrorCode::Refused,
            tr("%1… is more than %2 folders deep.").arg(QString::fromUtf8(path.left(80))).arg(maxFolderDepth),
            tr("Remove or flatten that folder.")};
}

Result<OpenStore> OpenStore::open(const QString &path)
{
    static std::once_flag started;
    std::call_once(started, startLibgit);
    GitRepository repository = TRY(GitRepository::make(git_repository_open_bare, qPrintable(path)));
    GitOdb odb = TRY(GitOdb::make(git_repository_odb, repository.get()));
    return OpenStore{std::move(repository), std::move(odb)};
}

Result<GitTree> OpenStore::treeOf(const QString &id) const
{
    const git_oid start = oidOf(id);
    const GitObject object = TRY(GitObject::make(git_object_lookup, repository.get(), &start, GIT_OBJECT_ANY));
    const GitObject peeled = TRY(GitObject::make(git_object_peel, object.get(), GIT_OBJECT_TREE));
    return tree(*git_object_id(peeled.get()));
}

Result<std::vector<OpenStore::Entry>> OpenStore::entriesOf(const QString &treeId) const
{
    const GitTree root = TRY(treeOf(treeId));
    std::vector<Entry> entries;
    TRY(collectEntries(*this, root.get(), {}, entries));
    return entries;
}

} // namespace forge
