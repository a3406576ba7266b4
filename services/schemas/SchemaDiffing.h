#pragma once

#include "models/SchemaReview.h"
#include "models/ToolList.h"

namespace forge {

/// Every difference, by meaning. A tool whose digest differs has at least one change.
SchemaDiff diffToolLists(const ToolList &before, const ToolList &after);

} // namespace forge
