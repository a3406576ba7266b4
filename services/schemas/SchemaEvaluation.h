#pragma once

#include "services/schemas/CompiledSchema.h"

namespace forge {

/// The first rule that a value breaks.
struct Violation {
    const SchemaRule *rule = nullptr; ///< Null for the schema `false`.
    std::string_view missing{};       ///< The name of a member that the rule requires.
    std::vector<std::variant<std::string_view, std::size_t>>
        wayBack{}; ///< Keys and indexes, from the value to the root.
};

/// The answer means nothing if the budget is then exhausted. It points into `schema` and `value`.
std::optional<Violation> findViolation(const CompiledSchema &schema, const Document &value, StepBudget &budget);

} // namespace forge
