#pragma once

#include "models/ToolList.h"

namespace forge {

/// Null on one side for a tool that was added or removed.
struct ToolVersions {
    const ServedTool *before = nullptr;
    const ServedTool *after = nullptr;
};

/// The tools that differ, with one that seems to have been renamed beside its old self.
std::vector<ToolVersions> pairChangedTools(const ToolList &before, const ToolList &after);

} // namespace forge
