#include "models/Labels.h"

namespace forge {

Status statusOf(RunState state)
{
    return pick(state, std::to_array<Status>({{tr("Queued"), Tone::Muted},
                                              {tr("Preparing"), Tone::Busy},
                                              {tr("Implementing"), Tone::Busy},
                                              {tr("Verifying"), Tone::Busy},
                                              {tr("Repairing"), Tone::Busy},
                                              {tr("Paused"), Tone::Warn},
                                              {tr("Needs reconciliation"), Tone::Warn},
                                              {tr("Verified"), Tone::Ok},
                                              {tr("Failed"), Tone::Danger},
                                              {tr("Cancelled"), Tone::Muted},
                                              {tr("Interrupted"), Tone::Warn}}));
}

Status statusOf(const Run &run)
{
    if (run.published())
        return {tr("Published"), Tone::Ok};
    if (run.accepted())
        return {tr("Accepted"), Tone::Ok};
    if (run.rejected())
        return {tr("Rejected"), Tone::Muted};
    return statusOf(run.state);
}

Status statusOf(ReadinessState state)
{
    return pick(state, std::to_array<Status>({{tr("Missing"), Tone::Muted},
                                              {tr("Configured"), Tone::Warn},
                                              {tr("Authenticated"), Tone::Ok},
                                              {tr("Connected"), Tone::Ok},
                                              {tr("Failed"), Tone::Danger}}));
}

Status statusOf(PhaseStatus status)
{
    return pick(status, std::to_array<Status>({{tr("Not set up"), Tone::Muted},
                                               {tr("Blocked"), Tone::Warn},
                                               {tr("Ready"), Tone::Ok},
                                               {tr("Waiting"), Tone::Muted},
                                               {tr("Active"), Tone::Busy},
                                               {tr("Done"), Tone::Ok},
                                               {tr("Failed"), Tone::Danger},
                                               {tr("Skipped"), Tone::Muted}}));
}

Status statusOf(ImageVerdict verdict)
{
    return pick(verdict, std::to_array<Status>({{tr("Identical"), Tone::Muted},
                                                {tr("Noise"), Tone::Muted},
                                                {tr("Changed"), Tone::Warn},
                                                {tr("Added"), Tone::Warn},
                                                {tr("Missing"), Tone::Danger}}));
}

Status statusOf(Outcome outcome)
{
    return pick(outcome, std::to_array<Status>({{tr("Pending"), Tone::Busy},
                                                {tr("Succeeded"), Tone::Ok},
                                                {tr("Failed"), Tone::Danger},
                                                {tr("Interrupted"), Tone::Warn},
                                                {tr("Unknown"), Tone::Warn}}));
}

Status statusOf(TokenState state)
{
    return pick(state, std::to_array<Status>(
                           {{tr("Active"), Tone::Ok}, {tr("Expired"), Tone::Warn}, {tr("Revoked"), Tone::Muted}}));
}

QString nameOf(ProviderKind kind)
{
    return pick(kind, std::array{"Codex", "Claude Code"});
}

QString nameOf(PhaseKind kind)
{
    return pick(kind, std::array{tr("Design"), tr("Prepare"), tr("Implement"), tr("Verify"), tr("Assurance"),
                                 tr("Publication"), tr("Deploy and observe"), tr("Maintain")});
}

QString nameOf(RunnerKind kind)
{
    return pick(kind, std::array{tr("bubblewrap sandbox"), tr("host, not sandboxed"), tr("container")});
}

QString nameOf(Scope scope)
{
    return pick(scope, std::array{tr("Read only"), tr("Operator"), tr("Decisions"), tr("Gateway"), tr("Tickets")});
}

QString nameOf(KeyPlace place)
{
    return pick(place, std::array{tr("Not made yet"), tr("System keychain"), tr("Key file")});
}

QString authorOf(const RunPlan &plan)
{
    if (plan.provider)
        return nameOf(plan.provider->kind);
    return pick(plan.source, std::array{tr("Worker"), tr("Patch"), tr("Existing commits"), tr("Uncommitted work")});
}

QString originOf(const Recipe &recipe)
{
    return pick(recipe.source, std::array{tr("No checks were found."), tr("Declared in %1.").arg(recipe.origin),
                                          tr("Kept in the project's settings."),
                                          tr("Detected by the %1 profile.").arg(recipe.origin)});
}

} // namespace forge
