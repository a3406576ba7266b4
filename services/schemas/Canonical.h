#pragma once

#include "models/Result.h"
#include "models/ToolList.h"

#include <string_view>

namespace forge {

/// A JSON text from outside, with what to call it in errors.
struct JsonSource {
    /// Bad input, at "NAME, line 3, column 14".
    Error problemAt(std::size_t offset, const QString &message, const QString &next) const;

    std::string_view text;
    QString name;
};

/// Takes the tools out of a document as it is read, so that a large one is never held as a tree. Each leaves
/// {"cut": INDEX} in its place.
struct ToolCutter {
    /// The keys that lead to an object. An element of an array has a null one.
    using Path = std::span<const std::string *const>;

    bool (*isTool)(Path) = nullptr;
    QList<ServedTool> tools; ///< They have no digests yet.
    std::vector<std::size_t> offsets;
};

/// The RFC 8785 form of the object or array that begins at `offset`, which then stands behind it and any white space.
/// It refuses what that RFC does: a key given twice, a lone surrogate, a number beyond a double.
Result<std::string> canonicalJsonAt(const JsonSource &source, std::size_t &offset, ToolCutter *cutter = nullptr);

/// The same for a text that holds one value and no more.
Result<std::string> canonicalJson(const JsonSource &source, ToolCutter *cutter = nullptr);

std::string canonicalString(std::string_view utf8);
std::string canonicalNumber(double number);

} // namespace forge
