#pragma once

#include "models/Recipe.h"

namespace forge {

/// The document with its styles fixed to one theme, since WebEngine cannot be told a page's preferred one. Common CSS
/// that is newer than WebEngine 6.4 is put in older words. This is for looks alone, and makes nothing safe.
QByteArray restyled(const QByteArray &html, ColorScheme theme);

} // namespace forge
