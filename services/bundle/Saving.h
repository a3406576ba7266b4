#pragma once

#include "models/CoreClient.h"
#include "models/operations/BundleOperations.h"

namespace forge {

/// Carries out a call on some core, and waits for it. Several threads may use it at once.
using CoreCaller = std::function<Result<std::any>(const CoreClient::Call &)>;

/// Has the core sign the run, and packs the parts a few at a time. The file appears whole or not at all.
Result<ExportedBundle> saveBundle(const ExportRun &request, const CoreCaller &core);

} // namespace forge
