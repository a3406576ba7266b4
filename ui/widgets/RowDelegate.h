#pragma once

#include "models/items/RowModel.h"

#include <QStyledItemDelegate>

namespace forge {

class RowDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    RowDelegate(const RowModel &model, QObject *parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    const ListRow &rowAt(const QModelIndex &index) const { return m_model.rows().at(index.row()); }
    /// Shows hover, selection and focus, and gives the area left for the row's content.
    static QRect drawBackground(QPainter &painter, const QStyleOptionViewItem &option);

private:
    const RowModel &m_model;
};

} // namespace forge
