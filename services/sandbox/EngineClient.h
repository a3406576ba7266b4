#pragma once

#include "models/Project.h"
#include "services/process/Process.h"
#include "services/sandbox/IsolatedRunner.h"

namespace forge {

/// Everything that Forge says to Podman or Docker, about the one image of its settings. It never pulls.
class EngineClient
{
public:
    /// The error names what is missing, be it the engine or the image, and the command that provides it.
    static Result<EngineClient> open(const ContainerSettings &settings, const std::stop_token &stop);

    const ContainerSettings &settings() const { return m_settings; }
    /// What the image sets with ENV.
    const QList<Variable> &imageEnvironment() const { return m_imageEnvironment; }

    /// Starts a container that is removed when `argv` ends, and does not wait for that.
    Result<void> start(const QString &name, const QList<Bind> &binds, const QStringList &argv,
                       const std::stop_token &stop) const;
    /// Kills and removes the container, if it is still there.
    void remove(const QString &name) const;

private:
    EngineClient(ContainerSettings settings, QString program);

    Result<void> readImage(const std::stop_token &stop);
    Result<QStringList> engineOptions(const std::stop_token &stop) const;
    Result<Finished> call(const QStringList &arguments, const std::stop_token &stop) const;
    Error failure(const QString &action, const Finished &finished) const;

    ContainerSettings m_settings;
    QString m_program;
    QList<Variable> m_imageEnvironment;
};

} // namespace forge
