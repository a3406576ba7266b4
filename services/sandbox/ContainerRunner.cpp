#include "services/sandbox/ContainerRunner.h"

#include "services/sandbox/Container.h"

#include <QDir>

namespace forge {
namespace {

/// The image's programs take the place of the host's, and need its variables to be found.
Job inImage(Job job, QList<Variable> imageEnvironment)
{
    static const QStringList fixed{"HOME", "CI", "TERM"};
    imageEnvironment.removeIf([](const Variable &variable) { return fixed.contains(variable.name); });
    job.environment = imageEnvironment + job.environment;
    job.toolchains.clear();
    return job;
}

} // namespace

Result<void> ContainerRunner::probe() const
{
    return probeIn(QDir::tempPath());
}

Result<void> ContainerRunner::probeIn(const QString &folder) const
{
    const EngineClient engine = TRY(EngineClient::open(m_settings, {}));
    const ScratchFolder control = TRY(ScratchFolder::create(folder));
    return Container(engine, control.path()).start({}, {});
}

Result<Finished> ContainerRunner::run(const Job &job, const std::stop_token &stop) const
{
    TRY(prepareFolders(job));
    const EngineClient engine = TRY(EngineClient::open(m_settings, stop));
    ContainerOrder order{.argv = guardedCommandOf(job, "3"),
                         .directory = directoryOf(job),
                         .environment = isolatedEnvironmentOf(inImage(job, engine.imageEnvironment())),
                         .exchange = job.exchange};
    std::optional<EgressProxy> proxy;
    if (job.network) {
        TRY(proxy.emplace(*job.network).start());
        order.descriptors << proxy->channel();
    }
    const ScratchFolder control = TRY(ScratchFolder::create(job.scratch));
    Container container(engine, control.path());
    TRY(container.start(bindsOf(job), stop));
    return container.run(order, stop);
}

} // namespace forge
