#include "ui/projects/RecipeSections.h"

#include "models/Containers.h"
#include "models/Labels.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"

namespace forge {
namespace {

QWidget *recipeRow(const QString &icon, const QString &name, const QString &code, const QString &remark)
{
    return cardRow({new Glyph(icon, Hue::Muted),
                    new Line(name),
                    {new Line(code, Type::Code, Hue::Muted), 1},
                    new Line(remark, Type::Small, Hue::Muted)});
}

QWidget *imageRow(const QString &icon, const QString &use, const QString &image, QWidget *status = nullptr)
{
    return cardRow({new Glyph(icon, Hue::Muted),
                    new Line(use),
                    {new Line(image.section('@', 0, 0), Type::Code, Hue::Muted), 1},
                    status,
                    image.contains("sha256:") ? digestChip(tr("Digest"), image.section('@', -1)) : nullptr});
}

} // namespace

QWidget *recipeSection(const Recipe &recipe)
{
    QList<QWidget *> rows;
    const auto limitOf = [](const Step &step) { return tr("up to %1 s").arg(step.timeout); };
    for (const Step &step : recipe.setup)
        rows << recipeRow("download", tr("Set-up"), commandLine(step.argv), limitOf(step));
    for (const Step &step : recipe.checks)
        rows << recipeRow("terminal", step.name, commandLine(step.argv), limitOf(step));
    if (recipe.checks.isEmpty())
        rows << cardRow({new Glyph(Tone::Warn), {new Label(tr("Without a check, no run can be verified.")), 1}});
    if (recipe.browser) {
        rows << recipeRow("image", tr("Screenshots"), commandLine(recipe.browser->startArgv),
                          counted(recipe.browser->views.size(), tr("1 view"), tr("%1 views")));
    }
    return section(tr("What Forge runs"), card(rows), originOf(recipe));
}

QWidget *toolchainSection(const QList<Toolchain> &toolchains, RunnerKind runner)
{
    QList<QWidget *> rows;
    for (const Toolchain &toolchain : toolchains)
        rows << recipeRow("folder2", toolchain.name, toolchain.root, tr("read-only"));
    if (rows.isEmpty())
        rows << cardRow({new Label(tr("Only the programs in the system's folders."), Type::Body, Ink::Muted)});
    return section(tr("Toolchains"), card(rows),
                   runner == RunnerKind::Container ? tr("Only workers use these.")
                                                   : tr("What the sandbox can see besides the code."));
}

QWidget *containerSection(const ProjectSettings &settings, const Recipe &recipe)
{
    if (settings.runner != RunnerKind::Container)
        return nullptr;
    const ContainerSettings &container = settings.container;
    const QString requested = recipe.browser ? recipe.browser->image : QString();
    const Status admitted{tr("Admitted"), Tone::Ok};
    QList<QWidget *> rows{imageRow("box-seam", tr("Image"), container.image)};
    if (!requested.isEmpty()) {
        rows << imageRow("image", tr("Screenshots"), requested,
                         new Badge(admits(container, requested) ? admitted : Status{tr("Not admitted"), Tone::Warn}));
    }
    for (const QString &image : container.admittedImages) {
        if (image != requested)
            rows << imageRow("image", tr("Not asked for"), image, new Badge(admitted));
    }
    rows << cardRow({new Glyph("cpu", Hue::Muted),
                     new Line(tr("Limits")),
                     {new Line(limitsText(container), Type::Body, Hue::Muted), 1}});
    return section(tr("Containers"), card(rows),
                   tr("%1 starts a fresh one for each command.").arg(nameOf(container.engine)));
}

QWidget *permissionSection(const ProjectSettings &settings)
{
    const auto listed = [](const QStringList &lines) {
        return lines.isEmpty() ? nullptr : new Label(lines.join('\n'), Type::Code);
    };
    const QString network = settings.setupNetwork ? tr("Set-up may reach public hosts. Checks have no network.")
                                                  : tr("Neither set-up nor checks have a network.");
    QWidget *all =
        facts({{tr("Runner"), new Label(nameOf(settings.runner))},
               {tr("Network"), new Label(settings.runner == RunnerKind::Host ? tr("Not restricted.") : network)},
               {tr("Admitted hosts"), listed(settings.admittedHosts)},
               {tr("Repairs"), new Label(QString::number(settings.repairs))},
               {tr("Environment"), listed(variableLines(settings.environment))}});
    return section(tr("What you permit"), card({holding(row({all}, 0, {12, 12, 12, 12}))}),
                   tr("A repository cannot change these."));
}

QStringList variableLines(const QList<Variable> &variables)
{
    QStringList lines;
    for (const Variable &variable : variables)
        lines << variable.name + '=' + variable.value;
    return lines;
}

} // namespace forge
