#pragma once

#include "services/schemas/Document.h"

// JSON values as JSON Schema sees them, where 1 and 1.0 are the same integer.

namespace forge {

/// Equal for equal values, and for no others. Unlike the RFC 8785 form, it keeps integers exact to 64 bits.
std::string identityOf(const Document &value);

bool isWholeNumber(const Document &value);

/// Exact for every integer of 64 bits and for every double.
long double exactNumberOf(const Document &number);

/// Judged by the decimal digits, so 0.3 is a multiple of 0.1. `divisor` is above zero.
bool isMultipleOf(const Document &number, const Document &divisor);

} // namespace forge
