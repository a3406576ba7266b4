#pragma once

#include "ui/shell/Studio.h"
#include "ui/widgets/Layout.h"

namespace forge {

/// The run's status, project, author and age, on one line that `more` ends.
QLayout *runByline(const Run &run, const QList<Item> &more = {});

/// The sections that say where a run stands and what the evidence is. `revision` is null until there is one.
/// `pictures`, if given, stands above the list of screenshots, whose rows show the `verdicts` on them.
/// A run that is `exported` comes from a bundle.
QList<Item> runSummary(Studio &studio, const Run &run, const Revision *revision, QWidget *pictures = nullptr,
                       const QList<ImageReview> &verdicts = {}, bool exported = false);

} // namespace forge
