#pragma once

#include "models/Run.h"

// What a worker is told. This text is for a model, so it is not translated.

namespace forge {

struct FailedStep {
    CheckResult step;
    QString log;
};

/// Whether a worker is offered `browser_check`.
inline bool workerHasBrowser(const Recipe &recipe)
{
    return recipe.browser && recipe.browser->maxCalls > 0;
}

QString taskPrompt(const Run &run);
/// A repair is a new conversation, so it repeats the task.
QString repairPrompt(const Run &run, const QList<FailedStep> &failures);

} // namespace forge
