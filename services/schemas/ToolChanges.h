#pragma once

#include "models/SchemaReview.h"
#include "models/ToolList.h"

namespace forge {

/// The changes between two versions of a tool, either of which may be null. Their rows are not set.
QList<SchemaChange> toolChanges(const ServedTool *before, const ServedTool *after);

QList<SchemaChange> instructionChanges(const ToolList &before, const ToolList &after);

} // namespace forge
