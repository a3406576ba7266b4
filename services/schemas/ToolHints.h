#pragma once

#include "services/schemas/Document.h"

namespace forge {

/// An annotation by which a tool describes its behaviour. The MCP specification gives each the wary answer by default.
struct ToolHint {
    /// Empty unless `annotations`, which may be null, has it as true or false.
    std::optional<bool> statedIn(const Document *annotations) const
    {
        const Document *value = annotations ? memberOf(*annotations, key) : nullptr;
        return value && value->is_boolean() ? std::optional(value->get<bool>()) : std::nullopt;
    }

    bool holdsIn(const Document *annotations) const { return statedIn(annotations).value_or(byDefault); }

    const char *key;
    bool byDefault;
};

inline constexpr ToolHint readOnlyHint{"readOnlyHint", false};
inline constexpr ToolHint destructiveHint{"destructiveHint", true};
inline constexpr ToolHint idempotentHint{"idempotentHint", false};
inline constexpr ToolHint openWorldHint{"openWorldHint", true};
inline constexpr std::array toolHints{readOnlyHint, destructiveHint, idempotentHint, openWorldHint};

} // namespace forge
