#pragma once

#include "models/ShortList.h"
#include "services/schemas/Document.h"

// What these give is short and on one line, and has hidden characters written out.

namespace forge {

QString inQuotes(const QString &text);
QString inQuotes(std::string_view text);

/// A string in quotes, and any other value as JSON.
QString shownValue(const Document &value);

QString shownValues(const std::vector<const Document *> &values);

} // namespace forge
