#pragma once

#include "services/rest/RemoteCoreClient.h"

namespace forge {

/// A client of a remote core that also does ExportRun, on this computer. The SDK's own client is spared that, and
/// with it the libraries for ZIP files and signatures.
Result<std::unique_ptr<CoreClient>> exportingClient(const RemoteSettings &settings);

} // namespace forge
