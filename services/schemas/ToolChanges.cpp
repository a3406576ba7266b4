#include "services/schemas/ToolChanges.h"

#include "models/Text.h"
#include "services/schemas/ChangeWording.h"
#include "services/schemas/HintChanges.h"
#include "services/schemas/SchemaComparison.h"

namespace forge {
namespace {

void compareSchemas(const Versions &schemas, bool output, ChangeLog &log)
{
    const ChangeSubject whole{output};
    const qsizetype earlier = log.changes().size();
    if (schemas.both()) {
        SchemaComparison(schemas, log).run(whole);
    } else {
        const SchemaChangeKind kind = output ? SchemaChangeKind::OutputChanged : SchemaChangeKind::Other;
        log.add(kind, Risk::Medium, schemas,
                schemas.after.value ? tr("%1 now has a schema.").arg(whole.label())
                                    : tr("%1 no longer has a schema.").arg(whole.label()));
    }
    if (!output)
        return;
    // The shape of a result lets the model do nothing new. Prose in it, which is any string with a space, is still
    // read.
    for (qsizetype index = earlier; index < log.changes().size(); ++index) {
        SchemaChange &change = log.changes()[index];
        if (change.risk == Risk::None)
            continue;
        const bool prose = !change.words.isEmpty() || change.after.value_or("").contains(' ');
        if (change.risk == Risk::Medium && change.kind != SchemaChangeKind::Other && !prose)
            change.risk = Risk::Low;
        else if (prose && !schemas.both())
            change.summary = tr("The output now has a schema, with text that the model may read.");
        change.kind = SchemaChangeKind::OutputChanged;
    }
}

void compareIcons(const Versions &icons, ChangeLog &log)
{
    if (!icons.after.value) {
        log.add(SchemaChangeKind::Other, Risk::Low, icons, tr("The icons were removed."));
        return;
    }
    const auto embedded = [](const Document &icon) {
        const Document *source = memberOf(icon, "src");
        const auto known = [&](const char *key) { return icon.contains(key); };
        return source && source->is_string() && source->get_ref<const std::string &>().starts_with("data:image/") &&
               std::ranges::count_if(std::array{"src", "mimeType", "sizes", "theme"}, known) == std::ssize(icon);
    };
    if (!icons.after.value->is_array() || !std::ranges::all_of(*icons.after.value, embedded))
        return log.addUnclassified(tr("the tool"), "icons", icons);
    log.add(SchemaChangeKind::Other, Risk::Low, icons,
            icons.before.value ? tr("The icons changed.") : tr("The tool now has icons."));
}

void compareToolMember(const std::string &key, const Versions &member, ChangeLog &log)
{
    if (key == "description")
        log.addProse(SchemaChangeKind::DescriptionChanged, tr("The description"), member);
    else if (key == "title")
        log.addProse(SchemaChangeKind::TitleChanged, tr("The title"), member, Risk::Low);
    else if (key == "inputSchema" || key == "outputSchema")
        compareSchemas(member, key == "outputSchema", log);
    else if (key == "annotations" && member.are(Document::value_t::object))
        compareAnnotations(member, log);
    else if (key == "execution" && member.are(Document::value_t::object))
        compareExecution(member, log);
    else if (key == "icons")
        compareIcons(member, log);
    else
        log.addUnclassified(tr("the tool"), QString::fromStdString(key), member);
}

QString renameSummary(const Versions &tool)
{
    const auto sameOrName = [&](const std::string &key) { return key == "name" || !tool.member(key).differ(); };
    return std::ranges::all_of(tool.keys(), sameOrName) ? tr("Renamed from %1, and otherwise the same.")
                                                        : tr("Seems to be %1 renamed.");
}

void compareTools(const Versions &tool, ChangeLog &log)
{
    for (const std::string &key : tool.keys()) {
        const Versions member = tool.member(key);
        if (!member.differ())
            continue;
        if (key == "name") {
            SchemaChange &rename = log.add(SchemaChangeKind::ToolRenamed, Risk::Medium, member,
                                           renameSummary(tool).arg(shownValue(*member.before.value)));
            rename.before = QString::fromStdString(member.before.value->get<std::string>());
            rename.after = rename.tool;
            continue;
        }
        const qsizetype earlier = log.changes().size();
        log.attempt(inQuotes(key), member, [&] {
            compareToolMember(key, member, log);
            if (log.changes().size() == earlier)
                log.addUnclassified(tr("the tool"), QString::fromStdString(key), member);
        });
    }
}

QString newToolSummary(const Document &tool)
{
    const QString news = newToolWords(memberOf(tool, "annotations"));
    const Document *description = memberOf(tool, "description");
    return description ? tr("%1: %2.").arg(news, shownValue(*description)) : tr("%1.").arg(news);
}

} // namespace

QList<SchemaChange> toolChanges(const ServedTool *before, const ServedTool *after)
{
    const Document oldTool = before ? documentOf(*before) : Document();
    const Document newTool = after ? documentOf(*after) : Document();
    const Versions tool{{before ? &oldTool : nullptr, ""}, {after ? &newTool : nullptr, ""}};
    ChangeLog log((after ? after : before)->name);
    if (!before)
        log.add(SchemaChangeKind::ToolAdded, Risk::Medium, tool, newToolSummary(newTool));
    else if (!after)
        log.add(SchemaChangeKind::ToolRemoved, Risk::Medium, tool, tr("The tool was removed."));
    else
        compareTools(tool, log);
    // The JSON library takes a few different numbers for equal, where the digest does not.
    if (log.changes().isEmpty())
        log.add(SchemaChangeKind::Other, Risk::Medium, tool, tr("The tool changed. Read both versions."));
    return std::move(log.changes());
}

QList<SchemaChange> instructionChanges(const ToolList &before, const ToolList &after)
{
    const auto textOf = [](const ToolList &list) {
        return list.instructions ? Document(list.instructions->text.toStdString()) : Document();
    };
    const auto placeOf = [](const Document &text) {
        return Located{text.is_null() ? nullptr : &text, "/instructions"};
    };
    const Document oldText = textOf(before);
    const Document newText = textOf(after);
    ChangeLog log{QString()};
    log.addProse(SchemaChangeKind::InstructionsChanged, tr("The text of the server's instructions"),
                 {placeOf(oldText), placeOf(newText)});
    return std::move(log.changes());
}

} // namespace forge
