#pragma once

#include "services/schemas/CompiledSchema.h"

namespace forge {

/// Decides a rule that has no subschemas and names no member. Every other rule is met.
bool meetsValueRule(const SchemaRule &rule, const Document &value, StepBudget &budget);

} // namespace forge
