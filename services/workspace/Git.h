#pragma once

#include "services/process/Process.h"

namespace forge {

/// The `git` program in one folder, with the operator's configuration but no hooks, monitors, prompts or upkeep.
class Git
{
public:
    explicit Git(QString directory);

    /// Ignores the operator's and the system's configuration, for a repository of Forge's own.
    static Git isolated(const QString &directory);

    Git with(const QString &variable, const QString &value) const;

    Result<Finished> attempt(const QStringList &arguments, const Exchange &exchange = {}) const;
    /// Its output, or an error unless it succeeds. `action` completes "Forge could not …".
    Result<QByteArray> run(const QString &action, const QStringList &arguments, const QByteArray &input = {}) const;
    /// As `run`, for output that is one line of text.
    Result<QString> line(const QString &action, const QStringList &arguments, const QByteArray &input = {}) const;
    /// The lines of its output; none if it fails.
    QStringList ask(const QStringList &arguments) const;

private:
    QString m_directory;
    QProcessEnvironment m_environment;
};

} // namespace forge
