#pragma once

#include "models/Recipe.h"
#include "models/Result.h"

#include <functional>

namespace forge {

/// Reads a path relative to the folder being examined, which is ".". A folder gives the names of its entries, one a
/// line, and an absent path nothing.
using TreeReader = std::function<std::optional<QByteArray>(const QString &path)>;

/// The set-up and checks of the first profile that fits, or a recipe from RecipeSource::None.
Result<Recipe> detectRecipe(const TreeReader &read);

} // namespace forge
