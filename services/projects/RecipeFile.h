#pragma once

#include "models/Recipe.h"
#include "models/Result.h"

namespace forge {

/// Reads a forge.toml. An error names `path`, the line and the key.
Result<Recipe> parseRecipeFile(const QByteArray &contents, const QString &path);

} // namespace forge
