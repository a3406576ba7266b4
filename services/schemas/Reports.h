#pragma once

#include "services/schemas/Drift.h"
#include "services/schemas/ToolLists.h"

// The documents that Shape cannot describe, because their keys are data or are someone else's.

namespace forge {

/// {"digest", "tools": {NAME: DIGEST}, "instructions": DIGEST or null}
QByteArray digestsAsJson(const ToolList &list);

/// {"tools": [...], "instructions": TEXT}, on one line and in canonical form. It can be read again as a list.
QByteArray listAsJson(const ToolList &list);

/// SARIF 2.1.0. Each result points at its tool in the file `path`, which is relative if it can be.
QByteArray driftAsSarif(const Drift &drift, const QString &path, const ToolLines &lines);

} // namespace forge
