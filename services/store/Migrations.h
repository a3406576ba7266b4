#pragma once

#include "services/store/Connection.h"

namespace forge {

/// Brings the database up to this Forge's schema, and refuses one from a newer Forge.
Result<void> migrate(Connection &connection);

/// Keeps migrations away for as long as `connection` stays open. An executor holds it for its run.
Result<void> holdSchema(Connection &connection);

} // namespace forge
