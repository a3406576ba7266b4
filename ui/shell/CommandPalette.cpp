#include "ui/shell/CommandPalette.h"

#include "models/items/RunRows.h"
#include "models/items/Search.h"

namespace forge {
namespace {

/// Those of the page on show come first.
QList<QAction *> commandsOf(const Actions &actions)
{
    QList<QAction *> ofPage;
    QList<QAction *> general;
    for (const Actions::Menu &menu : actions.menus) {
        for (QAction *action : menu.actions)
            (actions.belongsToPage(action) ? ofPage : general) << action;
    }
    general.removeAll(actions.palette);
    return ofPage + general;
}

} // namespace

CommandPalette::CommandPalette(Studio &studio, QWidget *window)
    : ActionPalette(commandsOf(studio.actions), window), m_studio(studio)
{
    input().setPlaceholderText(tr("Type a command, a project or a run"));
    const auto findRuns = [this](const QString &text) { m_runs.load({.search = text.trimmed(), .limit = 8}); };
    connect(&input(), &QLineEdit::textChanged, this, findRuns);
    connect(&m_runs, &QueryState::updated, this, &CommandPalette::showMatches);
    m_runs.load({.limit = 8});
}

QList<ListRow> CommandPalette::otherMatches(const QString &query) const
{
    QList<ListRow> projects;
    for (const Project &project : m_studio.projects.hasValue() ? m_studio.projects->projects : QList<Project>())
        projects << ListRow{.id = project.id, .title = project.name, .icon = "folder2"};

    // The runs may answer an earlier query, and Enter must not open one that no longer matches.
    QList<ListRow> runs;
    for (const Run &run : m_runs.hasValue() ? m_runs->runs : QList<Run>()) {
        if (run.title.contains(query, Qt::CaseInsensitive) || run.id.contains(query, Qt::CaseInsensitive))
            runs << rowOf(run);
    }
    return underHeading(tr("Projects"), bestMatches(projects, query)) + underHeading(tr("Runs"), runs);
}

void CommandPalette::openOther(const QString &id)
{
    m_studio.go(m_studio.project(id) ? Place::ofProject(id) : Place::ofRun(id));
}

QString CommandPalette::advice() const
{
    return tr("Try fewer letters, or the start of a run's id.");
}

} // namespace forge
