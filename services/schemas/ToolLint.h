#pragma once

#include "services/schemas/Document.h"
#include "services/schemas/ToolFindings.h"

namespace forge {

/// Whether the tool is what MCP says a tool is, and its schemas are valid.
void lintDefinition(const Document &tool, ToolFindings &findings);

/// Whether the tool's hints agree with each other and with its name, and whether it runs other tools.
void lintBehaviour(const Document &tool, const QString &name, ToolFindings &findings);

/// A sentence, if the tool's inputSchema is missing or does not describe an object, as MCP demands.
std::optional<QString> inputSchemaFault(const Document &tool);

} // namespace forge
