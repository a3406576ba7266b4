#include "ui/projects/ProjectPage.h"

#include "models/Containers.h"
#include "ui/cores/Restriction.h"
#include "ui/lifecycle/LifecycleView.h"
#include "ui/projects/ProjectSheets.h"
#include "ui/projects/RecipeSections.h"
#include "ui/runs/RunsPage.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"

namespace forge {

ProjectPage::ProjectPage(Studio &studio, const QString &id) : m_studio(studio)
{
    setLayout(column({m_pane}));
    m_tabs->add(tr("Overview"), [this] {
        m_overview = new Scroller;
        showOverview();
        return m_overview;
    });
    m_tabs->add(tr("Runs"), [&studio, id] { return new RunsPage(studio, id); });
    m_tabs->add(tr("Lifecycle"), [&studio, id] { return new LifecycleView(studio, {.project = id}); });

    connect(&m_project, &QueryState::updated, this, &ProjectPage::showProject);
    connect(&m_inspection, &QueryState::updated, this, &ProjectPage::showOverview);
    connect(studio.actions.editProject, &QAction::triggered, this,
            [this] { askToEditProject(m_studio, this, *m_project, recipe()); });
    connect(studio.actions.removeProject, &QAction::triggered, this,
            [this] { askToRemoveProject(m_studio, this, *m_project); });
    m_project.follow(Topic::Projects);
    m_project.load({id});
}

void ProjectPage::showProject()
{
    if (!m_pane->present(m_project))
        return;
    Actions &actions = m_studio.actions;
    actions.offer(actions.removeProject);
    const bool onHost = m_project->settings.runner == RunnerKind::Host;
    QLayout *name =
        row({new Line(m_project->name, Type::Heading), onHost ? notSandboxedBadge() : nullptr, Item::spring()}, 12);
    replaceContent(m_header, row({{column({name, new Line(m_project->repository, Type::Small, Hue::Muted)}, 4), 1},
                                  restriction(m_studio),
                                  iconButton(actions.removeProject),
                                  button(actions.editProject),
                                  primary(button(actions.startRun))},
                                 8, {24, 16, 24, 4}));
    m_inspection.load({m_project->id});
}

/// A repository that has moved cannot be inspected, but its settings can still be seen and changed.
Recipe ProjectPage::recipe() const
{
    if (m_inspection.hasValue() && !m_inspection.error())
        return m_inspection->recipe;
    return {.source = RecipeSource::Project, .setup = m_project->settings.setup, .checks = m_project->settings.checks};
}

void ProjectPage::showOverview()
{
    const std::optional<Error> &error = m_inspection.error();
    if (error ? m_inspection.isDisconnected() : !m_inspection.hasValue())
        return;
    m_studio.actions.offer(m_studio.actions.editProject);
    if (!m_overview)
        return;
    const ProjectSettings &settings = m_project->settings;
    m_overview->setContent(column({admissionCallout(),
                                   error ? callout(Tone::Danger, error->message, error->next) : recipeSection(recipe()),
                                   containerSection(settings, recipe()), permissionSection(settings),
                                   toolchainSection(settings.toolchains, settings.runner), Item::spring()},
                                  24, pageMargins));
}

QWidget *ProjectPage::admissionCallout() const
{
    const ProjectSettings &settings = m_project->settings;
    const Recipe now = recipe();
    if (settings.runner != RunnerKind::Container || !now.browser || admits(settings.container, now.browser->image))
        return nullptr;
    return callout(Tone::Warn, tr("%1 asks for an image that you have not admitted.").arg(now.origin),
                   tr("No run can start until you admit it in the project's settings."));
}

} // namespace forge
