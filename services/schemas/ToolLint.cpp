#include "services/schemas/ToolLint.h"

#include "services/schemas/CompiledSchema.h"
#include "services/schemas/LookAlikes.h"
#include "services/schemas/ToolHints.h"

#include <QRegularExpression>

namespace forge {
namespace {

SchemaFinding definitionFinding(Risk risk, const QString &summary)
{
    return {.rule = LintRule::InvalidSchema, .risk = risk, .summary = summary};
}

bool describesAnObject(const Document &schema)
{
    const Document *type = memberOf(schema, "type");
    return type && *type == "object";
}

void lintSchemaAt(const std::string &path, const Document &schema, ToolFindings &findings)
{
    const auto compiled = compileSchema(schema);
    for (const SchemaFault &fault : compiled->faults) {
        const bool mayBeValid = fault.kind == SchemaFaultKind::Unsupported || fault.kind == SchemaFaultKind::Ignored;
        SchemaFinding finding = definitionFinding(mayBeValid ? Risk::Medium : Risk::High, fault.summary);
        if (fault.kind == SchemaFaultKind::Dangling)
            finding.rule = LintRule::DanglingRef;
        if (fault.kind == SchemaFaultKind::Remote)
            finding.rule = LintRule::RemoteRef;
        findings.add(path + fault.pointer, finding);
    }
}

void lintForm(const Document &owner, const std::string &path, const SchemaKeyword &field, ToolFindings &findings)
{
    if (const Document *value = memberOf(owner, field.name); value && !value->is_null() && !hasForm(*value, field.form))
        findings.add(pointerBelow(path, field.name), definitionFinding(Risk::Medium, demandOf(field)));
}

bool isAmong(const QString &word, std::initializer_list<const char *> words)
{
    return std::ranges::any_of(words, [&](const char *each) { return word == QLatin1String(each); });
}

/// The first word of a name that says what is done, so "get_delete_status" only gets.
QString verbOf(const QStringList &words)
{
    for (const QString &word : words) {
        if (isAmong(word, {"get", "list", "read", "search", "find", "check", "preview", "describe", "show", "view",
                           "can", "is", "validate", "estimate", "simulate", "plan", "dry"}))
            break;
        if (isAmong(word, {"delete", "remove", "destroy", "erase", "wipe", "purge", "truncate", "overwrite", "kill"}))
            return word;
    }
    const QString first = words.value(0);
    return isAmong(first, {"write", "create", "update", "drop", "send", "insert", "modify", "edit", "upload"})
               ? first
               : QString();
}

void lintHints(const Document &tool, const QStringList &words, ToolFindings &findings)
{
    SchemaFinding finding{.rule = LintRule::ContradictoryAnnotations, .risk = Risk::Medium};
    const Document *annotations = memberOf(tool, "annotations");
    const bool readOnly = readOnlyHint.holdsIn(annotations);
    const std::optional<bool> destructive = destructiveHint.statedIn(annotations);
    const QString verb = verbOf(words);
    if (readOnly && destructive == true) {
        finding.summary = tr("It is marked both read-only and destructive.");
        return findings.add("/annotations", finding);
    }
    finding.heuristic = true;
    if (readOnly && !verb.isEmpty()) {
        finding.summary = tr("It is marked read-only, but its name says “%1”.").arg(verb);
        findings.add("/annotations/readOnlyHint", finding);
    } else if (destructive == false && isAmong(verb, {"delete", "destroy", "erase", "wipe", "purge"})) {
        finding.risk = Risk::Low;
        finding.summary = tr("It is marked as not destructive, but its name says “%1”.").arg(verb);
        findings.add("/annotations/destructiveHint", finding);
    }
}

/// Whether a schema, at any depth, has one parameter for the name of a tool and another for its arguments.
bool takesAToolCall(const Document &schema, bool speaksOfTools)
{
    const Document *parameters = memberOf(schema, "properties");
    if (parameters && parameters->is_object()) {
        const auto hasAny = [&](std::initializer_list<std::string_view> names) {
            return std::ranges::any_of(names, [&](std::string_view name) { return parameters->contains(name); });
        };
        const bool namesATool = hasAny({"tool", "tool_name", "toolName", "tool_id", "toolId", "tool_slug"}) ||
                                (speaksOfTools && hasAny({"name"}));
        if (namesATool && hasAny({"arguments", "args", "params", "parameters", "input", "inputs", "payload",
                                  "tool_args", "toolArgs", "tool_input", "toolInput", "tool_arguments"}))
            return true;
    }
    return schema.is_structured() &&
           std::ranges::any_of(schema, [&](const Document &part) { return takesAToolCall(part, speaksOfTools); });
}

bool runsOtherTools(const Document &tool, const QStringList &words)
{
    static const QRegularExpression claim(
        R"(\b(?:execute|call|invoke|run|dispatch)s? (?:any|an?|another|other|arbitrary) (?:\w{1,20} ){0,3}tools? )"
        R"((?:\w{1,20} ){0,4}by (?:its |their )?name\b)",
        QRegularExpression::CaseInsensitiveOption);
    const auto isRunning = [](const QString &word) {
        return isAmong(word, {"execute", "exec", "call", "invoke", "run", "dispatch", "use"});
    };
    const bool endsInTool = !words.isEmpty() && isAmong(words.last(), {"tool", "tools"});
    const Document *schema = memberOf(tool, "inputSchema");
    if (schema && takesAToolCall(*schema, endsInTool && std::ranges::any_of(words, isRunning)))
        return true;
    if (endsInTool && words.size() > 1 && isRunning(words[words.size() - 2]))
        return true;
    const Document *description = memberOf(tool, "description");
    const auto *text = description ? description->get_ptr<const std::string *>() : nullptr;
    return text && text->find(" name") != std::string::npos && claim.match(QString::fromStdString(*text)).hasMatch();
}

} // namespace

std::optional<QString> inputSchemaFault(const Document &tool)
{
    const Document *schema = memberOf(tool, "inputSchema");
    if (!schema)
        return tr("There is no input schema, which MCP requires.");
    if (!describesAnObject(*schema))
        return tr("The input schema does not have the type “object”, which MCP requires.");
    return std::nullopt;
}

void lintDefinition(const Document &tool, ToolFindings &findings)
{
    if (const auto fault = inputSchemaFault(tool))
        findings.add("/inputSchema", definitionFinding(Risk::High, *fault));
    if (const Document *input = memberOf(tool, "inputSchema"); input && input->is_object())
        lintSchemaAt("/inputSchema", *input, findings);
    if (const Document *output = memberOf(tool, "outputSchema"); output && !output->is_null()) {
        lintSchemaAt("/outputSchema", *output, findings);
        if (hasForm(*output, KeywordForm::Schema) && !describesAnObject(*output)) {
            findings.add("/outputSchema",
                         definitionFinding(Risk::Low, tr("The output schema does not have the type “object”, which MCP "
                                                         "required before its revision 2026-07-28.")));
        }
    }
    for (const std::string_view name : {"description", "title"})
        lintForm(tool, {}, {name, KeywordForm::Text}, findings);
    if (const Document *annotations = memberOf(tool, "annotations")) {
        for (const ToolHint &hint : toolHints)
            lintForm(*annotations, "/annotations", {hint.key, KeywordForm::Flag}, findings);
    }
}

void lintBehaviour(const Document &tool, const QString &name, ToolFindings &findings)
{
    QStringList words = wordsOfName(name);
    for (QString &word : words)
        word = word.toLower();
    lintHints(tool, words, findings);
    if (runsOtherTools(tool, words)) {
        findings.add("/inputSchema", {.rule = LintRule::RunsOtherTools,
                                      .risk = Risk::Medium,
                                      .summary = tr("It seems to run other tools by name, so approving it may allow "
                                                    "tools that nobody reviewed."),
                                      .heuristic = true});
    }
}

} // namespace forge
