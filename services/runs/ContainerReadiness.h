#pragma once

#include "models/Project.h"
#include "services/system/Home.h"

namespace forge {

enum class ContainerTrial : std::uint8_t {
    Look,  ///< The engine has the images, and they are admitted. Light enough for a view that is refreshed.
    Start, ///< Also that the containers start, keep their limits, and have a matching browser.
};

/// Checks what a run of this recipe would need, if the project's runner is `container`. The error has the command that
/// mends the first thing amiss.
Result<void> requireContainers(const Home &home, const Project &project, const Recipe &recipe,
                               ContainerTrial trial = ContainerTrial::Start);

} // namespace forge
