#pragma once

// libgit2 handles that free themselves. Only this folder's sources include it.

#include "models/Result.h"

#include <git2.h>

#include <memory>

namespace forge {

template<class T, void (*Free)(T *)>
class GitHandle
{
public:
    T *get() const { return m_pointer.get(); }

    /// Calls a libgit2 function whose first parameter receives a new object.
    template<class Function, class... Arguments>
    static Result<GitHandle> make(Function function, Arguments... arguments);

private:
    std::unique_ptr<T, void (*)(T *)> m_pointer{nullptr, Free};
};

/// Turns a libgit2 status into a Result.
Result<void> checkGit(int status);

template<class T, void (*Free)(T *)>
template<class Function, class... Arguments>
Result<GitHandle<T, Free>> GitHandle<T, Free>::make(Function function, Arguments... arguments)
{
    T *pointer = nullptr;
    TRY(checkGit(function(&pointer, arguments...)));
    GitHandle handle;
    handle.m_pointer.reset(pointer);
    return handle;
}

using GitDiff = GitHandle<git_diff, git_diff_free>;
using GitObject = GitHandle<git_object, git_object_free>;
using GitOdb = GitHandle<git_odb, git_odb_free>;
using GitOdbObject = GitHandle<git_odb_object, git_odb_object_free>;
using GitPackBuilder = GitHandle<git_packbuilder, git_packbuilder_free>;
using GitPatch = GitHandle<git_patch, git_patch_free>;
using GitRepository = GitHandle<git_repository, git_repository_free>;
using GitTree = GitHandle<git_tree, git_tree_free>;
using GitTreeBuilder = GitHandle<git_treebuilder, git_treebuilder_free>;

inline git_oid oidOf(const QString &hex)
{
    git_oid id{};
    git_oid_fromstrp(&id, hex.toLatin1());
    return id;
}

inline QString hexOf(const git_oid &id)
{
    return git_oid_tostr_s(&id);
}

inline QByteArrayView bytesOf(const GitOdbObject &object)
{
    return {static_cast<const char *>(git_odb_object_data(object.get())),
            static_cast<qsizetype>(git_odb_object_size(object.get()))};
}

/// An open repository of Forge's own, for one thread.
struct OpenStore {
    static Result<OpenStore> open(const QString &path);

    bool contains(const git_oid &id) const
    {
        return git_odb_exists_ext(odb.get(), &id, GIT_ODB_LOOKUP_NO_REFRESH) == 1;
    }
    Result<GitOdbObject> read(const git_oid &id) const { return GitOdbObject::make(git_odb_read, odb.get(), &id); }
    Result<GitTree> tree(const git_oid &id) const { return GitTree::make(git_tree_lookup, repository.get(), &id); }
    /// Takes a commit or a tree.
    Result<GitTree> treeOf(const QString &id) const;

    struct Entry {
        QByteArray path;
        git_oid id;
        git_filemode_t mode;
    };
    /// Everything in a tree, each folder before its contents.
    Result<std::vector<Entry>> entriesOf(const QString &treeId) const;

    GitRepository repository;
    GitOdb odb;
};

/// Deeper trees are refused, which bounds every recursion over one.
constexpr int maxFolderDepth = 200;
Error tooDeep(const QByteArray &path);

} // namespace forge
