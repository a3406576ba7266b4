#pragma once

#include "services/schemas/CompiledSchema.h"

namespace forge {

struct SchemaAddress {
    QByteArray uri;            ///< Absolute, and without the fragment.
    std::string_view fragment; ///< With its "#", even where the reference had none.
};

/// Where an $id or a $ref that stands in a resource with the URI `base` points. Empty if it is no URI, or a very long
/// one.
std::optional<SchemaAddress> addressOf(std::string_view reference, const QByteArray &base);

/// The value of a reference that can lead back to itself on one and the same argument, as in {"$ref": "#"}; or null.
const Document *findEndlessReference(const std::deque<SchemaNode> &nodes);

/// The JSON Pointers of some values within `root`, found in one walk.
std::map<const Document *, std::string> pointersTo(const std::vector<const Document *> &values, const Document &root);

} // namespace forge
