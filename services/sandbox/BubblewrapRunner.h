#pragma once

#include "services/sandbox/Runner.h"

namespace forge {

/// New user, process, mount and network namespaces, with no capabilities and only the job's folders in sight.
class BubblewrapRunner : public Runner
{
public:
    Result<void> probe() const override;
    Result<Finished> run(const Job &job, const std::stop_token &stop) const override;

    QString pathOf(const Mount &mount) const override { return "/forge/mounts/" + mount.name; }
    QString workspacePath(const Job & /*job*/) const override { return "/workspace"; }
};

} // namespace forge
