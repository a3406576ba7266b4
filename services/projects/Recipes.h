#pragma once

#include "models/Project.h"
#include "services/workspace/SourceRepository.h"

namespace forge {

/// What verifies a change to `commit`. The first of these that exists wins: the component's forge.toml, the
/// repository's, what a profile detects in the component, the checks kept in `settings`, and what a profile detects at
/// the top.
Result<Recipe> chooseRecipe(const SourceRepository &source, const QString &commit, const QString &component,
                            const ProjectSettings &settings);

} // namespace forge
