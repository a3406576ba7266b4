#pragma once

#include "services/schemas/SchemaEvaluation.h"

namespace forge {

/// A sentence that names the argument by its JSON Pointer, and the rule that it breaks. It does not quote the value,
/// which may be a secret.
QString sentenceOf(const Violation &violation);

} // namespace forge
