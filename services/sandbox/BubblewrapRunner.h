#pragma once

#include "services/sandbox/IsolatedRunner.h"

namespace forge {

/// New user, process, mount and network namespaces, with no capabilities and only the job's folders in sight.
class BubblewrapRunner : public IsolatedRunner
{
public:
    Result<void> probe() const override;
    Result<Finished> run(const Job &job, const std::stop_token &stop) const override;
};

} // namespace forge
