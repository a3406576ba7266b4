#include "services/projects/RecipeTables.h"

#include "services/projects/ViewRules.h"

#include <QRegularExpression>

namespace forge {

namespace {

constexpr qint64 mebibyte = 1024LL * 1024;
constexpr qint64 maxStepSeconds = 24LL * 60 * 60;
constexpr qint64 maxStepOutput = 64 * mebibyte;
constexpr qsizetype maxStepName = 80;

} // namespace

Result<QStringList> readArgv(const TomlTable &table, const QString &key)
{
    const QString example = key == "argv" ? R"(["make", "check"])" : R"(["node", "server.js"])";
    TRY(table.require(key, example));
    const QStringList argv = TRY(table.texts(key));
    if (argv.value(0).trimmed().isEmpty())
        return table.problem(key, tr("No program is named."), tr("Put the program first, as in %1.").arg(example));
    // A path may hold spaces, but a bare name with one is a whole command line.
    if (argv.first().section('/', 0, 0).contains(' ')) {
        return table.problem(key, tr("“%1” is not the name of one program.").arg(headline(argv.first())),
                             tr("No shell reads this, so give each word its own quotes, as in %1.").arg(example));
    }
    return argv;
}

Result<QString> readName(const TomlTable &table, const QString &key, const QString &example, const QString &fallback)
{
    const QString name = TRY(table.text(key, fallback)).trimmed();
    static const QRegularExpression oddSpace(R"([^\P{Zs} ])");
    if (const QString space = oddSpace.match(name).captured(); !space.isEmpty()) {
        const QString code = QString::number(space.front().unicode(), 16).toUpper().rightJustified(4, '0');
        return table.problem(key, tr("This name holds U+%1, a non-breaking or other special space.").arg(code),
                             tr("Type an ordinary space in its place."));
    }
    if (name.isEmpty() || name.size() > maxStepName || printable(name).simplified() != name) {
        return table.problem(key, tr("A name is one plain line of 1 to %1 characters.").arg(maxStepName),
                             tr("Choose a short one, such as \"%1\".").arg(example));
    }
    return name;
}

Result<QString> readRoute(const TomlTable &page, const QString &key)
{
    TRY(page.require(key, R"("/")"));
    const QString route = TRY(page.text(key));
    if (const Result<void> checked = checkRoute(route); !checked)
        return page.problem(key, checked.error().message, checked.error().next);
    return route;
}

Result<Step> readStep(const TomlTable &table, const QStringList &otherKeys)
{
    TRY(table.allowOnly(QStringList{"name", "argv", "timeout", "max_output_bytes"} + otherKeys));
    Step step;
    step.argv = TRY(readArgv(table, "argv"));
    step.name = TRY(readName(table, "name", "tests", headline(printable(commandLine(step.argv)))));
    step.timeout = static_cast<int>(TRY(table.count("timeout", step.timeout, maxStepSeconds)));
    step.maxOutputBytes = TRY(table.count("max_output_bytes", step.maxOutputBytes, maxStepOutput));
    return step;
}

Result<QList<Variable>> readVariables(const TomlTable &table)
{
    static const QRegularExpression variableName(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)");
    QList<Variable> variables;
    for (const QString &name : table.keys()) {
        if (!variableName.match(name).hasMatch()) {
            return table.problem(name, tr("This is not the name of a variable."),
                                 tr("Use letters, digits and underscores, and do not begin with a digit."));
        }
        const QString value = TRY(table.text(name));
        variables << Variable{name, value};
    }
    return variables;
}

} // namespace forge
