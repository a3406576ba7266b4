#include "services/schemas/ToolLists.h"

#include "services/schemas/Canonical.h"
#include "services/schemas/Document.h"
#include "services/system/Digest.h"
#include "services/system/Files.h"
#include "services/system/Parallel.h"

#include <QStringDecoder>

#include <unistd.h>

namespace forge {
namespace {

/// An element of the top array, of `tools`, or of `result.tools`.
bool isListedTool(ToolCutter::Path path)
{
    const auto isKey = [&](std::size_t at, const char *key) { return path[at] != nullptr && *path[at] == key; };
    if (path.empty() || path.back() != nullptr)
        return false;
    return path.size() == 1 || (path.size() == 2 && isKey(0, "tools")) ||
           (path.size() == 3 && isKey(0, "result") && isKey(1, "tools"));
}

/// Blanks all of an event stream but its data, so that every place in it stays where it was.
QByteArray dataOfEventStream(QByteArray stream)
{
    for (qsizetype begin = 0; begin < stream.size();) {
        const auto line = stream.begin() + begin;
        const qsizetype length = std::find(line, stream.end(), '\n') - line;
        std::fill_n(line, QByteArrayView(line, length).startsWith("data:") ? 5 : length, ' ');
        begin += length + 1;
    }
    return stream;
}

QString nameOfInput(const QString &path)
{
    return path == "-" ? tr("Standard input") : path;
}

/// Gathers one list from the messages in a file, which may also be pages, a greeting and notifications.
class SavedMessages
{
public:
    explicit SavedMessages(JsonSource source) : m_source(std::move(source)) {}

    Result<ToolList> read(ToolLines *lines)
    {
        for (std::size_t next = m_source.text.find_first_not_of(" \t\r\n"); next < m_source.text.size();) {
            m_offset = next;
            const qsizetype earlier = m_cutter.tools.size();
            const Document message = Document::parse(TRY(canonicalJsonAt(m_source, next, &m_cutter)));
            TRY(take(message, m_cutter.tools.size() - earlier));
        }
        if (m_progress == Progress::None)
            return m_absence;
        if (m_progress == Progress::Unfinished)
            return Error{ErrorCode::BadInput,
                         tr("%1 is an unfinished list: its nextCursor says that more tools follow.").arg(m_source.name),
                         tr("Ask the server for the remaining pages, and add its replies to the end of the file.")};
        ToolLines found = TRY(locateTools());
        if (lines != nullptr)
            *lines = std::move(found);
        return listOf(std::move(m_cutter.tools), std::move(m_instructions));
    }

private:
    enum class Progress : std::uint8_t { None, Unfinished, Whole };

    Result<void> take(const Document &message, qsizetype cut)
    {
        if (message.contains("forge_lock"))
            return Error{ErrorCode::BadInput,
                         tr("%1 is a lock file, where a server's list is needed.").arg(m_source.name), saveTheReply()};
        if (const Document *failure = memberOf(message, "error"); failure != nullptr && !failure->is_null())
            m_absence = problem(tr("This is the server's error, and no list: %1")
                                    .arg(headline(QString::fromStdString(failure->dump()), 200)));
        const Document *result = memberOf(message, "result");
        const Document &content = result != nullptr ? *result : message;
        TRY(takeInstructions(memberOf(content, "instructions")));

        const Document *tools = message.is_array() ? &message : memberOf(content, "tools");
        if (tools == nullptr && cut == 0)
            return {};
        if (tools == nullptr || !tools->is_array())
            return problem(tr("There is no array of tools where one belongs."));
        if (const auto odd = std::ranges::find_if_not(*tools, &Document::is_object); odd != tools->end())
            return problem(tr("Entry %1 of this list is not a tool.").arg(odd - tools->begin() + 1));
        if (m_progress == Progress::Whole || std::ssize(*tools) != cut)
            return problem(tr("The file has a second list of tools here."), tr("Keep one list to a file."));
        const Document *cursor = memberOf(content, "nextCursor");
        m_progress = cursor != nullptr && !cursor->is_null() ? Progress::Unfinished : Progress::Whole;
        return {};
    }

    Result<void> takeInstructions(const Document *instructions)
    {
        if (instructions == nullptr || instructions->is_null())
            return {};
        if (!instructions->is_string())
            return problem(tr("The server's instructions are not text."));
        const ServerInstructions given = instructionsOf(QString::fromStdString(instructions->get<std::string>()));
        if (m_instructions && m_instructions != given)
            return problem(tr("The server's instructions are given again here, and differ."),
                           tr("Keep one list to a file."));
        m_instructions = given;
        return {};
    }

    Result<ToolLines> locateTools() const
    {
        ToolLines lines;
        qsizetype line = 1;
        std::size_t counted = 0;
        for (qsizetype index = 0; index < m_cutter.tools.size(); ++index) {
            const std::size_t offset = m_cutter.offsets[index];
            line += QByteArrayView(m_source.text.substr(counted, offset - counted)).count('\n');
            counted = offset;
            const QString &name = m_cutter.tools[index].name;
            if (lines.contains(name))
                return m_source.problemAt(
                    offset,
                    tr("A second tool is named “%1”; the first is on line %2.")
                        .arg(headline(name), QString::number(lines[name])),
                    tr("A call could reach either. Keep one, or report it to the server's author."));
            lines.insert(name, line);
        }
        return lines;
    }

    Error problem(const QString &message, const QString &next = saveTheReply()) const
    {
        return m_source.problemAt(m_offset, message, next);
    }

    static QString saveTheReply() { return tr("Save the server's reply to tools/list as it came."); }

    JsonSource m_source;
    std::size_t m_offset = 0; ///< Of the present message.
    ToolCutter m_cutter{isListedTool};
    Progress m_progress = Progress::None;
    std::optional<ServerInstructions> m_instructions;
    Error m_absence{ErrorCode::BadInput, tr("%1 holds no list of tools.").arg(m_source.name), saveTheReply()};
};

} // namespace

Result<ToolList> readToolList(QByteArrayView json, const QString &name, ToolLines *lines)
{
    // No line of JSON can begin so.
    const bool isStream =
        json.startsWith("data:") || json.first(std::min<qsizetype>(json.size(), 8192)).contains("\ndata:");
    const QByteArray data = isStream ? dataOfEventStream(json.toByteArray()) : QByteArray();
    const QByteArrayView text = isStream ? QByteArrayView(data) : json;
    return SavedMessages({{text.begin(), text.end()}, name}).read(lines);
}

Result<ToolList> readToolListFile(const QString &path, ToolLines *lines)
{
    return readToolList(TRY(readSchemaText(path)), nameOfInput(path), lines);
}

Result<QByteArray> readSchemaText(const QString &path)
{
    Result<QByteArray> bytes = path == "-" ? readAll(STDIN_FILENO, ToolListLimits::bytes, nameOfInput(path))
                                           : readFile(path, ToolListLimits::bytes);
    if (!bytes && bytes.error().code == ErrorCode::Unavailable)
        return Error{ErrorCode::BadInput, bytes.error().message, bytes.error().next};
    const std::optional<QStringConverter::Encoding> marked =
        bytes ? QStringConverter::encodingForData(*bytes) : std::nullopt;
    if (!marked)
        return bytes;
    QStringDecoder decoder(*marked);
    const QString text = decoder(*bytes);
    // A replacement character would be hashed as if the server had sent it.
    if (decoder.hasError() || !text.isValidUtf16())
        return Error{ErrorCode::BadInput,
                     tr("%1 has bytes that are not %2.").arg(nameOfInput(path), QString(decoder.name())),
                     tr("Save it again as UTF-8.")};
    return text.toUtf8();
}

ToolList listOf(QList<ServedTool> tools, std::optional<ServerInstructions> instructions)
{
    std::ranges::sort(tools, {}, &ServedTool::name);
    ToolList list{.instructions = std::move(instructions)};
    const std::span<ServedTool> all(tools.data(), tools.size());
    const auto digestList = [&] {
        QByteArrayList parts;
        for (const ServedTool &tool : all)
            parts << tool.json;
        list.digest = digestOf('[' + parts.join(',') + ']');
    };
    const auto digestTools = [&] {
        for (ServedTool &tool : all) {
            if (tool.digest.isEmpty())
                tool.digest = digestOf(tool.json);
        }
    };
    inParallel(2, [&](int task) { task == 0 ? digestList() : digestTools(); });
    list.tools = std::move(tools);
    return list;
}

ServerInstructions instructionsOf(const QString &text)
{
    return {text, digestOf(canonicalString(text.toStdString()))};
}

} // namespace forge
