#pragma once

#include "models/Shape.h"

namespace forge {

enum class PhaseKind : std::uint8_t { Design, Prepare, Implement, Verify, Assurance, Publication, Deploy, Maintain };

constexpr auto namesOf(PhaseKind /*tag*/)
{
    return std::array{"design", "prepare", "implement", "verify", "assurance", "publication", "deploy", "maintain"};
}

enum class PhaseStatus : std::uint8_t { NotSetUp, Blocked, Ready, Waiting, Active, Done, Failed, Skipped };

constexpr auto namesOf(PhaseStatus /*tag*/)
{
    return std::array{"not_set_up", "blocked", "ready", "waiting", "active", "done", "failed", "skipped"};
}

struct Gap {
    QString what;
    QString next;

    Fields fields() { return {{"what", what}, {"next", next}}; }
    bool operator==(const Gap &) const = default;
};

struct PhaseRecord {
    QString text;
    QString run;
    QDateTime at;

    Fields fields() { return {{"text", text}, {"run", run}, {"at", at}}; }
    bool operator==(const PhaseRecord &) const = default;
};

struct Phase {
    PhaseKind kind = PhaseKind::Design;
    PhaseStatus status = PhaseStatus::NotSetUp;
    QString purpose;
    QStringList participants;
    QString executor; ///< What really does the work; blank if nothing does.
    QStringList tools;
    QList<Gap> missing;
    QList<PhaseRecord> records;

    Fields fields()
    {
        return {{"kind", kind},         {"status", status}, {"purpose", purpose}, {"participants", participants},
                {"executor", executor}, {"tools", tools},   {"missing", missing}, {"records", records}};
    }
    bool operator==(const Phase &) const = default;
};

/// All eight phases, in order, for a project or for one run.
struct Lifecycle {
    QString subject;
    QList<Phase> phases;

    Fields fields() { return {{"subject", subject}, {"phases", phases}}; }
};

} // namespace forge
