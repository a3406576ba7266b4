#pragma once

#include <QString>

#include <string_view>

namespace forge {

/// The beginning of an outside text, printable, on one line and in quotation marks.
QString quotedExcerpt(const QString &text);
QString quotedExcerpt(std::string_view utf8);

} // namespace forge
