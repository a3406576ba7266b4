#pragma once

#include "models/operations/OverviewOperations.h"

namespace forge {

/// Sorts undecided runs by what each is waiting for.
inline Inbox inboxOf(const QList<Run> &runs)
{
    Inbox inbox;
    for (const Run &run : runs) {
        if (isActive(run.state))
            inbox.active << run;
        else if (run.state != RunState::Verified)
            inbox.stuck << run;
        else
            (run.accepted() ? inbox.toPublish : inbox.toReview) << run;
    }
    return inbox;
}

} // namespace forge
