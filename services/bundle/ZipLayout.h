#pragma once

#include "services/bundle/Zip.h"

namespace forge {

/// Whether the file is exactly these entries, one after another, and then their directory. Archivers differ over all
/// else, such as an entry that the directory omits or a second name in an extra field, and libzip passes it over.
bool isPlainZip(const QString &path, const QList<ZipEntry> &entries);

} // namespace forge
