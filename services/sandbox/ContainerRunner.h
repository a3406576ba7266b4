#pragma once

#include "services/sandbox/IsolatedRunner.h"

namespace forge {

/// A fresh Podman or Docker container for each command: no network, no capabilities, a read-only root, and limits.
class ContainerRunner : public IsolatedRunner
{
public:
    explicit ContainerRunner(ContainerSettings settings) : m_settings(std::move(settings)) {}

    Result<void> probe() const override;
    /// Docker's daemon must see the folder, and does not see a service's private /tmp.
    Result<void> probeIn(const QString &folder) const;
    Result<Finished> run(const Job &job, const std::stop_token &stop) const override;
    bool bringsPrograms() const override { return true; }

private:
    ContainerSettings m_settings;
};

} // namespace forge
