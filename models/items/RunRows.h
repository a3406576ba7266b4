#pragma once

#include "models/Activity.h"
#include "models/Diff.h"
#include "models/items/RowModel.h"
#include "models/operations/OverviewOperations.h"

namespace forge {

// How a run and its parts read in a list.

ListRow rowOf(const Run &run);
ListRow rowOf(const Activity &activity);
ListRow rowOf(const FileDiff &file);
ListRow rowOf(const Screenshot &screenshot);
/// A check's name need not be unique, so its id is its place in the revision.
ListRow rowOf(const CheckResult &check, qsizetype place);

/// Under a heading for each thing that is waited for.
QList<ListRow> rowsOf(const Inbox &inbox);

template<class T>
QList<ListRow> rowsOf(const QList<T> &values)
{
    QList<ListRow> rows;
    for (const T &value : values)
        rows << rowOf(value);
    return rows;
}

/// "3 files, +40 −2".
QString sizeText(const ChangeSize &size);

} // namespace forge
