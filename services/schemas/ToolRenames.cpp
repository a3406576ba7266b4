#include "services/schemas/ToolRenames.h"

#include "services/schemas/Document.h"
#include "services/system/Parallel.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace forge {
namespace {

/// Signs that two tools are one, the surest first.
enum class RenameClue : std::uint8_t { AllButName, NameLetters, Description, Parameters, Title };
constexpr std::size_t renameClues = 5;

struct UnpairedTool {
    const ServedTool *tool = nullptr;
    std::array<QByteArray, renameClues> clues{}; ///< Empty where the tool has no such part.
    QString description{};
    bool paired = false;
};

void readClues(UnpairedTool &candidate)
{
    Document tool = documentOf(*candidate.tool);
    tool.erase("name");
    const auto jsonOf = [](const Document *part) {
        const QByteArray json = part ? QByteArray::fromStdString(part->dump()) : QByteArray();
        return json == "{}" || json == R"("")" ? QByteArray() : json;
    };
    const Document *input = memberOf(tool, "inputSchema");
    const Document *description = memberOf(tool, "description");
    QString letters = candidate.tool->name.toCaseFolded();
    letters.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
    candidate.clues = {jsonOf(&tool), letters.toUtf8(), jsonOf(description),
                       jsonOf(input ? memberOf(*input, "properties") : nullptr), jsonOf(memberOf(tool, "title"))};
    if (description && description->is_string())
        candidate.description = QString::fromStdString(description->get<std::string>());
}

bool areDescribedAlike(const UnpairedTool &one, const UnpairedTool &other)
{
    static const QRegularExpression gap(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    const auto vocabulary = [](const QString &text) {
        const QStringList words = text.toLower().split(gap, Qt::SkipEmptyParts);
        return QSet<QString>(words.begin(), words.end());
    };
    const QSet<QString> oneWords = vocabulary(one.description);
    const QSet<QString> otherWords = vocabulary(other.description);
    return 5 * (oneWords & otherWords).size() > oneWords.size() + otherWords.size();
}

QHash<QByteArray, QList<UnpairedTool *>> groupedBy(RenameClue clue, std::span<UnpairedTool> tools)
{
    QHash<QByteArray, QList<UnpairedTool *>> groups;
    for (UnpairedTool &tool : tools) {
        const QByteArray &key = tool.clues.at(static_cast<std::size_t>(clue));
        if (!tool.paired && !key.isEmpty())
            groups[key] << &tool;
    }
    return groups;
}

void pairByClue(RenameClue clue, std::span<UnpairedTool> removed, std::span<UnpairedTool> added,
                std::vector<ToolVersions> &pairs)
{
    const auto oldGroups = groupedBy(clue, removed);
    const auto newGroups = groupedBy(clue, added);
    for (auto group = newGroups.begin(); group != newGroups.end(); ++group) {
        const QList<UnpairedTool *> old = oldGroups.value(group.key());
        // Among tools that are the same but for their names, any pairing is as good as another.
        if (old.size() != group->size() || (old.size() > 1 && clue != RenameClue::AllButName))
            continue;
        if (clue >= RenameClue::Parameters && !areDescribedAlike(*old.first(), *group->first()))
            continue;
        for (qsizetype index = 0; index < old.size(); ++index) {
            old[index]->paired = true;
            group->at(index)->paired = true;
            pairs.push_back({old[index]->tool, group->at(index)->tool});
        }
    }
}

} // namespace

std::vector<ToolVersions> pairChangedTools(const ToolList &before, const ToolList &after)
{
    std::vector<ToolVersions> pairs;
    std::vector<UnpairedTool> removed;
    std::vector<UnpairedTool> added;
    auto old = before.tools.begin();
    for (const ServedTool &tool : after.tools) {
        for (; old != before.tools.end() && old->name < tool.name; ++old)
            removed.push_back({&*old});
        if (old == before.tools.end() || old->name != tool.name) {
            added.push_back({&tool});
            continue;
        }
        if (old->digest != tool.digest)
            pairs.push_back({&*old, &tool});
        ++old;
    }
    for (; old != before.tools.end(); ++old)
        removed.push_back({&*old});

    if (!removed.empty() && !added.empty()) {
        inParallel(static_cast<int>(removed.size()), [&](int index) { readClues(removed[index]); });
        inParallel(static_cast<int>(added.size()), [&](int index) { readClues(added[index]); });
        for (std::size_t clue = 0; clue < renameClues; ++clue)
            pairByClue(static_cast<RenameClue>(clue), removed, added, pairs);
    }
    for (const UnpairedTool &tool : removed) {
        if (!tool.paired)
            pairs.push_back({tool.tool, nullptr});
    }
    for (const UnpairedTool &tool : added) {
        if (!tool.paired)
            pairs.push_back({nullptr, tool.tool});
    }
    return pairs;
}

} // namespace forge
