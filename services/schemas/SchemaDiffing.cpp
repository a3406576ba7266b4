#include "services/schemas/SchemaDiffing.h"

#include "services/schemas/ToolChanges.h"
#include "services/schemas/ToolRenames.h"
#include "services/system/Parallel.h"

#include <QHash>

namespace forge {
namespace {

/// All that makes a change what it is. One sentence put into many different descriptions is one change.
QStringList rowKeyOf(const SchemaChange &change)
{
    QStringList key{QString::number(static_cast<int>(change.kind)),
                    QString::number(static_cast<int>(change.risk)),
                    change.path,
                    change.summary,
                    change.before.value_or(""),
                    change.after.value_or("")};
    for (const WordRun &run : change.words) {
        if (run.fate != WordFate::Kept)
            key << (run.fate == WordFate::Added ? '+' : '-') + run.text;
    }
    return key;
}

using ChangeRow = QList<SchemaChange>;

/// What a tool does comes before what it takes, and that before what it says.
constexpr std::array kindsInOrder{
    SchemaChangeKind::InstructionsChanged, SchemaChangeKind::AnnotationChanged, SchemaChangeKind::ToolAdded,
    SchemaChangeKind::ToolRemoved,         SchemaChangeKind::ToolRenamed,       SchemaChangeKind::ParameterRequired,
    SchemaChangeKind::ParameterRemoved,    SchemaChangeKind::DefaultChanged,    SchemaChangeKind::ConstraintLoosened,
    SchemaChangeKind::ConstraintChanged,   SchemaChangeKind::ParameterAdded,    SchemaChangeKind::ParameterOptional,
    SchemaChangeKind::ConstraintTightened, SchemaChangeKind::OutputChanged,     SchemaChangeKind::Other,
    SchemaChangeKind::DescriptionChanged};

auto rankOfRow(const ChangeRow &row)
{
    const SchemaChange &first = row.first();
    return std::tuple(-static_cast<int>(first.risk), std::ranges::find(kindsInOrder, first.kind), -row.size());
}

} // namespace

SchemaDiff diffToolLists(const ToolList &before, const ToolList &after)
{
    std::vector<ToolVersions> pairs = pairChangedTools(before, after);
    std::ranges::sort(pairs, {},
                      [](const ToolVersions &pair) { return (pair.after ? pair.after : pair.before)->name; });
    std::vector<QList<SchemaChange>> byTool(pairs.size());
    inParallel(static_cast<int>(pairs.size()),
               [&](int index) { byTool[index] = toolChanges(pairs[index].before, pairs[index].after); });
    byTool.push_back(instructionChanges(before, after));

    std::vector<ChangeRow> rows;
    QHash<QStringList, std::size_t> rowOfKey;
    for (QList<SchemaChange> &changes : byTool) {
        for (SchemaChange &change : changes) {
            std::size_t &number = rowOfKey[rowKeyOf(change)];
            if (number == 0) {
                rows.emplace_back();
                number = rows.size();
            }
            ChangeRow &row = rows[number - 1];
            // Two references can lead to one change.
            if (row.isEmpty() || row.last().tool != change.tool)
                row << std::move(change);
        }
    }
    std::vector<ChangeRow *> ordered;
    ordered.reserve(rows.size());
    for (ChangeRow &row : rows)
        ordered.push_back(&row);
    std::ranges::sort(ordered, {}, [](ChangeRow *row) { return std::pair(rankOfRow(*row), row); });

    SchemaDiff diff;
    for (int number = 0; number < std::ssize(ordered); ++number) {
        for (SchemaChange &change : *ordered[number]) {
            change.row = number;
            diff.changes << std::move(change);
        }
    }
    return diff;
}

} // namespace forge
