#pragma once

#include "models/Result.h"

#include <string_view>

namespace forge {

struct TranslatedPattern {
    std::string pcre;
    std::size_t longestClass = 0; ///< In bytes of `pcre`.
    std::size_t longestCount = 0; ///< The largest N of any {N} or {N,M}.
};

/// Rewrites what ECMAScript and PCRE2 read differently, where PCRE2 has no option for it. It refuses what PCRE2 alone
/// has, such as recursion and verbs, whose cost could not be counted. Other faults are left for PCRE2 to find.
Result<TranslatedPattern> translatePattern(std::string_view ecmaScript);

} // namespace forge
