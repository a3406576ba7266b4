#pragma once

#include "models/Shape.h"

namespace forge {

enum class ActivityKind : std::uint8_t {
    Phase,   ///< The run moved on.
    Note,    ///< Forge reports a step of its own.
    Message, ///< The worker said something.
    Command, ///< The worker ran a command or used a tool.
    Edit,    ///< The worker changed a file.
    Network, ///< A connection left the sandbox.
    Passed,
    Problem,
    Decision, ///< A person accepted, rejected or published.
};

constexpr auto namesOf(ActivityKind /*tag*/)
{
    return std::array{"phase", "note", "message", "command", "edit", "network", "passed", "problem", "decision"};
}

/// One line of a run's story. Its text may come from a worker.
struct Activity {
    qint64 sequence = 0;
    QDateTime at;
    ActivityKind kind = ActivityKind::Note;
    QString text;

    Fields fields() { return {{"sequence", sequence}, {"at", at}, {"kind", kind}, {"text", text}}; }
    bool operator==(const Activity &) const = default;
};

} // namespace forge
