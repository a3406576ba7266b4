#pragma once

#include "services/store/Database.h"

#include <QHash>

namespace forge {

/// The size of each of these blobs whose bytes are still stored.
inline Result<QHash<QString, qint64>> sizesOfBlobs(Database &database, const QStringList &digests)
{
    const auto sql =
        "SELECT digest, size FROM blobs WHERE digest = ANY (string_to_array($1, ',')) AND pruned_at IS NULL";
    QHash<QString, qint64> sizes;
    for (Row &row : TRY(database.query(sql, {digests.join(',')}))) {
        const QString digest = row.text();
        sizes.insert(digest, row.number());
    }
    return sizes;
}

} // namespace forge
