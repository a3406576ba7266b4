#pragma once

#include "models/Result.h"

#include <QSize>

// What a page may ask for, whether forge.toml declares it or a worker names it. The caller says where the fault is.

namespace forge {

Result<void> checkRoute(const QString &route);
Result<QSize> parseViewport(const QString &viewport, QSize largest);

} // namespace forge
