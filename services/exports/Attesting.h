#pragma once

#include "models/operations/BundleOperations.h"
#include "services/store/Database.h"

namespace forge {

/// Makes every part of an ended run's bundle a blob, and signs the list of them.
Result<Attestation> attestRun(const Home &home, Database &database, const QString &id, const QString &actor);

} // namespace forge
