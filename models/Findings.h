#pragma once

#include "models/Screenshot.h"

namespace forge {

/// Where Tab lands, and a status that is no error, are only facts about a page.
bool isAmiss(const Finding &finding);

} // namespace forge
