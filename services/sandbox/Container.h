#pragma once

#include "services/sandbox/Confinement.h"
#include "services/sandbox/EngineClient.h"

namespace forge {

/// What to run in a container. None of it passes through the engine.
struct ContainerOrder {
    QStringList argv; ///< Begins with an absolute path.
    QString directory;
    QProcessEnvironment environment;
    QList<int> descriptors; ///< At most one, which becomes 3.
    Exchange exchange;
};

/// A container for one command. Its process 1 is the guard, which ends everything in it once its connection to this
/// object closes, as it does when Forge is killed. app/guard/ContainerInit.h describes what they say to each other.
class Container
{
public:
    /// `folder` is for the socket, and must outlive the container.
    Container(const EngineClient &engine, QString folder);
    ~Container();
    Q_DISABLE_COPY_MOVE(Container)

    /// Fails unless the container is confined as the settings ask.
    Result<void> start(QList<Bind> binds, const std::stop_token &stop);
    /// A value tells how the command itself ended, and proves that all its processes are gone.
    Result<Finished> run(const ContainerOrder &order, const std::stop_token &stop);

private:
    std::optional<Confinement> awaitReport(const std::stop_token &stop) const;

    const EngineClient &m_engine;
    QString m_folder;
    QString m_name;
    Descriptor m_connection;
    qint64 m_earlierKills = 0;
};

/// Ends the summary of a command that the kernel killed under this limit, in MiB.
QString outOfMemoryText(int limit);

} // namespace forge
