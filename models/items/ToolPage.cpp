#include "models/items/ToolPage.h"

#include "models/Text.h"
#include "models/items/ToolComparison.h"
#include "models/items/ToolJson.h"
#include "models/items/ToolRows.h"

namespace forge {
namespace {

using PageKind = ToolPageRow::Kind;

/// The changed words among a few of those that stay.
StyledText excerptOf(const QList<WordRun> &words)
{
    constexpr qsizetype context = 60;
    StyledText excerpt;
    for (qsizetype at = 0; at < words.size(); ++at) {
        QString text = words[at].text;
        if (words[at].fate != WordFate::Kept) {
            const RunMark mark = words[at].fate == WordFate::Added ? RunMark::Added : RunMark::Struck;
            if (at > 0 && words[at - 1].fate != WordFate::Kept)
                excerpt << StyledRun{" "};
            excerpt << styled(text, RunFace::Plain, {{0, static_cast<int>(text.size())}}, mark);
            continue;
        }
        const qsizetype from = at == 0 ? 0 : text.indexOf(' ', context);
        const qsizetype to = at == words.size() - 1 ? text.size() : text.lastIndexOf(' ', -context);
        if (from >= 0 && to - from > context)
            text.replace(from, to - from, at == 0 ? "…" : " …");
        excerpt << styled(text, RunFace::Quiet);
    }
    return excerpt;
}

/// The sentence about a hint has said all that its true or false would.
bool onlyFlipsAHint(const SchemaChange &change)
{
    const auto isFlag = [](const std::optional<QString> &json) { return !json || json == "true" || json == "false"; };
    return change.kind != SchemaChangeKind::Other && change.path.startsWith("/annotations/") && isFlag(change.before) &&
           isFlag(change.after);
}

StyledText valuesOf(const SchemaChange &change, bool inFull)
{
    constexpr qsizetype oneLine = 60;
    constexpr qsizetype excerpt = 300;
    const bool indented = inFull && change.kind != SchemaChangeKind::ToolRenamed &&
                          std::max(change.before.value_or("").size(), change.after.value_or("").size()) > oneLine;
    StyledText values;
    const auto add = [&](const std::optional<QString> &json, RunMark mark) {
        if (!json)
            return;
        QString text = indented ? withIndentation(*json) : *json;
        if (!inFull && text.size() > excerpt)
            text = text.left(excerpt) + u'…';
        if (!values.isEmpty())
            values << StyledRun{indented ? "\n↓\n" : "  →  ", RunFace::Quiet};
        // With nothing to tell it from, a block of colour would only be harder to read.
        const bool alone = indented && !change.before;
        values << styled(text, RunFace::Code, {{0, static_cast<int>(text.size())}}, alone ? RunMark::None : mark);
    };
    add(change.before, RunMark::Removed);
    add(change.after, RunMark::Added);
    return values;
}

ToolPageRow noticeOf(Risk risk, const QString &summary, const QString &path)
{
    const StyledText place = styled(path.size() > 80 ? u'…' + path.right(80) : path, RunFace::QuietCode);
    return {.kind = PageKind::Notice,
            .after = {.type = place, .body = styled(summary, RunFace::Plain), .present = true},
            .icon = iconOf(risk),
            .tone = statusOf(risk).tone};
}

/// Where the tool's documentation follows, a sentence is enough for most changes.
ToolPageRow noticeOf(const SchemaChange &change, bool inFull)
{
    ToolPageRow row = noticeOf(change.risk, change.summary, change.path);
    StyledText evidence = excerptOf(change.words);
    if (evidence.isEmpty() && (inFull || change.kind == SchemaChangeKind::Other) && !onlyFlipsAHint(change))
        evidence = valuesOf(change, inFull);
    if (!evidence.isEmpty())
        row.after.body << StyledRun{"\n"} << evidence;
    return row;
}

void addFindings(ToolPage &page, const QList<SchemaFinding> &findings)
{
    const bool guesses = std::ranges::any_of(findings, &SchemaFinding::heuristic);
    if (!findings.isEmpty())
        page.addHeading(tr("Findings"), guesses ? tr("A heuristic is a guess from wording, and can be wrong.") : "");
    for (const SchemaFinding &finding : findings) {
        ToolPageRow row = noticeOf(finding.risk, finding.summary, finding.path);
        if (finding.heuristic)
            row.after.body << StyledRun{" "} << StyledRun{tr("Heuristic"), RunFace::Pill};
        page.add(row);
    }
}

QString reasonFor(const ToolDecisions &decisions, int place, ToolHold hold)
{
    const ReviewedTool &tool = decisions.tool(place);
    switch (hold) {
    case ToolHold::None:
        return tr("Nothing else to review");
    case ToolHold::Unread:
        if (tool.hasFinding(Risk::Medium))
            return tr("Has a finding");
        return tool.before ? tr("Its old version is not approved either") : tr("New, and not shown here");
    case ToolHold::OtherChanges:
        return tr("Has other changes");
    case ToolHold::HighRisk:
        return tr("Has a high-risk finding");
    case ToolHold::Decided:
        break;
    }
    return statusOf(decisions, {place}).word;
}

ToolPageRow linkTo(const ToolDecisions &decisions, int place, int change, ToolHold hold)
{
    const ReviewedTool &tool = decisions.tool(place);
    ToolPageRow row{.kind = PageKind::Notice,
                    .after = {.type = {{reasonFor(decisions, place, hold), RunFace::Quiet}},
                              .body = {{tool.title, RunFace::Code}},
                              .present = true},
                    .icon = iconOf(tool.risk),
                    .tone = statusOf(tool.risk).tone,
                    .tool = place};
    if (const ToolStanding standing = decisions.standingOf(place); standing == ToolStanding::Saving) {
        row.icon = "hourglass-split";
        row.tone = Tone::Muted;
    } else if (standing != ToolStanding::Open) {
        row.icon.clear();
        row.tone = statusOf(decisions, {place}).tone;
    }
    // The same words have changed in each tool, but those around them may differ.
    for (const SchemaChange &own : tool.changes) {
        if (own.row == change && !own.words.isEmpty())
            row.after.body << StyledRun{"\n"} << excerptOf(own.words);
    }
    return row;
}

QString lineOf(const ToolCell &cell, int depth)
{
    QStringList parts{plainOf(cell.name), plainOf(cell.body), plainOf(cell.type)};
    if (!cell.name.isEmpty())
        parts.swapItemsAt(1, 2);
    parts.removeAll(QString());
    const std::array signs{"", "− ", "+ "};
    return signs.at(static_cast<std::size_t>(cell.mark)) + QString(qsizetype{depth} * 2, ' ') + parts.join("  ") + '\n';
}

} // namespace

ToolPage ToolPage::ofTool(const ReviewedTool &tool, const ToolDocumenter &documenter, Form form, int chosenChange)
{
    ToolPage page;
    addFindings(page, tool.findings);
    // That a tool is new is said by its badge.
    if (!tool.changes.isEmpty() && tool.before && form == Form::Compared) {
        page.addHeading(tr("Changes"));
        for (const SchemaChange &change : tool.changes) {
            ToolPageRow row = noticeOf(change, false);
            row.chosen = change.row == chosenChange && tool.changes.size() > 1;
            page.add(row);
        }
    }
    page.twoSided = form == Form::Compared && tool.hasTwoVersions();
    addDocumentation(page, tool, documenter);
    return page;
}

ToolPage ToolPage::ofChange(const ToolDecisions &decisions, int change)
{
    const SharedChange &shared = decisions.review().changes.at(change);
    ToolPage page;
    page.addHeading(tr("The change"));
    page.add(noticeOf(shared.change, !shared.change.path.isEmpty()));

    QMap<ToolHold, QList<int>> tools;
    for (const int place : shared.tools)
        tools[decisions.holdOn(place, change)] << place;
    const auto list = [&](ToolHold hold, const QString &title, const QString &remark) {
        if (tools.contains(hold))
            page.addHeading(title.arg(tools[hold].size()), remark);
        for (const int place : tools.value(hold))
            page.add(linkTo(decisions, place, change, hold));
    };
    list(ToolHold::HighRisk, tr("With a high-risk finding: %1"), tr("Each is approved only on its own page."));
    list(ToolHold::None, tr("Approved with this change: %1"), tr("You will have seen all that changed in these."));
    list(ToolHold::Unread, tr("Approved only if you say so: %1"), tr("There is more to these than this page shows."));
    list(ToolHold::OtherChanges, tr("Waiting for other changes: %1"), tr("Each is approved with the last of them."));
    list(ToolHold::Decided, tr("Decided: %1"), {});
    return page;
}

void ToolPage::add(const ToolPageRow &row)
{
    constexpr std::array parts{&ToolCell::name, &ToolCell::type, &ToolCell::body};
    const qsizetype first = rows.size();
    for (const auto side : {&ToolPageRow::before, &ToolPageRow::after}) {
        for (const auto part : parts) {
            const QList<StyledText> pieces = piecesOf(row.*side.*part);
            while (rows.size() < first + pieces.size()) {
                rows << row;
                rows.last().continues = rows.size() > first + 1;
                rows.last().before = {.mark = row.before.mark, .present = row.before.present};
                rows.last().after = {.mark = row.after.mark, .present = row.after.present};
            }
            for (qsizetype piece = 0; piece < pieces.size(); ++piece)
                rows[first + piece].*side.*part = pieces[piece];
        }
    }
}

void ToolPage::addHeading(const QString &title, const QString &remark)
{
    rows << ToolPageRow{.kind = PageKind::Heading, .after = {.name = {{title}}, .body = {{remark}}, .present = true}};
}

QString ToolPage::text() const
{
    QString all;
    for (const ToolPageRow &row : rows) {
        if (row.before.mark == RunMark::Removed)
            all += lineOf(row.before, row.depth);
        if (row.after.present)
            all += lineOf(row.after, row.depth);
    }
    return all;
}

} // namespace forge
