#include "models/items/RowModel.h"

#include "models/Text.h"

#include <QSet>

namespace forge {
namespace {

QSet<QString> idsOf(const QList<ListRow> &rows)
{
    QSet<QString> ids;
    for (const ListRow &row : rows)
        ids.insert(row.id);
    return ids;
}

} // namespace

int RowModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ListRow &row = m_rows.at(index.row());
    if (role == Qt::DisplayRole)
        return printable(row.title);
    if (role != Qt::AccessibleTextRole)
        return {};
    QStringList parts{row.title, row.word, row.detail, row.at.isValid() ? ageText(row.at) : QString()};
    parts.removeAll(QString());
    return printable(parts.join(", "));
}

Qt::ItemFlags RowModel::flags(const QModelIndex &index) const
{
    return index.isValid() && m_rows.at(index.row()).heading ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

QModelIndex RowModel::indexOf(const QString &id) const
{
    return index(static_cast<int>(std::ranges::find(m_rows, id, &ListRow::id) - m_rows.begin()));
}

void RowModel::mergeById(const QList<ListRow> &rows)
{
    removeAllBut(rows);
    const QSet<QString> known = idsOf(m_rows);
    for (int at = 0; at < rows.size();) {
        int end = at;
        while (end < rows.size() && !known.contains(rows[end].id))
            ++end;
        if (end > at) {
            insert(at, rows.mid(at, end - at));
            at = end;
            continue;
        }
        if (m_rows[at].id != rows[at].id) {
            const int from = indexOf(rows[at].id).row();
            beginMoveRows({}, from, from, {}, at);
            m_rows.move(from, at);
            endMoveRows();
        }
        if (m_rows[at] != rows[at]) {
            m_rows[at] = rows[at];
            emit dataChanged(index(at), index(at));
        }
        ++at;
    }
}

void RowModel::append(const QList<ListRow> &rows)
{
    if (!rows.isEmpty())
        insert(rowCount(), rows);
}

void RowModel::insert(int at, const QList<ListRow> &rows)
{
    beginInsertRows({}, at, at + static_cast<int>(rows.size()) - 1);
    m_rows.insert(at, rows.size(), ListRow{});
    std::ranges::copy(rows, m_rows.begin() + at);
    endInsertRows();
}

void RowModel::removeAllBut(const QList<ListRow> &kept)
{
    const QSet<QString> wanted = idsOf(kept);
    for (int last = rowCount() - 1; last >= 0; --last) {
        if (wanted.contains(m_rows[last].id))
            continue;
        int first = last;
        while (first > 0 && !wanted.contains(m_rows[first - 1].id))
            --first;
        beginRemoveRows({}, first, last);
        m_rows.remove(first, last - first + 1);
        endRemoveRows();
        last = first;
    }
}

} // namespace forge
