#include "services/projects/ProjectEditing.h"

#include "models/Containers.h"
#include "services/sandbox/PinnedImage.h"

#include <QRegularExpression>

namespace forge {
namespace {

QStringList withoutBlanks(const QStringList &entries)
{
    QStringList kept;
    for (const QString &entry : entries) {
        if (!entry.trimmed().isEmpty())
            kept << entry.trimmed();
    }
    return kept;
}

/// A step that has the name of one in `earlier` keeps that one's limits.
Result<QList<Step>> stepsFromLines(const QStringList &lines, const QList<Step> &earlier)
{
    static const QRegularExpression named(R"(\A([^'"]+?): +(.+)\z)", QRegularExpression::DotMatchesEverythingOption);
    QList<Step> steps;
    for (const QString &line : withoutBlanks(lines)) {
        const auto match = named.match(line);
        const QString name = match.hasMatch() ? match.captured(1) : headline(line, 60);
        if (std::ranges::find(steps, name, &Step::name) != steps.end())
            return Error{ErrorCode::BadInput, tr("Two commands are called %1.").arg(name),
                         tr("Give each its own name, as NAME: COMMAND.")};
        const auto same = std::ranges::find(earlier, name, &Step::name);
        steps << (same == earlier.end() ? Step{name} : *same);
        steps.last().argv = TRY(splitCommandLine(match.hasMatch() ? match.captured(2) : line));
    }
    return steps;
}

Result<QList<Variable>> variablesFromLines(const QStringList &lines)
{
    static const QRegularExpression assignment(R"(\A[A-Za-z_]\w*=)");
    QList<Variable> variables;
    for (const QString &line : withoutBlanks(lines)) {
        if (!assignment.match(line).hasMatch())
            return Error{ErrorCode::BadInput, tr("%1 does not set a variable.").arg(line),
                         tr("Write it as NAME=VALUE.")};
        variables << Variable{line.section('=', 0, 0), line.section('=', 1)};
    }
    return variables;
}

Result<QStringList> hostsFromLines(const QStringList &lines)
{
    static const QRegularExpression pattern(R"(\A((\*\.)?[\w.-]+|\[[\da-fA-F:.]+\])(:\d{1,5})?\z)");
    const QStringList hosts = withoutBlanks(lines);
    for (const QString &host : hosts) {
        if (!pattern.match(host).hasMatch())
            return Error{ErrorCode::BadInput, tr("%1 is not a host.").arg(host),
                         tr("Write it as HOST or HOST:PORT, with no scheme or path.")};
    }
    return hosts;
}

Result<void> editLimit(int &limit, std::optional<int> edit, int least, int most, const QString &rule)
{
    limit = edit.value_or(limit);
    if (limit != 0 && (limit < least || limit > most))
        return Error{ErrorCode::BadInput, rule.arg(least).arg(most),
                     tr("Choose a number in that range, or 0 for no limit.")};
    return {};
}

Result<void> editContainer(const ProjectEdits &edits, ProjectSettings &settings)
{
    ContainerSettings &container = settings.container;
    container.engine = edits.engine.value_or(container.engine);
    container.image = edits.image.value_or(container.image).trimmed();
    container.admittedImages = withoutBlanks(edits.admittedImages.value_or(container.admittedImages));
    container.admittedImages.removeDuplicates();
    for (const QString &image : withoutBlanks({container.image}) + container.admittedImages)
        TRY(requirePinned(image, container.engine));
    if (settings.runner == RunnerKind::Container && container.image.isEmpty())
        return Error{ErrorCode::BadInput, tr("The container runner needs an image."),
                     tr("Give one that has the project's tools: --image NAME@sha256:DIGEST")};
    TRY(editLimit(container.memory, edits.memory, 32, mostContainerMemory,
                  tr("A container has %1 to %2 MiB of memory.")));
    TRY(editLimit(container.cpus, edits.cpus, 1, mostContainerCores, tr("A container has %1 to %2 cores.")));
    return editLimit(container.processes, edits.processes, 32, mostContainerProcesses,
                     tr("A container has %1 to %2 processes."));
}

} // namespace

Result<void> applyEdits(const ProjectEdits &edits, Project &project)
{
    ProjectSettings &settings = project.settings;
    if (edits.name) {
        project.name = edits.name->simplified();
        if (project.name.isEmpty() || project.name.size() > 100)
            return Error{ErrorCode::BadInput, tr("A project's name has 1 to 100 characters."),
                         tr("Choose another name.")};
    }
    settings.runner = edits.runner.value_or(settings.runner);
    settings.setupNetwork = edits.setupNetwork.value_or(settings.setupNetwork);
    settings.repairs = TRY(checkedRepairs(edits.repairs.value_or(settings.repairs)));
    if (edits.admittedHosts)
        settings.admittedHosts = TRY(hostsFromLines(*edits.admittedHosts));
    if (edits.environment)
        settings.environment = TRY(variablesFromLines(*edits.environment));
    if (edits.setup)
        settings.setup = TRY(stepsFromLines(*edits.setup, settings.setup));
    if (edits.checks)
        settings.checks = TRY(stepsFromLines(*edits.checks, settings.checks));
    if (edits.timeout) {
        if (*edits.timeout < 1 || *edits.timeout > 86'400)
            return Error{ErrorCode::BadInput, tr("A timeout is 1 to 86,400 seconds."), tr("Choose one in that range.")};
        for (QList<Step> *steps : {&settings.setup, &settings.checks}) {
            for (Step &step : *steps)
                step.timeout = *edits.timeout;
        }
    }
    return editContainer(edits, settings);
}

Result<int> checkedRepairs(int repairs)
{
    if (repairs < 0 || repairs > ProjectSettings::maxRepairs)
        return Error{ErrorCode::BadInput, tr("A run can have 0 to %1 repairs.").arg(ProjectSettings::maxRepairs),
                     tr("Choose a number in that range.")};
    return repairs;
}

Result<QStringList> splitCommandLine(const QString &line)
{
    static const QRegularExpression piece(R"re((\s+)|'([^']*)'|"([^"\\$`]*)"|\\(.)|([^\s'"\\|&;<>()$`*?~#\[]+))re");
    static const QRegularExpression quoted(R"re('[^']*'|"(\\.|[^"\\])*"|\\.)re");
    static const QRegularExpression assignment(R"(\A\w+=)");
    if (const QString bare = QString(line).remove(quoted); bare.contains('"') || bare.contains('\''))
        return Error{ErrorCode::BadInput, tr("A quote is left open in: %1").arg(line), tr("Close it.")};

    QStringList words{QString()};
    for (qsizetype offset = 0; offset < line.size();) {
        const auto match =
            piece.match(line, offset, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch() || line.contains(assignment))
            return QStringList{"sh", "-c", line};
        if (match.lastCapturedIndex() == 1)
            words << QString();
        else
            words.last() += match.captured(match.lastCapturedIndex());
        offset = match.capturedEnd();
    }
    return words;
}

} // namespace forge
