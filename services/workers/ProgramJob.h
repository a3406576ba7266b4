#pragma once

#include "services/sandbox/Runner.h"
#include "services/workers/Login.h"

namespace forge {

/// A settings folder for one start of a coding program. It begins with nothing in it but the credential.
class SettingsFolder
{
public:
    /// `parent` is private to Forge: sandboxed code sees only the folder that is made in it.
    SettingsFolder(QString parent, ProviderKind provider) : m_parent(std::move(parent)), m_provider(provider) {}

    QString path() const { return m_parent + "/settings"; }
    /// Safe while sandboxed code is writing to the folder.
    Result<void> putCredential(const QJsonObject &document) const;
    /// Empty unless a regular file with a JSON object is there.
    QJsonObject credential() const;

private:
    QString m_parent;
    ProviderKind m_provider;
};

/// A job with an empty workspace and home in `folder`, for a short command that must meet no code under work.
Result<Job> cleanJob(const QString &folder);

/// `job` with the provider's program as its command, and `settings` as the program's settings folder.
Result<Job> programJob(Job job, const ProviderSettings &provider, const SettingsFolder &settings,
                       const Runner &sandbox);

/// The gateway if there is one, and otherwise the vendor's model service.
EgressPolicy servicePolicy(const ProviderSettings &provider);

} // namespace forge
