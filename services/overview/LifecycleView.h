#pragma once

#include "models/Lifecycle.h"
#include "models/Run.h"

namespace forge {

/// What stands ready for the next run of a project.
struct ProjectOutlook {
    Project project;
    Result<Inspection> inspection;
    Result<void> sandbox;
    Result<void> browser;
    QList<Provider> providers;
    QList<Run> recentRuns;
    Result<void> containers;
};

Lifecycle lifecycleOf(const ProjectOutlook &outlook);
Lifecycle lifecycleOf(const Run &run);

} // namespace forge
