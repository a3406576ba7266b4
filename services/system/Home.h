#pragma once

#include "models/Result.h"

namespace forge {

/// The contents of config.json.
struct Config {
    int databaseIdleSeconds = 300;

    Fields fields() { return {{"database_idle_seconds", databaseIdleSeconds}}; }
};

/// The folder that holds one operator's state. Making a Home touches nothing on disk.
class Home
{
public:
    explicit Home(const QString &path, QString databaseUrl = {});
    /// From FORGE_HOME and FORGE_DATABASE_URL.
    static Home fromEnvironment();

    const QString &path() const { return m_path; }
    /// Blank for the private cluster.
    const QString &databaseUrl() const { return m_databaseUrl; }

    /// The path of a folder in the home. Both are created if they are missing.
    Result<QString> folder(const QString &name) const;
    Result<Config> config() const;

private:
    QString m_path;
    QString m_databaseUrl;
};

/// A part of Forge itself, such as "bin/forge" or "share/forge/sample", found relative to the running program.
QString installedPath(const QString &relativePath);

} // namespace forge
