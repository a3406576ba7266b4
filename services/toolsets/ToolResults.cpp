#include "services/toolsets/ToolResults.h"

#include "models/Diff.h"
#include "models/Json.h"
#include "models/JsonSchema.h"
#include "models/Run.h"
#include "services/mcp/Toolset.h"
#include "services/toolsets/ToolArguments.h"

namespace forge {
namespace {

constexpr qsizetype textPartBytes = 40'000;

bool holdsRuns(const Field &field)
{
    return field.value.shape == &shapeOf<QList<Run>>;
}

/// Takes a run, or the properties of its schema.
McpJson outlineOfRun(const McpJson &run)
{
    McpJson outline;
    for (const char *name : {"id", "state", "title", "project", "problem", "verdict", "created_at", "finished_at"})
        outline[name] = run.at(name);
    return outline;
}

/// Below `levels` records, only types are left. Spelled out to the last, runs would fill the tool list.
void pruneSchema(McpJson &schema, int levels)
{
    if (schema.contains("items"))
        pruneSchema(schema["items"], levels);
    if (schema.contains("anyOf"))
        pruneSchema(schema["anyOf"].front(), levels);
    schema.erase("required");
    if (levels == 0) {
        schema.erase("properties");
        schema.erase("enum");
    }
    if (schema.contains("properties")) {
        for (McpJson &property : schema["properties"])
            pruneSchema(property, levels - 1);
    }
}

McpJson documentOf(Value reply)
{
    McpJson document = McpJson::parse(writeJson(reply).toStdString());
    for (const Field &field : reply.fields()) {
        if (holdsRuns(field))
            std::ranges::transform(document[field.name], document[field.name].begin(), outlineOfRun);
    }
    // A patch stands in place of the files, and an empty list beside it would read as no change.
    if (reply.shape == &shapeOf<Diff> && reply.as<Diff>().patch)
        document.erase("files");
    return document;
}

/// A text keeps its start and its end, since a log's end says why it failed.
void shorten(McpJson &json, qsizetype characters, std::size_t items)
{
    if (json.is_string()) {
        const QString text = QString::fromStdString(json.get<std::string>());
        if (text.size() > characters)
            json = (text.first(characters / 4) + QString("\n[%1 characters left out]\n").arg(text.size() - characters) +
                    text.last(characters - characters / 4))
                       .toStdString();
    } else if (json.is_structured()) {
        if (json.is_array() && json.size() > items)
            json.erase(json.begin() + static_cast<std::ptrdiff_t>(items), json.end());
        for (McpJson &member : json)
            shorten(member, characters, items);
    }
}

McpJson shortenedToFit(const McpJson &whole)
{
    McpJson document = whole;
    for (qsizetype room = maxToolResultBytes; room > 0 && rpcText(document).size() > maxToolResultBytes; room /= 2) {
        const qsizetype characters = std::max<qsizetype>(room, 200);
        const qsizetype items = std::max<qsizetype>(room / 4, 1);
        document = whole;
        shorten(document, characters, items);
        document["shortened"] = QString("To fit, texts were cut to %1 characters and lists to %2 items. Ask for less, "
                                        "or read a whole log with blob.")
                                    .arg(characters)
                                    .arg(items)
                                    .toStdString();
    }
    return document;
}

/// Ends after a line, or failing that between characters.
QByteArray textPart(const QByteArray &bytes, qsizetype offset)
{
    QByteArray part = bytes.mid(offset, textPartBytes);
    if (offset + part.size() == bytes.size())
        return part;
    if (const qsizetype lastLine = part.lastIndexOf('\n'); lastLine >= 0)
        return part.first(lastLine + 1);
    for (int step = 0; step < 3 && (bytes[offset + part.size()] & 0xC0) == 0x80; ++step)
        part.chop(1);
    return part;
}

McpJson resultHolding(const McpJson &document)
{
    return {{"content", McpJson::array({textContent(rpcText(document))})}, {"structuredContent", document}};
}

/// Screenshots are PNG, and a design reference may be JPEG. Null for anything else.
const char *imageTypeOf(const QByteArray &bytes)
{
    if (bytes.startsWith("\x89PNG\r\n\x1a\n"))
        return "image/png";
    return bytes.startsWith("\xff\xd8\xff") ? "image/jpeg" : nullptr;
}

Result<McpJson> resultOfBytes(McpJson document, const char *name, const QByteArray &bytes, qint64 offset)
{
    document["size"] = bytes.size();
    document["next_offset"] = nullptr;
    if (const char *mediaType = imageTypeOf(bytes)) {
        if (bytes.size() > maxToolImageBytes)
            return Error{ErrorCode::TooLarge,
                         QString("This image has %1 bytes, and a tool gives at most %2.")
                             .arg(bytes.size())
                             .arg(maxToolImageBytes),
                         "Have the operator look at it in the studio."};
        document[name] = nullptr;
        McpJson result = resultHolding(document);
        result["content"].push_back(imageContent(bytes, mediaType));
        return result;
    }
    if (offset > bytes.size())
        return Error{ErrorCode::BadInput, QString("offset is past the end, which is at %1.").arg(bytes.size()),
                     "Give the next_offset of the last result."};
    const QByteArray part = textPart(bytes, offset);
    document[name] = QString::fromUtf8(part).toStdString();
    if (offset + part.size() < bytes.size())
        document["next_offset"] = offset + part.size();
    return resultHolding(document);
}

} // namespace

McpJson toolOutputSchema(Value reply)
{
    const auto nullable = [](const char *type, const char *description) {
        return McpJson{{"anyOf", {{{"type", type}}, {{"type", "null"}}}}, {"description", description}};
    };
    McpJson schema = McpJson::parse(SchemaWriter().ofReply(reply).toStdString());
    McpJson &properties = schema["properties"];
    for (const Field &field : reply.fields()) {
        if (holdsRuns(field)) {
            McpJson &run = properties[field.name]["items"]["properties"];
            run = outlineOfRun(run);
        }
        pruneSchema(properties[field.name], 1);
        if (holdsBytes(field)) {
            properties[field.name] = nullable("string", "Plain text; an image comes as image content");
            properties["size"] = {{"type", "integer"}, {"description", "Bytes in all"}};
            properties["next_offset"] = nullable("integer", "Where the rest begins");
        }
    }
    if (reply.shape == &shapeOf<Diff>)
        schema["required"] = McpJson::array({"patch"});
    return schema;
}

bool fitsToolResult(Value reply)
{
    return rpcText(documentOf(reply)).size() <= maxToolResultBytes;
}

Result<McpJson> toolSuccess(Value reply, qint64 offset)
{
    for (const Field &field : reply.fields()) {
        const bool given = field.value.kind() == Shape::Kind::Optional && field.value.size() == 1;
        if (const Value value = given ? field.value.at(0) : field.value; value.kind() == Shape::Kind::Bytes) {
            // They are taken out first, so that they are not encoded for nothing.
            const QByteArray bytes = std::exchange(value.as<QByteArray>(), {});
            return resultOfBytes(documentOf(reply), field.name, bytes, offset);
        }
    }
    return resultHolding(shortenedToFit(documentOf(reply)));
}

} // namespace forge
