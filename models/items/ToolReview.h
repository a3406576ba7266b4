#pragma once

#include "models/Labels.h"
#include "models/SchemaReview.h"
#include "models/ToolLock.h"

#include <QBitArray>

// A review treats a server's instructions as a tool with a blank name, whose JSON is one string.

namespace forge {

using ToolRuling = Ruling<ServedTool>;
using ToolRulings = QHash<QString, ToolRuling>; ///< By name.

ToolRulings rulingsOf(const ToolLock &lock);
/// An empty ruling takes the name out of the lock.
void setRuling(ToolLock &lock, const QString &name, const ToolRuling &ruling);
QString textOfInstructions(const ServedTool &instructions);

Status statusOf(Risk risk);
QString iconOf(Risk risk);

enum class ToolFate : std::uint8_t { Unchanged, New, Changed, Renamed, Removed };

QString nameOf(ToolFate fate);

/// One tool, as it was and as it is. It has at least one of the two.
struct ReviewedTool {
    std::optional<ServedTool> before;
    std::optional<ServedTool> after;
    QList<SchemaChange> changes;   ///< The riskiest first. Each `row` is a place among the review's `changes`.
    QList<SchemaFinding> findings; ///< The riskiest first.
    Risk risk = Risk::None;
    QString title; ///< Its name, safe to show.
    QString gist;  ///< What matters most about it, in a line.
    QByteArray searched;

    const ServedTool &newest() const { return after ? *after : *before; }
    ToolFate fate() const;
    bool hasTwoVersions() const { return before && after && before->digest != after->digest; }
    bool hasFinding(Risk atLeast) const { return !findings.isEmpty() && findings.first().risk >= atLeast; }
    bool looksLikeAnother() const;
};

/// A change that one or more tools have.
struct SharedChange {
    SchemaChange change; ///< As the first of them has it.
    QList<int> tools;
};

/// What is under review, in words for the operator.
struct ReviewOrigin {
    QString before; ///< Blank if there is nothing to compare with.
    QString after;
    QString store; ///< Where decisions are kept.
    bool decidable = true;
};

/// Two lists of tools, with all that was found. Making one takes time, so do it off the window's thread.
struct ToolReview {
    /// Tools that `lock` approves and neither list has are reviewed as removed.
    static ToolReview of(const ToolList &before, const ToolList &after, const SchemaDiff &diff,
                         const SchemaFindings &findings, const ToolLock &lock);

    /// Which tools hold every word of `query`, in their JSON or in what was found about them.
    QBitArray matching(const QString &query) const;

    ReviewOrigin origin;
    QList<ReviewedTool> tools;   ///< The riskiest first, then those that changed, then by name.
    QList<SharedChange> changes; ///< The riskiest first.
    ToolRulings rulings;         ///< As they were when it was read.
};

} // namespace forge
