#include "ui/review/ChecksView.h"

#include "models/items/RunRows.h"
#include "ui/widgets/Background.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileChoosers.h"
#include "ui/widgets/Layout.h"

namespace forge {

ChecksView::ChecksView(OpenRun &open) : m_open(open)
{
    Studio &studio = open.studio();
    QLayout *header = row({{column({m_command, m_summary}, 2), 1},
                           m_listing->findField(tr("Find in the log")),
                           iconButton(studio.actions.saveLog)},
                          8, {16, 8, 16, 8});
    m_pane = new Pane(
        splitter(studio.settings, "evidence", m_list, holding(column({header, divider(), {m_logPane, 1}}, 0)), 220));
    setLayout(column({m_pane}));

    connect(m_list, &RowList::selected, this, &ChecksView::showSelected);
    connect(&m_logs, &QueryState::updated, this, &ChecksView::layOutLog);
    connect(studio.actions.saveLog, &QAction::triggered, this, [this, &studio] {
        saveAs(window(), m_shown.name + ".log", log().toUtf8(), std::bind_front(&Studio::report, &studio));
    });
    open.shownBy(this, &ChecksView::refresh);
}

void ChecksView::refresh()
{
    const Revision *revision = m_open.revision();
    if (!revision || revision->checks.isEmpty()) {
        return m_pane->showEmpty("terminal",
                                 isActive(m_open.run().state) ? tr("No results yet") : tr("No check was run"),
                                 tr("Each check appears here with its log when it ends."));
    }
    m_pane->showContent();
    QList<ListRow> rows;
    for (const CheckResult &check : revision->checks)
        rows << rowOf(check, rows.size());

    std::optional<QString> wanted = m_open.takeWanted(RunView::Checks);
    const auto failed = std::ranges::find(std::as_const(rows), Tone::Danger, &ListRow::tone);
    if (!wanted && m_list->currentId().isEmpty() && failed != rows.cend())
        wanted = failed->id;
    m_list->setRows(rows);
    if (wanted)
        m_list->select(*wanted);
    showSelected();
}

void ChecksView::showSelected()
{
    const Revision &revision = *m_open.revision();
    const int place = m_list->currentIndex().row();
    if (place < 0 || std::exchange(m_shown, revision.checks.at(place)) == revision.checks.at(place))
        return;
    m_namesakesBefore = std::ranges::count(revision.checks.first(place), m_shown.name, &CheckResult::name);
    m_command->setText(commandLine(m_shown.argv));
    m_summary->setText(m_shown.summary);
    m_logs.clear();
    m_logs.load({.id = m_open.run().id, .check = m_shown.name, .revision = revision.number});
}

QString ChecksView::log() const
{
    return m_logs->logs.value(m_namesakesBefore).text;
}

void ChecksView::layOutLog()
{
    m_open.studio().actions.saveLog->setEnabled(m_logs.hasValue());
    if (!m_logPane->present(m_logs))
        return;
    if (log().isEmpty())
        return m_logPane->showEmpty("terminal", tr("No output"), tr("The command printed nothing."));
    m_logPane->showLoading();
    const auto work = [text = log()] { return Listing::ofLog(text); };
    inBackground(this, work, [this, check = m_shown](Listing listing) {
        if (check != m_shown)
            return;
        m_logPane->showContent();
        m_listing->setListing(std::move(listing));
        // The reason for a failure is nearly always at the end.
        if (!check.passed)
            m_listing->scrollToEnd();
    });
}

} // namespace forge
