#pragma once

#include "models/SchemaReview.h"

namespace forge {

/// The Unicode skeleton (UTS #39) of what is drawn of a text. Texts that look alike have the same one.
QString skeletonOf(const QString &text);

/// For each name that is disguised, or that looks like another of them, its index and a finding with no tool or path.
QList<std::pair<qsizetype, SchemaFinding>> lintNames(const QStringList &names);

/// The words of "get_file", "get-file" or "getFile".
QStringList wordsOfName(const QString &name);

bool isAsciiText(QStringView text);

} // namespace forge
