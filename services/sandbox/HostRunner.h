#pragma once

#include "services/sandbox/Runner.h"

namespace forge {

/// No sandbox: the command has the operator's files and network. It still gets a clean environment and its limits.
class HostRunner : public Runner
{
public:
    Result<void> probe() const override { return {}; }

    Result<Finished> run(const Job &job, const std::stop_token &stop) const override
    {
        TRY(prepareFolders(job));
        return runProcess({.argv = job.argv,
                           .directory = job.workspace + '/' + job.folder,
                           .environment = environmentOf(job, job.scratch + "/home"),
                           .exchange = job.exchange},
                          stop);
    }

    QString pathOf(const Mount &mount) const override { return mount.source; }
    QString workspacePath(const Job &job) const override { return job.workspace; }
};

} // namespace forge
