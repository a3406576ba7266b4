#pragma once

#include "models/items/ToolReview.h"

namespace forge {

/// Replaces one ruling. Whoever keeps them refuses it if the ruling is no longer `from`.
struct RulingChange {
    QString name;
    ToolRuling from;
    ToolRuling to;
};

enum class ToolStanding : std::uint8_t {
    Open,
    Saving,
    Approved,
    Rejected,
    Moot, ///< It is gone, and was not approved anyway.
};

/// Why a decision on a group leaves a tool out, or covers it only if the operator says so.
enum class ToolHold : std::uint8_t {
    None,
    Unread, ///< The group's page does not show all that would be approved.
    OtherChanges,
    HighRisk,
    Decided,
};

struct ToolTally {
    int open = 0;
    int saving = 0;
    int approved = 0;
    int rejected = 0;
    int moot = 0;
};

/// What one press of a key asks for.
struct ToolVerdict {
    QList<int> tools;
    std::optional<ToolDecision> decision; ///< None takes the decision back.
    QString note;
    int change = -1; ///< The shared change that the operator hereby marks as read, if any.
};

/// The decisions of a review: those that are kept, those on their way, and how to undo them. It is a value, so a copy
/// can go to another thread.
class ToolDecisions
{
public:
    explicit ToolDecisions(ToolReview review = {});

    const ToolReview &review() const { return m_review; }
    const ReviewedTool &tool(int place) const { return m_review.tools.at(place); }
    ToolStanding standingOf(int place) const { return m_standings.at(place); }
    /// As it will be once all is saved.
    std::optional<ToolDecision> decisionOn(int place) const;
    QString noteOn(int place) const;
    /// With what is not yet saved.
    ToolRuling rulingOn(const QString &name) const;
    ToolTally tallyOf(const QList<int> &places) const;
    ToolTally tally() const;

    /// Whether it is marked as read. No file keeps that: the mark's note goes into each approval that follows.
    bool isAccepted(int change) const { return m_accepted.contains(change); }
    QString noteOnChange(int change) const { return m_accepted.value(change); }
    /// How many marked changes have a tool that is still to decide.
    int outstandingMarks() const;
    /// For approving a tool among others: those that share `change`, or without one those under a heading.
    ToolHold holdOn(int place, int change = -1) const;

    void decide(const ToolVerdict &verdict);
    bool canUndo() const { return !m_history.isEmpty(); }
    /// Gives what it undid.
    ToolVerdict undo();

    bool isSaving() const { return !m_unsaved.isEmpty(); }
    /// All that waits to be saved, or nothing while an earlier save has not been answered.
    QList<RulingChange> beginSaving();
    void saved(ToolRulings rulings);
    /// Forgets every decision that is not yet saved, because the later ones build on those that failed.
    void notSaved();

private:
    using Marks = QHash<int, QString>; ///< The note on each change.

    struct Step {
        ToolVerdict verdict;
        Marks marksBefore;
        QList<RulingChange> changes;
    };
    struct Progress {
        QList<Step> history;
        Marks accepted;
    };

    QString noteFor(const ReviewedTool &tool, const ToolVerdict &verdict) const;
    QList<RulingChange> changesFor(const ReviewedTool &tool, const ToolVerdict &verdict) const;
    void updateStandings();

    ToolReview m_review;
    ToolRulings m_saved;
    ToolRulings m_unsaved;
    ToolRulings m_sent;
    QList<ToolStanding> m_standings;
    QList<Step> m_history;
    Marks m_accepted;
    Progress m_whenSaved;
    Progress m_whenSent;
};

} // namespace forge
