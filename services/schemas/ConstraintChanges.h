#pragma once

#include "services/schemas/ChangeSubject.h"
#include "services/schemas/KeywordView.h"

namespace forge {

/// Takes and compares the keywords that hold no schema: types, listed values, bounds, lengths, patterns and formats.
/// They must be well formed.
void compareConstraints(KeywordPair &pair, const ChangeSubject &subject, ChangeLog &log);

/// The values that `enum` or `const` allows. It is empty if there is neither.
std::vector<const Document *> listedValues(const KeywordView &view);

} // namespace forge
