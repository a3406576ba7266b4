#include "ui/widgets/RowList.h"

#include "ui/widgets/Label.h"
#include "ui/widgets/RowDelegate.h"

#include <QHelpEvent>
#include <QTimer>
#include <QToolTip>

namespace forge {

RowList::RowList(const QString &name)
{
    setAccessibleName(name);
    setModel(&m_model);
    setItemDelegate(new RowDelegate(m_model, this));
    setFrameShape(NoFrame);
    setViewportMargins(0, 6, 0, 0);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(NoEditTriggers);
    setResizeMode(Adjust);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::activated, this, [this] { emit opened(currentId()); });

    auto *ageing = new QTimer(this);
    ageing->callOnTimeout(viewport(), qOverload<>(&QWidget::update));
    ageing->start(std::chrono::seconds(30));
}

QString RowList::currentId() const
{
    return m_model.rows().value(currentIndex().row()).id;
}

void RowList::select(const QString &id)
{
    selectionModel()->setCurrentIndex(m_model.indexOf(id), QItemSelectionModel::ClearAndSelect);
}

void RowList::setRows(const QList<ListRow> &rows)
{
    // While rows go, Qt moves the selection over others that are about to go too.
    const QString before = currentId();
    m_merging = true;
    m_model.mergeById(rows);
    const auto first = std::ranges::find(rows, false, &ListRow::heading);
    if (!selectionModel()->hasSelection() && first != rows.end())
        select(first->id);
    m_merging = false;
    if (currentId() != before)
        emit selected(currentId());
}

void RowList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    if (!m_merging && current.isValid())
        emit selected(currentId());
}

bool RowList::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const ListRow row = m_model.rows().value(indexAt(help->pos()).row());
    QStringList lines{row.title, row.detail, row.at.isValid() ? exactTime(row.at) : QString()};
    lines.removeAll(QString());
    QToolTip::showText(help->globalPos(), lines.isEmpty() || row.heading ? QString() : plainTip(lines.join('\n')),
                       this);
    return true;
}

} // namespace forge
