#include "ui/runs/RunsPage.h"

#include "models/items/RunRows.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Sections.h"

namespace forge {

RunsPage::RunsPage(Studio &studio, std::optional<QString> project)
    : m_studio(studio), m_project(std::move(project)), m_search(searchField(tr("Search by title or id")))
{
    m_state->setAccessibleName(tr("State"));
    m_state->addItem(tr("Any state"));
    for (const char *name : wireNames<RunState>)
        m_state->addItem(statusOf(*fromWireName<RunState>(name)).word, name);
    m_state->setMaxVisibleItems(m_state->count());
    QLayout *header = m_project ? row({m_search, m_state, Item::spring()}, 8, {16, 8, 16, 8})
                                : pageHeader(tr("Runs"), {m_search, m_state});
    setLayout(column({header, divider(), {m_pane, 1}}, 0));
    setFocusProxy(m_search);

    onTypingPause(m_search, this, [this] { search(); });
    connect(m_search, &QLineEdit::returnPressed, m_browser, qOverload<>(&QWidget::setFocus));
    connect(m_state, &QComboBox::currentIndexChanged, this, &RunsPage::search);
    connect(&m_newest, &QueryState::updated, this, &RunsPage::takeNewest);
    connect(&m_older, &QueryState::updated, this, &RunsPage::takeOlder);
    connect(m_browser, &RunBrowser::endReached, this, [this] {
        if (!m_loaded.next || std::exchange(m_readingOlder, true))
            return;
        ListRuns request = m_newest.request();
        request.before = m_loaded.next;
        request.limit = ListRuns{}.limit;
        m_older.load(request);
    });
    m_newest.follow(Topic::Runs);
    search();
}

ListRuns RunsPage::filter() const
{
    return {.project = m_project,
            .state = fromWireName<RunState>(m_state->currentData().toString()),
            .search = m_search->text().trimmed()};
}

void RunsPage::search()
{
    m_loaded = {};
    m_older.clear();
    m_newest.load(filter());
}

void RunsPage::takeNewest()
{
    if (!m_pane->present(m_newest))
        return;
    // A refresh reaches only so far back. The runs that were read beyond that stay as they are.
    const auto last =
        std::ranges::find(std::as_const(m_loaded.runs), m_newest->runs.value(m_newest->runs.size() - 1).id, &Run::id);
    if (m_newest->next && last != m_loaded.runs.cend() && last + 1 != m_loaded.runs.cend())
        m_loaded.runs = m_newest->runs + QList<Run>(last + 1, m_loaded.runs.cend());
    else
        m_loaded = *m_newest;
    showRuns();
}

void RunsPage::takeOlder()
{
    constexpr qsizetype largestPage = 500;
    m_readingOlder = false;
    if (m_older.error())
        return m_studio.report(*m_older.error());
    if (!m_older.hasValue() || m_older.request().before != m_loaded.next)
        return;
    m_loaded = {m_loaded.runs + m_older->runs, m_older->next};
    m_newest.request().limit = static_cast<int>(std::min(m_loaded.runs.size(), largestPage));
    showRuns();
}

void RunsPage::showRuns()
{
    m_browser->setRuns(m_loaded.runs, rowsOf(m_loaded.runs));
    if (!m_loaded.runs.isEmpty())
        return;
    if (m_newest.request().search.isEmpty() && !m_newest.request().state) {
        return m_pane->showEmpty(
            "list-ul", tr("No runs yet"),
            tr("Give a worker a brief, or have Forge verify a change that you already have."),
            {m_project ? button(m_studio.actions.startRun) : primary(button(m_studio.actions.startRun))});
    }
    m_pane->showEmpty("search", tr("No run matches"), tr("Try other words, or another state."),
                      {button(tr("Clear the filters"), this, [this] {
                          m_search->clear();
                          m_state->setCurrentIndex(0);
                      })});
}

} // namespace forge
