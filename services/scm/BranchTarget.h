#pragma once

#include "services/workspace/SourceRepository.h"

#include <QMap>

namespace forge {

/// A branch to create, in the source repository or on one of its remotes.
class BranchTarget
{
public:
    static constexpr auto local = "local";

    static Result<BranchTarget> open(const SourceRepository &source, const QString &target, const QString &branch);

    /// The commits that the target's branches are at, by ref.
    using Heads = QMap<QString, QString>;
    Result<Heads> heads() const;
    /// The commit that this branch is at; blank if there is no such branch.
    QString tipIn(const Heads &heads) const { return heads.value(m_ref); }
    /// Refuses if a push would carry commits up to `base` that nobody reviewed here. An empty remote needs them all.
    Result<void> requireHistory(const QString &base, const Heads &heads) const;
    /// Fails if the branch exists, even if it has appeared only just now.
    Result<void> create(const QString &commit) const;

private:
    BranchTarget(Git git, QString target, QString ref)
        : m_git(std::move(git)), m_target(std::move(target)), m_ref(std::move(ref))
    {}

    Git m_git;
    QString m_target;
    QString m_ref;
};

} // namespace forge
