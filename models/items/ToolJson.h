#pragma once

#include "models/items/Listing.h"
#include "models/items/ToolReview.h"

namespace forge {

/// `json` must be valid, and have no white space between its tokens.
QString withIndentation(const QString &json);

/// The canonical JSON with line ends and indentation added, the old beside the new.
Listing indentedJsonOf(const ReviewedTool &tool);

/// The very text that each digest covers, under that digest. Characters that are hidden, or that would reorder the
/// punctuation beside them, are written as JSON escapes.
Listing canonicalJsonOf(const ReviewedTool &tool);

} // namespace forge
