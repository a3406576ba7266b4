#pragma once

#include "models/Project.h"

namespace forge {

/// Refuses all but NAME@sha256:DIGEST, and sha256:ID for an image that has never been in a registry. Neither can begin
/// with a dash. For a mere tag, the error has the command that finds its digest.
Result<void> requirePinned(const QString &image, ContainerEngine engine);

} // namespace forge
