#pragma once

#include "models/Result.h"
#include "models/ToolList.h"

#include <memory>

namespace forge {

struct ArgumentLimits {
    static constexpr qint64 bytes = 16LL * 1024 * 1024;
    static constexpr std::size_t steps = 10'000'000; ///< About one for each keyword applied to each value.
};

/// Checks arguments against a JSON Schema of draft-07 or 2020-12, and fetches nothing. Copies are cheap, and any number
/// of threads may use one at once.
class ArgumentValidator
{
public:
    /// For the tool's inputSchema. It refuses a schema that is invalid, or that it could not apply in full.
    static Result<ArgumentValidator> forTool(const ServedTool &tool);

    /// Refused names the first argument that breaks a rule, and the rule. BadInput is for broken JSON, which includes a
    /// key given twice. TooLarge means that the limits were reached before there was an answer.
    Result<void> validate(QByteArrayView json) const;

private:
    struct Parts;
    explicit ArgumentValidator(std::shared_ptr<const Parts> parts) : m_parts(std::move(parts)) {}

    std::shared_ptr<const Parts> m_parts;
};

} // namespace forge
