#include "ui/runs/RunBrowser.h"

#include "ui/runs/RunSummary.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"

#include <QScrollBar>

namespace forge {

RunBrowser::RunBrowser(Studio &studio) : m_studio(studio)
{
    setLayout(column({splitter(studio.settings, "runs", m_list, m_preview, 440)}));
    setFocusProxy(m_list);
    m_list->setMinimumWidth(220);
    connect(m_list, &RowList::selected, this, &RunBrowser::showSelected);
    connect(m_list, &RowList::opened, this, [this](const QString &id) { m_studio.go(Place::ofRun(id)); });
    QScrollBar *bar = m_list->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        if (value >= bar->maximum() - bar->pageStep())
            emit endReached();
    });
}

void RunBrowser::setRuns(const QList<Run> &runs, const QList<ListRow> &rows)
{
    m_runs = runs;
    m_list->setRows(rows);
    showSelected();
}

void RunBrowser::showSelected()
{
    const auto found = std::ranges::find(std::as_const(m_runs), m_list->currentId(), &Run::id);
    if (found == m_runs.cend() || *found == m_shown)
        return;
    m_shown = *found;
    const Run &run = m_shown;

    const bool toReview = run.state == RunState::Verified && !run.verdict;
    QPushButton *open =
        button(toReview ? tr("Review") : tr("Open"), this, [this] { m_studio.go(Place::ofRun(m_shown.id)); });
    const Revision *newest = run.revisions.isEmpty() ? nullptr : &run.revisions.last();
    QBoxLayout *header = row({{column({new Label(run.title, Type::Heading), runByline(run)}), 1}, primary(open)}, 16);
    header->setAlignment(open, Qt::AlignTop);
    m_preview->setContent(
        column(QList<Item>{header} + runSummary(m_studio, run, newest) << Item::spring(), 20, pageMargins));
}

} // namespace forge
