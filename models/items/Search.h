#pragma once

#include "models/items/RowModel.h"

namespace forge {

/// The rows that hold every word of `query`, those whose titles start with it or with its words first.
QList<ListRow> bestMatches(const QList<ListRow> &rows, const QString &query);

} // namespace forge
