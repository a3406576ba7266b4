#pragma once

#include "services/evidence/Capture.h"

namespace forge {

/// Looks inside the runner's image for Node and for a Chromium that goes with Forge's Playwright. `scratch` is a
/// private folder. The error names what is missing or does not match, and its remedy.
Result<BrowserKit> findBrowserKitInImage(const Runner &runner, const QString &scratch, const std::stop_token &stop);

} // namespace forge
