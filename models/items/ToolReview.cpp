#include "models/items/ToolReview.h"

#include "models/Json.h"
#include "models/items/ToolText.h"

namespace forge {
namespace {

ServedTool asTool(const ServerInstructions &instructions)
{
    return {{}, instructions.digest, toJson(instructions.text)};
}

ServerInstructions asInstructions(const ServedTool &tool)
{
    return {textOfInstructions(tool), tool.digest};
}

template<class From, class To>
Ruling<To> convertedRuling(const Ruling<From> &ruling, To (*convert)(const From &))
{
    Ruling<To> converted;
    if (ruling.approved)
        converted.approved = {convert(ruling.approved->subject), ruling.approved->note};
    if (ruling.rejected)
        converted.rejected = {ruling.rejected->digest, ruling.rejected->note};
    return converted;
}

QList<ServedTool> subjectsOf(const ToolList &list)
{
    return list.instructions ? list.tools + QList{asTool(*list.instructions)} : list.tools;
}

QHash<QString, ReviewedTool> pairedByName(const ToolList &before, const ToolList &after, const SchemaDiff &diff)
{
    QHash<QString, QString> newNames;
    for (const SchemaChange &change : diff.changes) {
        if (change.kind == SchemaChangeKind::ToolRenamed && change.before)
            newNames.insert(*change.before, change.tool);
    }
    QHash<QString, ReviewedTool> tools;
    for (const ServedTool &tool : subjectsOf(before))
        tools[newNames.value(tool.name, tool.name)].before = tool;
    for (const ServedTool &tool : subjectsOf(after))
        tools[tool.name].after = tool;
    return tools;
}

void addWhatOnlyTheLockHas(QHash<QString, ReviewedTool> &tools, const ToolRulings &rulings)
{
    QSet<QString> oldNames;
    for (const ReviewedTool &tool : std::as_const(tools)) {
        if (tool.before)
            oldNames << tool.before->name;
    }
    for (const auto [name, ruling] : rulings.asKeyValueRange()) {
        if (ruling.approved && !tools.contains(name) && !oldNames.contains(name))
            tools.insert(name, {.before = ruling.approved->subject, .gist = tr("Approved, but in neither list.")});
    }
}

void summarize(ReviewedTool &tool)
{
    const Risk ofChanges = tool.changes.isEmpty() ? Risk::None : tool.changes.first().risk;
    tool.risk = ofChanges;
    if (tool.hasFinding(ofChanges)) {
        const SchemaFinding &worst = tool.findings.first();
        tool.risk = worst.risk;
        tool.gist = worst.heuristic ? tr("Heuristic: %1").arg(worst.summary) : worst.summary;
    } else if (!tool.changes.isEmpty()) {
        tool.gist = tool.changes.first().summary;
    } else if (tool.gist.isEmpty()) {
        tool.gist = shortDigest(tool.newest().digest);
    }
    const QString &name = tool.newest().name;
    tool.title =
        name.isEmpty() ? tr("Server instructions") : plainOf(styledName(name.left(200), tool.looksLikeAnother()));

    QString text = tool.title + ' ' + QString::fromUtf8(tool.newest().json);
    for (const SchemaChange &change : std::as_const(tool.changes))
        text += ' ' + change.summary;
    for (const SchemaFinding &finding : std::as_const(tool.findings))
        text += ' ' + finding.summary;
    tool.searched = std::move(text).toCaseFolded().toUtf8();
}

bool comesFirst(const ReviewedTool &one, const ReviewedTool &other)
{
    const auto rank = [](const ReviewedTool &tool) {
        return std::tuple(-static_cast<int>(tool.risk), tool.fate() == ToolFate::Unchanged, !tool.hasFinding(tool.risk),
                          QStringView(tool.newest().name));
    };
    return rank(one) < rank(other);
}

} // namespace

ToolRulings rulingsOf(const ToolLock &lock)
{
    ToolRulings rulings(lock.tools.keyValueBegin(), lock.tools.keyValueEnd());
    if (!lock.instructions.isEmpty())
        rulings.insert({}, convertedRuling(lock.instructions, asTool));
    return rulings;
}

void setRuling(ToolLock &lock, const QString &name, const ToolRuling &ruling)
{
    if (name.isEmpty())
        lock.instructions = convertedRuling(ruling, asInstructions);
    else if (ruling.isEmpty())
        lock.tools.remove(name);
    else
        lock.tools.insert(name, ruling);
}

QString textOfInstructions(const ServedTool &instructions)
{
    return *fromJson<QString>(instructions.json);
}

Status statusOf(Risk risk)
{
    return pick(risk, std::array{Status{tr("No change in meaning"), Tone::Muted}, Status{tr("Low risk"), Tone::Busy},
                                 Status{tr("Medium risk"), Tone::Warn}, Status{tr("High risk"), Tone::Danger}});
}

QString iconOf(Risk risk)
{
    return pick(risk, std::array{"circle", "info-circle", "exclamation-triangle-fill", "exclamation-octagon-fill"});
}

QString nameOf(ToolFate fate)
{
    const std::array names{tr("Unchanged"), tr("New"), tr("Changed"), tr("Renamed"), tr("Removed")};
    return names.at(static_cast<std::size_t>(fate));
}

ToolFate ReviewedTool::fate() const
{
    if (!before || !after)
        return after ? ToolFate::New : ToolFate::Removed;
    if (before->name != after->name)
        return ToolFate::Renamed;
    return before->digest == after->digest ? ToolFate::Unchanged : ToolFate::Changed;
}

bool ReviewedTool::looksLikeAnother() const
{
    return std::ranges::count(findings, LintRule::ConfusableName, &SchemaFinding::rule) > 0;
}

ToolReview ToolReview::of(const ToolList &before, const ToolList &after, const SchemaDiff &diff,
                          const SchemaFindings &findings, const ToolLock &lock)
{
    ToolReview review{.rulings = rulingsOf(lock)};
    QHash<QString, ReviewedTool> tools = pairedByName(before, after, diff);
    addWhatOnlyTheLockHas(tools, review.rulings);
    for (const SchemaChange &change : diff.changes) {
        tools[change.tool].changes << change;
        if (change.row == review.changes.size())
            review.changes << SharedChange{change};
    }
    for (const SchemaFinding &finding : findings.findings)
        tools[finding.tool].findings << finding;

    review.tools = tools.values();
    std::ranges::for_each(review.tools, summarize);
    std::ranges::sort(review.tools, comesFirst);
    for (int place = 0; place < review.tools.size(); ++place) {
        for (const SchemaChange &change : review.tools.at(place).changes) {
            if (QList<int> &sharers = review.changes[change.row].tools; !sharers.endsWith(place))
                sharers << place;
        }
    }
    return review;
}

QBitArray ToolReview::matching(const QString &query) const
{
    const QByteArrayList words = query.simplified().toCaseFolded().toUtf8().split(' ');
    QBitArray matches(tools.size());
    for (int place = 0; place < tools.size(); ++place) {
        const auto holds = [&](const QByteArray &word) { return tools[place].searched.contains(word); };
        matches.setBit(place, std::ranges::all_of(words, holds));
    }
    return matches;
}

} // namespace forge
