#include "services/schemas/ArgumentValidator.h"

#include "services/schemas/Canonical.h"
#include "services/schemas/ChangeWording.h"
#include "services/schemas/ToolLint.h"
#include "services/schemas/ViolationWording.h"

#include <QLocale>

namespace forge {

struct ArgumentValidator::Parts {
    Document tool;
    std::unique_ptr<const CompiledSchema> schema{};
};

Result<ArgumentValidator> ArgumentValidator::forTool(const ServedTool &tool)
{
    const auto unusable = [&](const std::string &pointer, const QString &why) {
        return Error{ErrorCode::BadInput,
                     tr("Arguments for %1 cannot be checked. At %2: %3")
                         .arg(inQuotes(tool.name), inQuotes("/inputSchema" + pointer), why),
                     tr("Report it to the server's author.")};
    };
    auto parts = std::make_shared<Parts>();
    parts->tool = documentOf(tool);
    if (const auto fault = inputSchemaFault(parts->tool))
        return unusable({}, *fault);
    parts->schema = compileSchema(parts->tool.at("inputSchema"));
    for (const SchemaFault &fault : parts->schema->faults) {
        if (fault.kind != SchemaFaultKind::Ignored)
            return unusable(fault.pointer, fault.summary);
    }
    return ArgumentValidator(std::move(parts));
}

Result<void> ArgumentValidator::validate(QByteArrayView json) const
{
    if (json.size() > ArgumentLimits::bytes) {
        return Error{ErrorCode::TooLarge,
                     tr("The arguments are larger than the limit of %1.")
                         .arg(QLocale::c().formattedDataSize(ArgumentLimits::bytes, 0)),
                     tr("Send less in one call.")};
    }
    // The canonical form would round large integers, so it serves only to refuse deep nesting and keys given twice.
    const std::string_view text(json.data(), json.size());
    if (const auto canonical = canonicalJson({text, tr("The arguments")}); !canonical)
        return Error{canonical.error().code, canonical.error().message, tr("Give the arguments as one JSON object.")};
    const Document arguments = Document::parse(text);
    // Draft-07 would ignore the schema's own "type" beside a $ref.
    if (!arguments.is_object())
        return Error{ErrorCode::BadInput, tr("The arguments are a list."),
                     tr("Give the arguments as one JSON object.")};

    StepBudget budget(ArgumentLimits::steps);
    const std::optional<Violation> violation = findViolation(*m_parts->schema, arguments, budget);
    if (budget.exhausted()) {
        return Error{ErrorCode::TooLarge, tr("Checking these arguments against the tool's schema takes too much work."),
                     tr("Send less in one call. If they are small, report the schema to the server's author.")};
    }
    if (violation)
        return Error{ErrorCode::Refused, sentenceOf(*violation), tr("Correct the arguments, and try again.")};
    return {};
}

} // namespace forge
