#pragma once

#include "services/schemas/Document.h"

namespace forge {

/// Kinds of JSON value, as bits. "number" is `integers | fractions`.
struct JsonKinds {
    static constexpr unsigned strings = 1;
    static constexpr unsigned integers = 2;
    static constexpr unsigned fractions = 4;
    static constexpr unsigned booleans = 8;
    static constexpr unsigned arrays = 16;
    static constexpr unsigned objects = 32;
    static constexpr unsigned nulls = 64;
    static constexpr unsigned numbers = integers | fractions;
    static constexpr unsigned all = 127;

    /// What a `type` keyword allows: all if there is none, and nothing if it is malformed.
    static unsigned allowedBy(const Document *type);
    static unsigned of(const Document &value);
    static QString words(unsigned kinds); ///< "string or null".
};

struct KeywordTraits {
    std::string_view family;         ///< Keywords of one family affect one another, and so cannot be parted.
    unsigned kinds = JsonKinds::all; ///< The values that it applies to.
};

/// Null for a keyword that constrains nothing, or is unknown.
const KeywordTraits *traitsOf(std::string_view keyword);

} // namespace forge
