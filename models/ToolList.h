#pragma once

#include "models/Shape.h"

namespace forge {

/// One tool of an MCP server, with everything that was served for it.
struct ServedTool {
    QString name;
    QString digest;
    QByteArray json; ///< Its RFC 8785 form, which is what the digest covers.

    bool operator==(const ServedTool &) const = default;
};

/// What a server tells the model outside any tool.
struct ServerInstructions {
    QString text;
    QString digest; ///< Over the RFC 8785 form of the text as a JSON string.

    bool operator==(const ServerInstructions &) const = default;
};

struct ToolList {
    QString digest;          ///< Of the tools alone.
    QList<ServedTool> tools; ///< By name, in the order of QString, which is that of UTF-16.
    std::optional<ServerInstructions> instructions;

    bool operator==(const ToolList &) const = default;
};

} // namespace forge
