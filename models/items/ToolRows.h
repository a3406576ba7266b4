#pragma once

#include "models/items/RowModel.h"
#include "models/items/ToolDecisions.h"

namespace forge {

/// What a row of a review's list stands for: a tool, or a change that tools share. The other is -1.
struct ReviewTarget {
    int tool = -1;
    int change = -1;

    static ReviewTarget ofId(const QString &id);
    QString id() const;
    bool isValid() const { return tool >= 0 || change >= 0; }
    bool operator==(const ReviewTarget &) const = default;
};

struct ToolFilter {
    bool byChange = false;
    bool onlyOpen = false;
    QBitArray matches; ///< By tool. Empty lets all through.
    int change = -1;   ///< If there is one, only the tools that share it are listed.
};

/// The tools, or the changes, under headings for their risk.
QList<ListRow> rowsOf(const ToolDecisions &decisions, const ToolFilter &filter);

/// Whether it still waits for the operator.
bool isOpen(const ToolDecisions &decisions, const ReviewTarget &target);

/// Where it stands: "Not approved", "Saving…", "Approved" and so on.
Status statusOf(const ToolDecisions &decisions, const ReviewTarget &target);

/// The heading that a tool stands under.
QString headingOf(const ReviewedTool &tool);

/// "112 tools · 3 new · 60 changed".
QString summaryOf(const ToolReview &review);
QString summaryOf(const ToolTally &tally);

} // namespace forge
