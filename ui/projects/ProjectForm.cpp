#include "ui/projects/ProjectForm.h"

#include "ui/projects/RecipeSections.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"

namespace forge {
namespace {

QStringList linesIn(const QPlainTextEdit *area)
{
    QStringList lines = area->toPlainText().split('\n');
    lines.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
    return lines;
}

QStringList stepLines(const QList<Step> &steps)
{
    QStringList lines;
    for (const Step &step : steps)
        lines << step.name + ": " + commandLine(step.argv);
    return lines;
}

/// Leaves `part` out of sight, while its values can still be read.
QWidget *shownIf(bool shown, QWidget *part)
{
    if (!shown)
        part->hide();
    return part;
}

} // namespace

ProjectForm::ProjectForm(const Inspection &inspection)
    : m_project(inspection.project.value_or(Project{.name = inspection.name})),
      m_declared(inspection.recipe.source == RecipeSource::File),
      m_container(new ContainerForm(m_project.settings.container, inspection.recipe))
{
    const bool known = inspection.project.has_value();
    m_name->setText(m_project.name);
    QWidget *toolchains =
        toolchainSection(known ? m_project.settings.toolchains : inspection.toolchains, m_project.settings.runner);
    setLayout(column({field(tr("Name"), m_name), m_declared ? recipeSection(inspection.recipe) : nullptr,
                      shownIf(!m_declared, buildCommands(inspection.recipe)), buildPermissions(),
                      column({toolchains, shownIf(known, m_findToolchains)}), shownIf(known, buildDetails())},
                     16));
}

QWidget *ProjectForm::buildCommands(const Recipe &recipe)
{
    // The settings are newer than an inspection that is still being read again.
    const ProjectSettings &settings = m_project.settings;
    const bool kept = !settings.checks.isEmpty();
    m_setup->setPlainText(stepLines(kept ? settings.setup : recipe.setup).join('\n'));
    m_checks->setPlainText(stepLines(kept ? settings.checks : recipe.checks).join('\n'));
    QWidget *fields = holding(row({{field(tr("Checks"), m_checks, tr("NAME: COMMAND, one a line.")), 1},
                                   {field(tr("Set-up"), m_setup, tr("Likewise; these install dependencies.")), 1}},
                                  12));
    connect(m_keep, &QCheckBox::toggled, fields, &QWidget::setEnabled);
    m_keep->setChecked(m_project.id.isEmpty() || kept || recipe.source != RecipeSource::Profile);
    fields->setEnabled(m_keep->isChecked());
    return section(tr("What Forge runs"), holding(column({m_keep, fields})), originOf(recipe));
}

QWidget *ProjectForm::buildPermissions()
{
    QWidget *choices = holding(column(
        {row({{explained(m_sandbox, tr("Code sees none of your other files.")), 1},
              {explained(m_contained, tr("Code sees only an image, and has limits.")), 1},
              {explained(m_host, tr("Code can do whatever you can.")), 1}},
             12),
         m_container, explained(m_network, tr("Installing dependencies needs this. Forge records each connection."))}));
    m_container->hide();
    connect(m_contained, &QRadioButton::toggled, m_container, &QWidget::setVisible);
    connect(m_host, &QRadioButton::toggled, m_network, &QWidget::setDisabled);
    std::array{m_sandbox, m_host, m_contained}.at(static_cast<int>(m_project.settings.runner))->setChecked(true);
    m_network->setChecked(m_project.settings.setupNetwork);
    return section(tr("Where it runs"), choices);
}

QWidget *ProjectForm::buildDetails()
{
    const ProjectSettings &settings = m_project.settings;
    m_repairs->addItem(tr("Never"));
    for (int count = 1; count <= ProjectSettings::maxRepairs; ++count)
        m_repairs->addItem(counted(count, tr("Once"), tr("Up to %1 times")));
    m_repairs->setCurrentIndex(settings.repairs);
    m_admitted->setPlainText(settings.admittedHosts.join('\n'));
    m_environment->setPlainText(variableLines(settings.environment).join('\n'));
    return holding(
        column({field(tr("Send failed checks back to the worker"), m_repairs),
                row({{field(tr("Environment"), m_environment, tr("For every command. Not for secrets.")), 1},
                     {field(tr("Admitted hosts"), m_admitted, tr("Private hosts that set-up may reach.")), 1}},
                    12)},
               16));
}

RunnerKind ProjectForm::runner() const
{
    if (m_contained->isChecked())
        return RunnerKind::Container;
    return m_host->isChecked() ? RunnerKind::Host : RunnerKind::Bubblewrap;
}

ProjectEdits ProjectForm::edits() const
{
    const ProjectSettings &settings = m_project.settings;
    ProjectEdits edits{.name = ifChanged(m_name->text().trimmed(), m_project.name),
                       .runner = ifChanged(runner(), settings.runner),
                       .setupNetwork = ifChanged(m_network->isChecked(), settings.setupNetwork),
                       .admittedHosts = ifChanged(linesIn(m_admitted), settings.admittedHosts),
                       .repairs = ifChanged(m_repairs->currentIndex(), settings.repairs),
                       .environment = ifChanged(linesIn(m_environment), variableLines(settings.environment))};
    if (m_contained->isChecked())
        m_container->addTo(edits);
    if (!m_declared) {
        const bool keep = m_keep->isChecked();
        // Always sent: for a new project, leaving them out would mean keeping whatever the core detects.
        edits.setup = keep ? linesIn(m_setup) : QStringList();
        edits.checks = keep ? linesIn(m_checks) : QStringList();
    }
    return edits;
}

} // namespace forge
