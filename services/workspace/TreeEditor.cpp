#include "services/workspace/TreeEditor.h"

#include "services/system/Files.h"

#include <git2/sys/mempack.h>

namespace forge {

Result<TreeEditor> TreeEditor::open(const QString &storePath)
{
    OpenStore draft = TRY(OpenStore::open(storePath));
    git_odb_backend *memory = nullptr;
    TRY(checkGit(git_mempack_new(&memory)));
    constexpr int aboveEveryOtherBackend = 999;
    TRY(checkGit(git_odb_add_backend(draft.odb.get(), memory, aboveEveryOtherBackend)));
    OpenStore stored = TRY(OpenStore::open(storePath));
    return TreeEditor(std::move(stored), std::move(draft));
}

Result<void> TreeEditor::put(const QByteArray &path, QByteArrayView bytes, git_filemode_t mode)
{
    git_oid id{};
    TRY(checkGit(git_odb_write(&id, m_draft.odb.get(), bytes.data(), bytes.size(), GIT_OBJECT_BLOB)));
    nodeAt(path).file = {id, mode};
    return {};
}

Result<Recording> TreeEditor::finish(const QString &baseTree, const QString &packFolder) const
{
    const GitTree base = TRY(m_draft.treeOf(baseTree));
    git_oid id = *git_tree_id(base.get());
    if (!m_root.children.empty())
        TRY(checkGit(git_treebuilder_write(&id, TRY(apply(m_root, base.get())).get())));

    const GitPackBuilder pack = TRY(GitPackBuilder::make(git_packbuilder_new, m_draft.repository.get()));
    TRY(packNewObjects(id, true, pack.get()));
    if (git_packbuilder_object_count(pack.get()) == 0)
        return Recording{hexOf(id)};
    TRY(makeFolder(packFolder));
    TRY(checkGit(git_packbuilder_write(pack.get(), qPrintable(packFolder), 0, nullptr, nullptr)));
    return Recording{hexOf(id), Pack{packFolder + "/pack-" + git_packbuilder_name(pack.get())}};
}

TreeEditor::Node &TreeEditor::nodeAt(const QByteArray &path)
{
    Node *node = &m_root;
    for (const QByteArray &name : path.split('/'))
        node = &node->children[name];
    return *node;
}

Result<GitTreeBuilder> TreeEditor::apply(const Node &node, const git_tree *old) const
{
    GitTreeBuilder builder = TRY(GitTreeBuilder::make(git_treebuilder_new, m_draft.repository.get(), old));
    for (const auto &[name, child] : node.children) {
        auto entry = child.file;
        const git_tree_entry *before = git_treebuilder_get(builder.get(), name);
        if (!entry && !child.children.empty()) {
            GitTree subtree;
            if (before != nullptr && git_tree_entry_type(before) == GIT_OBJECT_TREE)
                subtree = TRY(m_draft.tree(*git_tree_entry_id(before)));
            const GitTreeBuilder edited = TRY(apply(child, subtree.get()));
            if (git_treebuilder_entrycount(edited.get()) > 0)
                TRY(checkGit(git_treebuilder_write(&entry.emplace(git_oid{}, GIT_FILEMODE_TREE).first, edited.get())));
        }
        if (entry)
            TRY(checkGit(git_treebuilder_insert(nullptr, builder.get(), name, &entry->first, entry->second)));
        else if (before != nullptr)
            TRY(checkGit(git_treebuilder_remove(builder.get(), name)));
    }
    return builder;
}

Result<void> TreeEditor::packNewObjects(const git_oid &id, bool isTree, git_packbuilder *pack) const
{
    if (m_stored.contains(id))
        return {};
    TRY(checkGit(git_packbuilder_insert(pack, &id, nullptr)));
    if (!isTree)
        return {};
    const GitTree tree = TRY(m_draft.tree(id));
    for (std::size_t index = 0; index < git_tree_entrycount(tree.get()); ++index) {
        const git_tree_entry *entry = git_tree_entry_byindex(tree.get(), index);
        TRY(packNewObjects(*git_tree_entry_id(entry), git_tree_entry_type(entry) == GIT_OBJECT_TREE, pack));
    }
    return {};
}

} // namespace forge
