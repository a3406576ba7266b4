#pragma once

#include "services/sandbox/Runner.h"
#include "services/workspace/ObjectStore.h"

namespace forge {

/// What a project's package managers have downloaded. Each set-up works on a throwaway copy, and only a copy that the
/// base commit's set-up filled is kept, so a change cannot poison a later verification.
class DownloadCache
{
public:
    /// Its `key` changes with the base's manifests and lock files.
    DownloadCache(QString folder, QString key) : m_folder(std::move(folder)), m_key(std::move(key)) {}
    static Result<QString> keyFor(const ObjectStore &store, const QString &baseCommit, const Recipe &recipe);

    bool isCurrent() const;
    /// Gives `job` a copy, and points the package managers at it.
    Result<void> lendTo(Job &job, const Runner &runner) const;
    Result<void> keepFrom(const Job &job) const;

private:
    QString m_folder;
    QString m_key;
};

} // namespace forge
