#pragma once

#include "models/ToolList.h"

#include <nlohmann/json.hpp>

namespace forge {

using Document = nlohmann::json;

/// Cannot fail: a served tool has been read once already.
Document documentOf(const ServedTool &tool);

/// Null if `object` is no object, or lacks the member.
const Document *memberOf(const Document &object, std::string_view key);

/// `pointer` with one more step, escaped as RFC 6901 says.
std::string pointerBelow(const std::string &pointer, std::string_view key);

struct Referent {
    const Document *schema = nullptr;
    std::string pointer; ///< From the root of the schema.
};

/// What "#" or "#/POINTER" leads to within `root`. Empty for any other reference, and for one that leads nowhere.
std::optional<Referent> followReference(const Document &root, std::string_view reference);

} // namespace forge
