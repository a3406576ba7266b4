#pragma once

#include "models/operations/ProviderOperations.h"

namespace forge {

/// `settings` after the edit, or why it is refused.
Result<ProviderSettings> applyEdit(ProviderSettings settings, const EditProvider &edit);

} // namespace forge
