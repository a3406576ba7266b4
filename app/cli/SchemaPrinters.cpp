#include "app/cli/SchemaPrinters.h"

#include "app/cli/Console.h"
#include "models/HiddenText.h"
#include "models/ShortList.h"
#include "models/items/ToolReview.h"
#include "models/items/ToolText.h"
#include "services/schemas/Documentation.h"

#include <QDir>

namespace forge {
namespace {

constexpr qsizetype mostToolsNamed = 7;
constexpr qsizetype keptContext = 48;

QString shownName(const QString &tool)
{
    return tool.isEmpty() ? tr("Server instructions") : plainOf(styledName(tool, false));
}

/// Outside text whose further lines stay behind a rule, so that none can pass for one of Forge's.
QString quotedAt(int indent, const QString &text)
{
    return plainOf(styled(text, RunFace::Plain)).remove('\r').replace('\n', '\n' + QString(indent, ' ') + "│ ");
}

void printQuote(int indent, const QString &text)
{
    if (!text.isEmpty())
        Console::output().line({QString(indent, ' '), muted("│ "), quotedAt(indent, text)});
}

QString toolCount(qsizetype count)
{
    return counted(count, tr("1 tool"), tr("%1 tools"));
}

QString someNames(const QStringList &tools, qsizetype most = mostToolsNamed)
{
    return shortList(tools.size(), [&](qsizetype at) { return shownName(tools[at]); }, most);
}

/// All that was removed or added, with a little of what stayed around it.
void printWords(const QList<WordRun> &words)
{
    constexpr int indent = 6;
    Spans spans{QString(indent, ' '), muted("│ ")};
    for (const WordRun &run : words) {
        if (run.text.isEmpty())
            continue;
        if (run.fate != WordFate::Kept) {
            const bool added = run.fate == WordFate::Added;
            spans << Span(QString(added ? "{+%1+}" : "[-%1-]").arg(quotedAt(indent, run.text)),
                          added ? Tone::Ok : Tone::Danger);
            continue;
        }
        const QString head = &run == &words.first() ? QString() : run.text.left(keptContext).section(' ', 0, -2);
        const QString tail = &run == &words.last() ? QString() : run.text.right(keptContext).section(' ', 1);
        const bool cut = run.text.size() > head.size() + tail.size() + keptContext / 2;
        spans << muted(quotedAt(
            indent, cut ? head + (head.isEmpty() ? "" : " ") + "…" + (tail.isEmpty() ? "" : " ") + tail : run.text));
    }
    Console::output().line(spans);
}

/// Sentences under their tools, under their risks. A heading is printed only when it changes.
class RiskOutline
{
public:
    void add(Risk risk, const QStringList &tools, const QString &summary, const QString &path)
    {
        const Console console = Console::output();
        const bool newRisk = m_risk != risk;
        if (newRisk) {
            end();
            console.line({statusOf(risk)});
        }
        m_risk = risk;
        if (std::exchange(m_tools, tools) != tools || newRisk) {
            Spans heading{"  ", strong(tools.size() == 1 ? shownName(tools.first()) : toolCount(tools.size()))};
            if (tools.size() > 1)
                heading << "  " << muted(someNames(tools));
            else if (path.isEmpty())
                return console.line(heading << "  " << summary);
            console.line(heading);
        }
        console.line({"    ", summary, muted(path.isEmpty() ? path : "  " + shownName(path))});
    }

    void end() const
    {
        if (m_risk)
            Console::output().line();
    }

private:
    std::optional<Risk> m_risk;
    QStringList m_tools;
};

/// Whether no sentence could say what the change is, or its sentence had no room for all of a value.
bool needsItsValues(const SchemaChange &change)
{
    using enum SchemaChangeKind;
    const bool ofAValue =
        std::ranges::count(std::array{DefaultChanged, ConstraintLoosened, ConstraintTightened, ConstraintChanged},
                           change.kind) > 0;
    return change.kind == Other || (ofAValue && change.summary.contains(u'…'));
}

void printChanges(const QList<SchemaChange> &changes)
{
    RiskOutline outline;
    for (auto next = changes.begin(); next != changes.end();) {
        const SchemaChange &change = *next;
        QStringList tools;
        for (; next != changes.end() && next->row == change.row; ++next)
            tools << next->tool;
        outline.add(change.risk, tools, change.summary, change.path);
        if (!change.words.isEmpty())
            printWords(change.words);
        else if (needsItsValues(change))
            printWords({{WordFate::Removed, change.before.value_or("")}, {WordFate::Added, change.after.value_or("")}});
    }
    outline.end();
}

void printFindings(const QList<SchemaFinding> &findings)
{
    using Row = std::tuple<LintRule, QString, QString>;
    const auto rowOf = [](const SchemaFinding &finding) { return Row(finding.rule, finding.path, finding.summary); };
    QMap<Row, QStringList> sharers;
    for (const SchemaFinding &finding : findings)
        sharers[rowOf(finding)] << finding.tool;
    RiskOutline outline;
    for (const SchemaFinding &finding : findings) {
        if (const QStringList tools = sharers.take(rowOf(finding)); !tools.isEmpty()) {
            outline.add(finding.risk, tools,
                        finding.heuristic ? tr("%1 (heuristic)").arg(finding.summary) : finding.summary, finding.path);
        }
    }
    outline.end();
}

void printFields(const QString &heading, const QList<DocumentedField> &fields)
{
    const Console console = Console::output();
    if (!fields.isEmpty())
        console.line({"  ", muted(heading)});
    for (const DocumentedField &field : fields) {
        const int indent = 4 + 2 * field.depth;
        Spans spans{QString(indent, ' '), field.name.isEmpty() ? muted(field.label) : strong(shownName(field.name))};
        if (!field.type.isEmpty())
            spans << "  " << muted(quotedAt(indent, field.type));
        if (field.required)
            spans << "  " << Span(tr("required"), Tone::Warn);
        for (const DocumentedFact &fact : field.facts)
            spans << "  " << muted(quotedAt(indent, fact.label) + (fact.value.isEmpty() ? "" : " "))
                  << quotedAt(indent, fact.value);
        console.line(spans);
        printQuote(indent + 2, field.description);
    }
}

QString pathFromHere(const QString &path)
{
    const QString relative = QDir::current().relativeFilePath(path);
    return relative.startsWith("../") ? path : relative;
}

} // namespace

void printDigests(const ToolList &list)
{
    // One write, where a line each would take longer than the digests did.
    QString rows;
    for (const ServedTool &tool : list.tools)
        rows += tool.digest + "  " + shownName(tool.name) + '\n';
    const Console console = Console::output();
    console.line({strong(list.digest), "  ", muted(toolCount(list.tools.size()))});
    if (list.instructions)
        console.line({list.instructions->digest, "  ", muted(shownName({}))});
    console.raw(rows.toUtf8());
}

void printDocumentation(const ToolList &list)
{
    const Console console = Console::output();
    if (list.instructions) {
        console.line({strong(shownName({})), "  ", muted(list.instructions->digest)});
        printQuote(2, list.instructions->text);
        console.line();
    }
    for (const ServedTool &tool : list.tools) {
        const ToolDocumentation page = documentationOf(tool);
        console.line({strong(shownName(tool.name)), "  ", muted(tool.digest)});
        Spans claims{"  "};
        for (const ToolClaim &claim : page.claims)
            claims << muted(claims.size() == 1 ? "" : " · ")
                   << Span(claim.stated ? claim.label : tr("%1 (by default)").arg(claim.label),
                           claim.wary ? Tone::Warn : Tone::Muted);
        console.line(claims);
        printQuote(2, page.title);
        printQuote(2, page.description);
        printFields(tr("Parameters"), page.parameters);
        printFields(tr("Output"), page.output);
        printFields(tr("Other fields"), page.others);
        console.line();
    }
    console.line({strong(toolCount(list.tools.size()))});
}

void printSchemaDiff(const SchemaDiff &diff)
{
    if (diff.changes.isEmpty())
        return Console::output().line({Status{tr("The lists are the same."), Tone::Ok}});
    printChanges(diff.changes);
    QSet<QString> tools;
    for (const SchemaChange &change : diff.changes)
        tools << change.tool;
    tools.remove({});
    Console::output().line(
        {strong(counted(diff.changes.size(), tr("1 change"), tr("%1 changes"))), "  ", muted(toolCount(tools.size()))});
}

void printSchemaFindings(const SchemaFindings &found)
{
    if (found.findings.isEmpty())
        return Console::output().line({Status{tr("No findings."), Tone::Ok}});
    printFindings(found.findings);
    Console::output().line({strong(counted(found.findings.size(), tr("1 finding"), tr("%1 findings")))});
}

void printDrift(const Drift &drift, const QString &lock)
{
    const Console console = Console::output();
    if (drift.tools.isEmpty())
        return console.line({Status{tr("No drift"), Tone::Ok}, "  ",
                             muted(tr("%1 approves %2.").arg(pathFromHere(lock), toolCount(drift.approved)))});
    QMap<DriftState, QStringList> byState;
    QSet<QString> rejected;
    QList<Spans> rejections;
    for (const DriftedTool &tool : drift.tools) {
        if (tool.state == DriftState::Rejected) {
            rejected << tool.name;
            rejections << Spans{tr("Rejected"), (shownName(tool.name) + "  " + tool.note).trimmed()};
        } else {
            byState[tool.state] << tool.name;
        }
    }
    // What has been rejected has been read already.
    Drift unread = drift;
    const auto isRejected = [&](const auto &entry) { return rejected.contains(entry.tool); };
    unread.changes.removeIf(isRejected);
    unread.findings.removeIf(isRejected);
    printChanges(unread.changes);
    if (!unread.findings.isEmpty())
        console.line({strong(tr("Findings"))});
    printFindings(unread.findings);
    QList<Spans> rows;
    for (const auto &[state, tools] : byState.asKeyValueRange())
        rows << Spans{pick(state, std::array{tr("New"), tr("Changed"), tr("Renamed"), tr("Removed"), tr("Rejected")}),
                      someNames(tools)};
    console.line({Status{tr("The list has drifted from %1.").arg(pathFromHere(lock)), Tone::Danger}});
    console.table(rows + rejections, 2);
    if (!rows.isEmpty())
        console.line({muted(tr("Review it in forge-studio, or with 'forge schema show' and 'forge schema approve'."))});
    if (!rejections.isEmpty())
        console.line(
            {muted(tr("The server still offers what was rejected. If your client blocks it, give --allow-rejected."))});
}

void printDecision(const RecordedDecision &recorded, ToolDecision decision)
{
    const Console console = Console::output();
    printChanges(recorded.changes);
    printFindings(recorded.findings);
    const QString lock = pathFromHere(recorded.lock);
    if (!recorded.decided.isEmpty())
        console.line(
            {Status{(decision == ToolDecision::Approved ? tr("Approved in %1") : tr("Rejected in %1")).arg(lock),
                    Tone::Ok},
             "  ", someNames(recorded.decided)});
    if (!recorded.removed.isEmpty())
        console.line({Status{tr("No longer served, and taken out of %1").arg(lock), Tone::Ok}, "  ",
                      someNames(recorded.removed)});
    if (recorded.decided.isEmpty() && recorded.removed.isEmpty() && recorded.held.isEmpty())
        console.line({tr("Nothing is undecided in %1.").arg(lock)});
    if (!recorded.held.isEmpty()) {
        console.line({Status{tr("Not approved"), Tone::Danger}, "  ", someNames(recorded.held, recorded.held.size())});
        console.line({muted(tr("What is risky, was rejected before, or lies outside the digest must be named with "
                               "--tool or --instructions."))});
    }
}

} // namespace forge
