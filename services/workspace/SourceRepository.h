#pragma once

#include "services/workspace/Git.h"

#include <QHash>

namespace forge {

/// The operator's own repository. Nothing here writes to it.
class SourceRepository
{
public:
    /// Takes any folder of a repository that has a work tree and a commit.
    static Result<SourceRepository> open(const QString &folder);

    const QString &top() const { return m_top; }
    /// The same for every linked worktree of one repository.
    QString mainFolder() const;
    QString objectsFolder() const { return m_commonFolder + "/objects"; }
    QString indexFile() const { return m_gitFolder + "/index"; }
    Git git() const { return Git(m_top); }

    Result<QString> resolveCommit(const QString &revision) const;
    QString subjectOf(const QString &commit) const;

    /// Blank for a detached HEAD.
    QString currentBranch() const;
    QString defaultBranch() const;
    /// The most recently changed first.
    QStringList branches() const;
    QStringList remotes() const;

    /// Where `commit` left `other`, or the default branch if that is not given.
    Result<QString> forkPoint(const QString &commit, const std::optional<QString> &other) const;

private:
    QString m_top;
    QString m_gitFolder;
    QString m_commonFolder;
};

/// Reads a few small files of one commit.
class CommitReader
{
public:
    CommitReader(const SourceRepository &source, QString commit) : m_git(source.git()), m_commit(std::move(commit)) {}

    /// A file's contents, following links inside the commit, or a folder's names, one a line. "." is the top.
    std::optional<QByteArray> read(const QString &path);
    bool isFolder(const QString &path);

private:
    /// The type of each entry, by name.
    QMap<QString, QByteArray> entriesOf(const QString &folder);
    QByteArray typeOf(const QString &path);

    Git m_git;
    QString m_commit;
    QHash<QString, QMap<QString, QByteArray>> m_folders;
};

} // namespace forge
