#pragma once

#include "services/workspace/Checkout.h"
#include "services/workspace/Libgit.h"

#include <map>

namespace forge {

/// Builds a tree from another and a list of edits. New objects stay in memory until they leave as a pack, so the store
/// never holds what the database does not.
class TreeEditor
{
public:
    static Result<TreeEditor> open(const QString &storePath);

    Result<void> put(const QByteArray &path, QByteArrayView bytes, git_filemode_t mode);
    void remove(const QByteArray &path) { nodeAt(path); }

    Result<Recording> finish(const QString &baseTree, const QString &packFolder) const;

private:
    /// An edited path: a new file, a folder with edits beneath it, or neither, which removes it.
    struct Node {
        std::optional<std::pair<git_oid, git_filemode_t>> file;
        std::map<QByteArray, Node> children;
    };

    TreeEditor(OpenStore stored, OpenStore draft) : m_stored(std::move(stored)), m_draft(std::move(draft)) {}

    Node &nodeAt(const QByteArray &path);
    Result<GitTreeBuilder> apply(const Node &node, const git_tree *old) const;
    Result<void> packNewObjects(const git_oid &id, bool isTree, git_packbuilder *pack) const;

    OpenStore m_stored;
    OpenStore m_draft;
    Node m_root;
};

} // namespace forge
