#pragma once

#include "services/workspace/SourceRepository.h"

namespace forge {

/// A branch to create, in the source repository or on one of its remotes.
class BranchTarget
{
public:
    static constexpr auto local = "local";

    static Result<BranchTarget> open(const SourceRepository &source, const QString &target, const QString &branch);

    /// The commit that the branch is at; blank if there is no such branch.
    Result<QString> tip() const;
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
