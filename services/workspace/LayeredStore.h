#pragma once

#include "services/workspace/ObjectStore.h"

namespace forge {

/// A store in `folder` that reads through to `base` and also holds `pack`, whose files move in. `base` is left as it
/// was, so what is recorded against it later lacks nothing.
Result<ObjectStore> layeredStore(const ObjectStore &base, const std::optional<Pack> &pack, const QString &folder);

} // namespace forge
