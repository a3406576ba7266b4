#include "app/cli/Printers.h"

#include "models/Containers.h"
#include "services/projects/Recipes.h"

namespace forge {
namespace {

QString linesOf(const QList<Step> &steps)
{
    QStringList lines;
    for (const Step &step : steps) {
        const QString command = commandLine(step.argv);
        lines << (step.name == command ? command : step.name + ": " + command);
    }
    return lines.join('\n');
}

QString linesOf(const QList<Toolchain> &toolchains)
{
    QStringList lines;
    for (const Toolchain &toolchain : toolchains)
        lines << toolchain.name + ": " + toolchain.root;
    return lines.join('\n');
}

} // namespace

void print(const Project &project)
{
    const ProjectSettings &settings = project.settings;
    QStringList variables;
    for (const Variable &variable : settings.environment)
        variables << variable.name + '=' + variable.value;
    const bool contained = settings.runner == RunnerKind::Container;
    const ContainerSettings &container = settings.container;
    const bool unused = !contained && container != ContainerSettings();
    const auto ifContained = [&](const QString &text) { return contained || unused ? text : QString(); };
    printFacts({strong(project.name)},
               {{tr("Repository"), project.repository},
                {tr("Runner"), nameOf(settings.runner)},
                {tr("Engine"), ifContained(nameOf(container.engine))},
                {tr("Image"), ifContained(container.image)},
                {tr("Admitted images"), ifContained(container.admittedImages.join('\n'))},
                {tr("Limits"), ifContained(limitsText(container))},
                {tr("Set-up network"), settings.setupNetwork ? tr("public hosts") : tr("none")},
                {tr("Admitted hosts"), settings.admittedHosts.join(", ")},
                {tr("Repairs"), QString::number(settings.repairs)},
                {tr("Kept set-up"), linesOf(settings.setup)},
                {tr("Kept checks"), linesOf(settings.checks)},
                {tr("Variables"), variables.join('\n')},
                {contained ? tr("Workers' toolchains") : tr("Toolchains"), linesOf(settings.toolchains)}});
    if (unused) {
        Console::output().line();
        Console::output().line({Status{
            tr("The engine, images and limits are unused until you run: forge project set %1 --runner container")
                .arg(commandLine({project.name})),
            Tone::Warn}});
    }
}

void print(const ProjectList &list)
{
    QList<Spans> rows;
    for (const Project &project : list.projects)
        rows << Spans{strong(project.name), nameOf(project.settings.runner), project.repository};
    Console::output().table(rows);
    if (rows.isEmpty())
        Console::output().line({tr("No projects. Add one with forge project add REPO.")});
}

void print(const Inspection &inspection)
{
    const Recipe &recipe = inspection.recipe;
    QStringList views;
    for (const PageView &view : recipe.browser.value_or(BrowserPlan()).views)
        views << view.route + ' ' + view.viewport() + ' ' + wireName(view.theme);
    for (const Journey &journey : recipe.browser.value_or(BrowserPlan()).journeys)
        views << journey.name + ' ' + journey.start.viewport() + ' ' + wireName(journey.start.theme);
    printFacts({strong(inspection.name), "  ", muted(inspection.project ? tr("a project") : tr("not a project yet"))},
               {{tr("Repository"), inspection.repository},
                {tr("HEAD"), (shortDigest(inspection.head) + ' ' + inspection.branch).trimmed()},
                {tr("Default branch"), inspection.defaultBranch},
                {tr("Remotes"), inspection.remotes.join(", ")},
                {tr("Recipe"), originOf(recipe)},
                {tr("Set-up"), linesOf(recipe.setup)},
                {tr("Checks"), linesOf(recipe.checks)},
                {tr("Screenshots"), views.join('\n')},
                {tr("Browser image"), recipe.browser.value_or(BrowserPlan()).image},
                {tr("Toolchains"), linesOf(inspection.toolchains)}});
    if (const QString warning = warningAboutUncommittedRecipe(inspection.repository); !warning.isEmpty()) {
        Console::output().line();
        Console::output().line({Status{warning, Tone::Warn}});
    }
}

void print(const Provider &provider)
{
    const ProviderSettings &settings = provider.settings;
    const Readiness &readiness = provider.readiness;
    printFacts(
        {strong(nameOf(settings.kind)), "  ", statusOf(readiness.state)},
        {{tr("Evidence"), readiness.evidence},
         {tr("Checked"), readiness.checkedAt.isValid() ? ageText(readiness.checkedAt) : QString()},
         {tr("Proven"), provider.proof ? tr("by run %1, %2").arg(provider.proof->run, ageText(provider.proof->at))
                                       : tr("not by any run yet")},
         {tr("API key"),
          provider.keySavedAt ? tr("in the vault, saved %1").arg(ageText(*provider.keySavedAt)) : QString()},
         {tr("Program"), provider.program},
         {tr("Model"), settings.model.isEmpty() ? tr("the program's default") : settings.model},
         {tr("Endpoint"), settings.endpoint},
         {tr("Time limit"), tr("%1 s").arg(settings.timeLimit)},
         {tr("Next"), readiness.next}});
}

void print(const ProviderList &list)
{
    for (const Provider &provider : list.providers) {
        if (&provider != &list.providers.first())
            Console::output().line();
        print(provider);
    }
}

} // namespace forge
