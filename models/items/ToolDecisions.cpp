#include "models/items/ToolDecisions.h"

namespace forge {
namespace {

template<class Lookup>
std::optional<ToolDecision> decisionIn(const ReviewedTool &tool, const Lookup &rulingOn)
{
    const std::optional<ToolDecision> decision =
        tool.after ? rulingOn(tool.after->name).decisionOn(tool.after->digest) : ToolDecision::Approved;
    // That a name has gone is approved once nothing under it is.
    const bool nameGoes = tool.fate() == ToolFate::Removed || tool.fate() == ToolFate::Renamed;
    return decision == ToolDecision::Approved && nameGoes && rulingOn(tool.before->name).approved ? std::nullopt
                                                                                                  : decision;
}

void countStanding(ToolStanding standing, ToolTally &tally)
{
    const std::array counts{&tally.open, &tally.saving, &tally.approved, &tally.rejected, &tally.moot};
    ++*counts.at(static_cast<std::size_t>(standing));
}

/// Leaves no decision on `digest`. What was approved when the review began is approved again.
ToolRuling withoutDecision(ToolRuling ruling, const ToolRuling &original, const QString &digest)
{
    if (ruling.decisionOn(digest) == ToolDecision::Approved)
        ruling = original;
    if (ruling.rejected && ruling.rejected->digest == digest)
        ruling.rejected.reset();
    if (!ruling.approved)
        ruling.approved = original.approved;
    if (ruling.approved && ruling.approved->subject.digest == digest)
        ruling.approved.reset();
    return ruling;
}

} // namespace

ToolDecisions::ToolDecisions(ToolReview review) : m_review(std::move(review)), m_saved(m_review.rulings)
{
    updateStandings();
}

ToolRuling ToolDecisions::rulingOn(const QString &name) const
{
    return (m_unsaved.contains(name) ? m_unsaved : m_saved).value(name);
}

std::optional<ToolDecision> ToolDecisions::decisionOn(int place) const
{
    return decisionIn(tool(place), [this](const QString &name) { return rulingOn(name); });
}

QString ToolDecisions::noteOn(int place) const
{
    const std::optional<ToolDecision> decision = decisionOn(place);
    if (!decision || !tool(place).after)
        return {};
    const ToolRuling ruling = rulingOn(tool(place).after->name);
    return decision == ToolDecision::Approved ? ruling.approved->note : ruling.rejected->note;
}

ToolTally ToolDecisions::tallyOf(const QList<int> &places) const
{
    ToolTally tally;
    for (const int place : places)
        countStanding(standingOf(place), tally);
    return tally;
}

ToolTally ToolDecisions::tally() const
{
    ToolTally tally;
    for (const ToolStanding standing : m_standings)
        countStanding(standing, tally);
    return tally;
}

ToolHold ToolDecisions::holdOn(int place, int change) const
{
    const ReviewedTool &one = tool(place);
    if (decisionOn(place))
        return ToolHold::Decided;
    if (one.hasFinding(Risk::High) || (change < 0 && one.risk == Risk::High))
        return ToolHold::HighRisk;

    // Under a heading no change is shown, and even one with no risk may bring text that the model reads.
    const bool allSeen = std::ranges::all_of(
        one.changes, [&](const SchemaChange &own) { return own.row == change || isAccepted(own.row); });
    if (!allSeen)
        return change < 0 ? ToolHold::Unread : ToolHold::OtherChanges;
    if (!one.before || one.hasFinding(Risk::Medium))
        return ToolHold::Unread;
    // The changes tell the whole story only if they lead from a version that is approved.
    const ToolRuling old = rulingOn(one.before->name);
    if (!one.after || old.decisionOn(one.before->digest) == ToolDecision::Approved)
        return ToolHold::None;
    return old.isEmpty() ? ToolHold::Unread : ToolHold::OtherChanges;
}

int ToolDecisions::outstandingMarks() const
{
    const auto waits = [this](int change) {
        return std::ranges::any_of(m_review.changes.at(change).tools, [this](int place) { return !decisionOn(place); });
    };
    return static_cast<int>(std::ranges::count_if(m_accepted.keys(), waits));
}

QString ToolDecisions::noteFor(const ReviewedTool &tool, const ToolVerdict &verdict) const
{
    // The note of an approval that stands is being edited, and has had the others added already.
    if (verdict.decision != ToolDecision::Approved || m_accepted.isEmpty() ||
        rulingOn(tool.after->name).decisionOn(tool.after->digest) == ToolDecision::Approved)
        return verdict.note;
    QStringList notes;
    for (const SchemaChange &change : tool.changes)
        notes << noteOnChange(change.row);
    notes.removeAll(verdict.note);
    notes << verdict.note;
    notes.removeAll(QString());
    notes.removeDuplicates();
    return notes.join("; ");
}

QList<RulingChange> ToolDecisions::changesFor(const ReviewedTool &tool, const ToolVerdict &verdict) const
{
    QList<RulingChange> changes;
    if (tool.after) {
        const QString &name = tool.after->name;
        // A version that was approved by mistake must not displace the one that was approved before it.
        ToolRuling ruling = withoutDecision(rulingOn(name), m_review.rulings.value(name), tool.after->digest);
        if (verdict.decision)
            ruling.decide(*tool.after, *verdict.decision, noteFor(tool, verdict));
        changes << RulingChange{name, rulingOn(name), ruling};
    }
    if (tool.fate() == ToolFate::Removed || tool.fate() == ToolFate::Renamed) {
        const QString &name = tool.before->name;
        const bool goes = verdict.decision == ToolDecision::Approved;
        changes << RulingChange{name, rulingOn(name), goes ? ToolRuling() : m_review.rulings.value(name)};
    }
    changes.removeIf([](const RulingChange &change) { return change.from == change.to; });
    return changes;
}

void ToolDecisions::decide(const ToolVerdict &verdict)
{
    if (!isSaving())
        m_whenSaved = {m_history, m_accepted};
    Step step{verdict, m_accepted};
    if (verdict.change >= 0 && (!isAccepted(verdict.change) || noteOnChange(verdict.change) != verdict.note))
        m_accepted.insert(verdict.change, verdict.note);
    else
        step.verdict.change = -1;
    for (const int place : verdict.tools)
        step.changes << changesFor(tool(place), verdict);
    if (step.changes.isEmpty() && step.verdict.change < 0)
        return;
    for (const RulingChange &change : std::as_const(step.changes))
        m_unsaved.insert(change.name, change.to);
    m_history << step;
    updateStandings();
}

ToolVerdict ToolDecisions::undo()
{
    if (!isSaving())
        m_whenSaved = {m_history, m_accepted};
    const Step step = m_history.takeLast();
    m_accepted = step.marksBefore;
    for (const RulingChange &change : step.changes) {
        // A ruling that someone else has replaced since is not this step's to undo.
        if (rulingOn(change.name) == change.to)
            m_unsaved.insert(change.name, change.from);
    }
    updateStandings();
    return step.verdict;
}

QList<RulingChange> ToolDecisions::beginSaving()
{
    QList<RulingChange> changes;
    if (!m_sent.isEmpty())
        return changes;
    m_sent = m_unsaved;
    m_whenSent = {m_history, m_accepted};
    for (const auto [name, ruling] : std::as_const(m_sent).asKeyValueRange())
        changes << RulingChange{name, m_saved.value(name), ruling};
    return changes;
}

void ToolDecisions::saved(ToolRulings rulings)
{
    // What another process wrote is taken in, but not under a decision that was made without seeing it.
    for (const auto [name, ruling] : std::as_const(m_unsaved).asKeyValueRange()) {
        if (!m_sent.contains(name))
            rulings.insert(name, m_saved.value(name));
    }
    m_saved = std::move(rulings);
    const ToolRulings sent = std::exchange(m_sent, {});
    for (const auto [name, ruling] : sent.asKeyValueRange()) {
        if (m_unsaved.value(name) == ruling)
            m_unsaved.remove(name);
    }
    m_whenSaved = m_whenSent;
    updateStandings();
}

void ToolDecisions::notSaved()
{
    m_sent.clear();
    m_unsaved.clear();
    m_history = m_whenSaved.history;
    m_accepted = m_whenSaved.accepted;
    updateStandings();
}

void ToolDecisions::updateStandings()
{
    m_standings.clear();
    for (const ReviewedTool &one : std::as_const(m_review.tools)) {
        const auto decision = decisionIn(one, [this](const QString &name) { return m_saved.value(name); });
        if (m_unsaved.contains(one.newest().name) || (one.before && m_unsaved.contains(one.before->name)))
            m_standings << ToolStanding::Saving;
        else if (!one.after && decision && !m_review.rulings.value(one.before->name).approved)
            m_standings << ToolStanding::Moot;
        else if (decision)
            m_standings << (decision == ToolDecision::Approved ? ToolStanding::Approved : ToolStanding::Rejected);
        else
            m_standings << ToolStanding::Open;
    }
}

} // namespace forge
