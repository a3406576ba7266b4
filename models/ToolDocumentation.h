#pragma once

#include "models/ToolList.h"

#include <functional>

// Every text here but a `label` is as it was served, hidden characters included.

namespace forge {

/// One thing that a schema says of a value: "At most" and "100", or a keyword that Forge does not know and its JSON.
struct DocumentedFact {
    QString label;
    QString value;

    bool operator==(const DocumentedFact &) const = default;
};

/// A parameter, a member of the output, or another field. Its own members follow it, one level deeper.
struct DocumentedField {
    std::size_t place = 0; ///< The same for this field in another version of the tool.
    int depth = 0;
    QString name;
    QString label; ///< For what has no name, such as each item of an array.
    QString type;
    bool required = false;
    bool definition = false; ///< No field above has shown it. These come last.
    QString description;
    QList<DocumentedFact> facts;

    bool operator==(const DocumentedField &) const = default;
};

/// What an annotation says of a tool. Nothing has checked it.
struct ToolClaim {
    QString label;
    bool stated = false; ///< Otherwise it is the protocol's default.
    bool wary = false;   ///< It is the more dangerous of the two answers.

    bool operator==(const ToolClaim &) const = default;
};

/// All that was served for a tool, arranged to be read.
struct ToolDocumentation {
    QString title;
    QString description;
    QList<ToolClaim> claims;
    QList<DocumentedField> parameters;
    QList<DocumentedField> output;
    QList<DocumentedField> others;
};

/// May be called on any thread.
using ToolDocumenter = std::function<ToolDocumentation(const ServedTool &)>;

} // namespace forge
