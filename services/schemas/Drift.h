#pragma once

#include "models/SchemaReview.h"
#include "models/ToolLock.h"
#include "models/operations/SchemaOperations.h"

namespace forge {

enum class DriftState : std::uint8_t { New, Changed, Renamed, Removed, Rejected };

constexpr auto namesOf(DriftState /*tag*/)
{
    return std::array{"new", "changed", "renamed", "removed", "rejected"};
}

/// A tool, or with a blank name the server's instructions, that is not as it was approved.
struct DriftedTool {
    QString name;
    DriftState state = DriftState::New;
    QString digest;
    QString note; ///< Of its rejection.

    Fields fields() { return {{"name", name}, {"state", state}, {"digest", digest}, {"note", note}}; }
};

struct Drift {
    QString digest; ///< Of the list.
    int approved = 0;
    QList<DriftedTool> tools; ///< The riskiest first.
    QList<SchemaChange> changes;
    QList<SchemaFinding> findings; ///< In those tools alone.

    Fields fields()
    {
        return {
            {"digest", digest}, {"approved", approved}, {"tools", tools}, {"changes", changes}, {"findings", findings}};
    }
};

Drift driftOf(const ToolList &list, const ToolLock &lock, bool allowRejected = false);

struct RecordedDecision {
    QString lock;
    QStringList decided;
    QStringList removed;           ///< No longer served, and now out of the lock file.
    QStringList held;              ///< Left undecided, because they are approved only by name.
    QList<SchemaChange> changes;   ///< Those of high risk, in the tools that were approved or held.
    QList<SchemaFinding> findings; ///< Likewise.

    Fields fields()
    {
        return {{"lock", lock}, {"decided", decided}, {"removed", removed},
                {"held", held}, {"changes", changes}, {"findings", findings}};
    }
};

/// Records the decision in the file `choice.lock`. A choice that names nothing takes all that is undecided.
Result<RecordedDecision> recordDecision(const ToolList &list, const ToolChoice &choice, ToolDecision decision);

Error unknownTool(const QString &name);

} // namespace forge
