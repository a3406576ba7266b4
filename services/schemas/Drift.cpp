#include "services/schemas/Drift.h"

#include "models/items/ToolDecisions.h"
#include "services/schemas/LockFile.h"
#include "services/schemas/SchemaDiffing.h"
#include "services/schemas/SchemaLint.h"

#include <QRegularExpression>

namespace forge {
namespace {

DriftState driftStateOf(const ReviewedTool &tool, std::optional<ToolDecision> decision)
{
    if (decision == ToolDecision::Rejected)
        return DriftState::Rejected;
    switch (tool.fate()) {
    case ToolFate::New:
        return DriftState::New;
    case ToolFate::Renamed:
        return DriftState::Renamed;
    case ToolFate::Removed:
        return DriftState::Removed;
    default:
        return DriftState::Changed;
    }
}

/// The places in the review of what the choice names, or of all that is undecided.
Result<QList<int>> chosenPlaces(const ToolDecisions &decisions, const ToolChoice &choice, const QStringList &settled)
{
    if (choice.tools.contains(QString()))
        return unknownTool({});
    QSet<QString> wanted(choice.tools.begin(), choice.tools.end());
    wanted -= QSet<QString>(settled.begin(), settled.end());
    if (choice.instructions)
        wanted << QString();
    QList<int> places;
    for (int place = 0; place < decisions.review().tools.size(); ++place) {
        if (choice.namesNothing() ? !decisions.decisionOn(place) : wanted.remove(decisions.tool(place).newest().name))
            places << place;
    }
    if (wanted.contains(QString()))
        return Error{ErrorCode::NotFound, tr("The list has no server instructions."),
                     tr("Add the server's reply to initialize or server/discover to the file.")};
    if (!wanted.isEmpty())
        return unknownTool(*std::ranges::min_element(wanted));
    return places;
}

Result<void> requireDigest(const ToolList &list, const ToolChoice &choice, const ToolDecisions &decisions,
                           const QList<int> &places)
{
    if (!choice.digest)
        return {};
    static const QRegularExpression form("^(?:sha256:)?([0-9a-f]{64})$");
    const QRegularExpressionMatch hex = form.match(choice.digest->toLower());
    if (!hex.hasMatch())
        return Error{ErrorCode::BadInput, tr("“%1” is not a whole digest.").arg(headline(*choice.digest, 80)),
                     tr("Give all 64 digits, as 'forge schema digest' prints them.")};
    const QString digest = "sha256:" + hex.captured(1);
    const bool ofTheOne =
        !choice.namesNothing() && places.size() == 1 && decisions.tool(places.first()).newest().digest == digest;
    // The list's digest does not cover the instructions, so it cannot vouch for them.
    if (ofTheOne || (digest == list.digest && !choice.instructions))
        return {};
    return Error{ErrorCode::Conflict,
                 tr("“%1” is not the digest of what is in the file.").arg(headline(*choice.digest, 80)),
                 tr("Review it again. 'forge schema digest' prints its digests.")};
}

/// Whether a tool is risky, or a version of it has been rejected.
bool needsNaming(const ToolDecisions &decisions, int place)
{
    const ReviewedTool &tool = decisions.tool(place);
    const auto wasRejected = [&](const std::optional<ServedTool> &version) {
        return version && decisions.rulingOn(version->name).rejected;
    };
    return decisions.holdOn(place) == ToolHold::HighRisk ||
           (tool.after && (wasRejected(tool.before) || wasRejected(tool.after)));
}

/// Approves by itself that a named tool is gone, which is otherwise part of approving what it was renamed to.
QStringList dropNamedAbsentees(ToolLock &lock, const ToolList &list, const QStringList &names)
{
    QStringList dropped;
    for (const QString &name : names) {
        if (!std::ranges::binary_search(list.tools, name, {}, &ServedTool::name) && lock.tools.remove(name) > 0)
            dropped << name;
    }
    return dropped;
}

Result<void> decideIn(ToolLock &lock, const ToolList &list, const ToolChoice &choice, ToolDecision decision,
                      RecordedDecision &recorded)
{
    if (decision == ToolDecision::Approved)
        recorded.removed = dropNamedAbsentees(lock, list, choice.tools);
    const ToolList approved = approvedList(lock);
    ToolDecisions decisions(ToolReview::of(approved, list, diffToolLists(approved, list), lintToolList(list), lock));
    const QList<int> places = TRY(chosenPlaces(decisions, choice, recorded.removed));
    TRY(requireDigest(list, choice, decisions, places));
    ToolVerdict verdict{.decision = decision, .note = choice.note};
    for (const int place : places) {
        const ReviewedTool &tool = decisions.tool(place);
        if (!tool.after && decision == ToolDecision::Rejected)
            return Error{ErrorCode::BadInput,
                         tr("“%1” is no longer in the list, so it cannot be rejected.").arg(tool.title),
                         tr("Until you approve that it is gone, the check fails.")};
        // A file without instructions was more likely saved without them than served so.
        const bool unvouched = tool.newest().name.isEmpty() && (choice.digest || !tool.after);
        const bool held = choice.namesNothing() && (needsNaming(decisions, place) || unvouched);
        QStringList &done = tool.after ? recorded.decided : recorded.removed;
        (held ? recorded.held : done) << tool.newest().name;
        if (!held)
            verdict.tools << place;
        if (decision == ToolDecision::Approved) {
            const auto isHigh = [](const auto &entry) { return entry.risk == Risk::High; };
            std::ranges::copy_if(tool.changes, std::back_inserter(recorded.changes), isHigh);
            std::ranges::copy_if(tool.findings, std::back_inserter(recorded.findings), isHigh);
        }
    }
    decisions.decide(verdict);
    for (const RulingChange &change : decisions.beginSaving())
        setRuling(lock, change.name, change.to);
    return {};
}

} // namespace

Drift driftOf(const ToolList &list, const ToolLock &lock, bool allowRejected)
{
    const ToolList approved = approvedList(lock);
    if (approved == list)
        return {list.digest, static_cast<int>(list.tools.size())};
    const SchemaDiff diff = diffToolLists(approved, list);
    const SchemaFindings findings = lintToolList(list);
    const ToolDecisions decisions(ToolReview::of(approved, list, diff, findings, lock));

    Drift drift{list.digest};
    QSet<QString> names;
    for (int place = 0; place < decisions.review().tools.size(); ++place) {
        const ServedTool &tool = decisions.tool(place).newest();
        const std::optional<ToolDecision> decision = decisions.decisionOn(place);
        if (decision == ToolDecision::Approved) {
            drift.approved += tool.name.isEmpty() ? 0 : 1;
        } else if (!decision || !allowRejected) {
            drift.tools << DriftedTool{tool.name, driftStateOf(decisions.tool(place), decision), tool.digest,
                                       decisions.noteOn(place)};
            names << tool.name;
        } else if (const ReviewedTool &rejected = decisions.tool(place); rejected.fate() == ToolFate::Renamed) {
            drift.tools << DriftedTool{rejected.before->name, DriftState::Removed, rejected.before->digest};
        }
    }
    const auto hasDrifted = [&](const auto &entry) { return names.contains(entry.tool); };
    std::ranges::copy_if(diff.changes, std::back_inserter(drift.changes), hasDrifted);
    std::ranges::copy_if(findings.findings, std::back_inserter(drift.findings), hasDrifted);
    return drift;
}

Result<RecordedDecision> recordDecision(const ToolList &list, const ToolChoice &choice, ToolDecision decision)
{
    if (decision == ToolDecision::Rejected && choice.namesNothing())
        return Error{ErrorCode::BadInput, tr("Nothing is named."), tr("Give --tool NAME or --instructions.")};
    RecordedDecision recorded{choice.lock};
    TRY(editLockFile(choice.lock, [&](ToolLock &lock) { return decideIn(lock, list, choice, decision, recorded); }));
    recorded.decided.sort();
    recorded.removed.sort();
    recorded.held.sort();
    std::ranges::sort(recorded.changes, {},
                      [](const SchemaChange &change) { return std::tie(change.row, change.tool); });
    return recorded;
}

Error unknownTool(const QString &name)
{
    return {ErrorCode::NotFound, tr("The list has no tool named “%1”.").arg(headline(name)),
            tr("'forge schema digest' prints the names of its tools.")};
}

} // namespace forge
