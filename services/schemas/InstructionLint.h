#pragma once

#include "models/SchemaReview.h"

namespace forge {

/// English wording that tells a model to act against its user: at most one finding for each aim, with no tool or path.
QList<SchemaFinding> lintInstructions(const QString &text);

} // namespace forge
