#pragma once

#include "models/items/RowModel.h"

#include <QListView>

namespace forge {

/// A list of rows, which it shows on one line each, or on two where they have a detail.
class RowList : public QListView
{
    Q_OBJECT

public:
    explicit RowList(const QString &name);

    RowModel &rows() { return m_model; }
    /// Blank if no row is selected.
    QString currentId() const;
    /// An id that is not in the list clears the selection.
    void select(const QString &id);
    /// Merges the rows, and selects the first if that leaves none selected.
    void setRows(const QList<ListRow> &rows);

signals:
    void selected(const QString &id);
    /// By a double click or Enter.
    void opened(const QString &id);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    bool viewportEvent(QEvent *event) override;

private:
    RowModel m_model;
    bool m_merging = false;
};

} // namespace forge
