#pragma once

#include "models/Project.h"
#include "services/workspace/SourceRepository.h"

namespace forge {

/// What verifies a change to `commit`. The first of these that exists wins: the component's forge.toml, the
/// repository's, what a profile detects in the component, the checks kept in `settings`, and what a profile detects at
/// the top.
Result<Recipe> chooseRecipe(const SourceRepository &source, const QString &commit, const QString &component,
                            const ProjectSettings &settings);

/// Blank unless `repository` is a folder here whose forge.toml differs from the committed one.
QString warningAboutUncommittedRecipe(const QString &repository);

} // namespace forge
