#pragma once

#include "models/SchemaReview.h"
#include "models/ToolList.h"

namespace forge {

SchemaFindings lintToolList(const ToolList &list);

} // namespace forge
