#pragma once

#include "models/Json.h"
#include "services/mcp/Rpc.h"

#include <stop_token>

namespace forge {

struct ToolCall {
    std::string name;
    McpJson arguments;          ///< An object.
    McpJson clientCapabilities; ///< Null in the revisions that declare them in a handshake.
    std::stop_token stop;       ///< Nobody waits for the result any more.
};

/// What an MCP server serves. Tools and results are the protocol's own JSON, so that a toolset can relay another
/// server's without loss. Any number of threads may call it.
class Toolset
{
public:
    Toolset() = default;
    virtual ~Toolset() = default;
    Q_DISABLE_COPY_MOVE(Toolset)

    /// For the model: how the tools fit together.
    virtual std::string instructions() const = 0;
    /// An array of tools, always in the same order.
    virtual McpJson tools() const = 0;
    /// Blocks. A failure that the model could mend is a result with `isError`, and not an RpcError.
    virtual RpcOutcome call(const ToolCall &call) const = 0;
};

inline McpJson textContent(const QByteArray &text)
{
    return {{"type", "text"}, {"text", text.toStdString()}};
}

/// In Base64 that is 5 MB, the most that Claude takes.
inline constexpr qsizetype maxToolImageBytes = 3'750'000;

inline McpJson imageContent(const QByteArray &image, const char *mediaType)
{
    return {{"type", "image"}, {"data", image.toBase64().toStdString()}, {"mimeType", mediaType}};
}

inline McpJson pngContent(const QByteArray &png)
{
    return imageContent(png, "image/png");
}

inline McpJson toolFailure(const Error &error)
{
    // It has no structuredContent, which some clients would hold against the schema of a success.
    return {{"content", McpJson::array({textContent(toJson(Failure{error}))})}, {"isError", true}};
}

} // namespace forge
