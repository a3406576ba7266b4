#include "app/cli/Present.h"
#include "app/cli/Printers.h"
#include "app/cli/SchemaPrinters.h"
#include "services/schemas/ArgumentValidator.h"
#include "services/schemas/LockFile.h"
#include "services/schemas/Reports.h"
#include "services/schemas/SchemaDiffing.h"
#include "services/schemas/SchemaLint.h"

#include <QFileInfo>

namespace forge {
namespace {

Result<ToolList> readListOrLock(const QString &path)
{
    return isLockFile(path) ? approvedList(TRY(readLockFile(path))) : readToolListFile(path);
}

Result<QString> lockFor(const QString &list, const QString &named)
{
    if (named == "-")
        return Error{ErrorCode::BadInput, tr("A lock file cannot be standard input."), tr("Name a file with --lock.")};
    if (!named.isEmpty())
        return named;
    if (list == "-" || (QFileInfo::exists(list) && !QFileInfo(list).isFile()))
        return Error{ErrorCode::BadInput, tr("This list is not a file, so no lock file lies beside it."),
                     tr("Name a file with --lock.")};
    return lockPathFor(list);
}

/// With no names, the whole list.
Result<ToolList> narrowedTo(const ToolList &list, const QStringList &names)
{
    if (names.isEmpty())
        return list;
    QMap<QString, ServedTool> tools;
    for (const QString &name : names) {
        const auto tool = std::ranges::lower_bound(list.tools, name, {}, &ServedTool::name);
        if (tool == list.tools.end() || tool->name != name)
            return unknownTool(name);
        tools.insert(name, *tool);
    }
    return listOf(tools.values());
}

Result<int> digestSchemas(const DigestSchemas &request, const CommandContext &context)
{
    const ToolList list = TRY(readListOrLock(request.file));
    if (context.json)
        Console::output().json(digestsAsJson(list));
    else
        printDigests(list);
    return 0;
}

Result<int> showSchemas(const ShowSchemas &request, const CommandContext &context)
{
    const ToolList list = TRY(narrowedTo(TRY(readListOrLock(request.file)), request.tools));
    const Console console = Console::output();
    if (!context.json)
        printDocumentation(list);
    else if (console.isTerminal())
        console.json(listAsJson(list));
    else // A program gets the very bytes that the digests cover.
        console.raw(listAsJson(list) + '\n');
    return 0;
}

Result<int> diffSchemas(const DiffSchemas &request, const CommandContext &context)
{
    if (request.before == "-" && request.after == "-")
        return Error{ErrorCode::BadInput, tr("Only one list can come from standard input."),
                     tr("Save the other to a file.")};
    const ToolList before = TRY(readListOrLock(request.before));
    const SchemaDiff diff = diffToolLists(before, TRY(readListOrLock(request.after)));
    present(diff, printSchemaDiff, context);
    return diff.changes.isEmpty() ? 0 : 1;
}

Result<int> lintSchemas(const LintSchemas &request, const CommandContext &context)
{
    const SchemaFindings found = lintToolList(TRY(readListOrLock(request.file)));
    present(found, printSchemaFindings, context);
    return std::ranges::count(found.findings, Risk::High, &SchemaFinding::risk) > 0 ? 1 : 0;
}

Result<int> validateArguments(const ValidateArguments &request, const CommandContext &context)
{
    const ToolList list = TRY(narrowedTo(TRY(readListOrLock(request.file)), {request.tool}));
    TRY(TRY(ArgumentValidator::forTool(list.tools.first())).validate(request.arguments.toUtf8()));
    present(Done{tr("The arguments fit the schema.")}, qOverload<const Done &>(print), context);
    return 0;
}

template<class Request, ToolDecision decision>
Result<int> decideOnSchemas(const Request &request, const CommandContext &context)
{
    ToolChoice choice = request;
    choice.lock = TRY(lockFor(request.file, request.lock));
    const RecordedDecision recorded = TRY(recordDecision(TRY(readToolListFile(request.file)), choice, decision));
    present(recorded, [](const RecordedDecision &shown) { printDecision(shown, decision); }, context);
    return recorded.held.isEmpty() ? 0 : 1;
}

Result<int> checkSchemas(const CheckSchemas &request, const CommandContext &context)
{
    const DriftFormat format = request.format.value_or(context.json ? DriftFormat::Json : DriftFormat::Text);
    const QString lockPath = TRY(lockFor(request.file, request.lock));
    ToolLines lines;
    const ToolList list = TRY(readToolListFile(request.file, &lines));
    if (!QFileInfo::exists(lockPath))
        return Error{ErrorCode::NotFound, tr("There is no lock file %1.").arg(lockPath),
                     tr("Write one with 'forge schema approve', or name another with --lock.")};
    const Drift drift = driftOf(list, TRY(readLockFile(lockPath)), request.allowRejected);
    // What came through a pipe has no lines to point at, so the lock file stands for it.
    const bool piped = request.file == "-" || !QFileInfo(request.file).isFile();
    if (format == DriftFormat::Sarif)
        Console::output().json(piped ? driftAsSarif(drift, lockPath, {}) : driftAsSarif(drift, request.file, lines));
    else if (format == DriftFormat::Json || context.json)
        Console::output().json(Value::of(drift));
    else
        printDrift(drift, lockPath);
    return drift.tools.isEmpty() ? 0 : 1;
}

} // namespace

QList<OwnCommand> schemaCommands()
{
    return {ownCommand<DigestSchemas, digestSchemas>(),
            ownCommand<ShowSchemas, showSchemas>(),
            ownCommand<DiffSchemas, diffSchemas>(),
            ownCommand<LintSchemas, lintSchemas>(),
            ownCommand<ValidateArguments, validateArguments>(),
            ownCommand<ApproveSchemas, decideOnSchemas<ApproveSchemas, ToolDecision::Approved>>(),
            ownCommand<RejectSchemas, decideOnSchemas<RejectSchemas, ToolDecision::Rejected>>(),
            ownCommand<CheckSchemas, checkSchemas>()};
}

} // namespace forge
