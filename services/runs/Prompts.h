#pragma once

#include "models/Run.h"

// What a worker is told. This text is for a model, so it is not translated.

namespace forge {

struct Failure {
    CheckResult step;
    QString log;
};

QString taskPrompt(const RunPlan &plan);
/// A repair is a new conversation, so it repeats the task.
QString repairPrompt(const RunPlan &plan, const QList<Failure> &failures);
QString followUpBrief(const Run &rejected, const QString &note);

} // namespace forge
