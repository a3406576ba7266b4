#pragma once

#include "models/SchemaReview.h"

namespace forge {

/// What is hidden in a text, and what it tells a model to do. The findings have no tool and no path. In a name, which
/// programs compare, every hidden character is a high risk.
QList<SchemaFinding> lintText(const QString &text, bool isName = false);

/// Whether lintText finds anything of medium or high risk.
bool isSuspectText(const QString &text);

} // namespace forge
