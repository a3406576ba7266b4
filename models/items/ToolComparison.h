#pragma once

#include "models/items/ToolPage.h"

namespace forge {

/// Adds the tool's newest documentation, and on a two-sided page the old beside it, with what differs marked.
void addDocumentation(ToolPage &page, const ReviewedTool &tool, const ToolDocumenter &documenter);

} // namespace forge
