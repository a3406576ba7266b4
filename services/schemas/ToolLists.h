#pragma once

#include "models/Result.h"
#include "models/ToolList.h"

#include <QHash>

namespace forge {

struct ToolListLimits {
    static constexpr qint64 bytes = 256LL * 1024 * 1024;
    static constexpr qint64 toolBytes = 4LL * 1024 * 1024;
    static constexpr qsizetype tools = 100'000;
    static constexpr int depth = 128; ///< So code may recurse over a tool, though not along its references.
};

/// The line on which each tool begins, by its name.
using ToolLines = QHash<QString, qsizetype>;

/// Reads a list in any of the forms in which people save one. `name` stands for it in errors.
Result<ToolList> readToolList(QByteArrayView json, const QString &name, ToolLines *lines = nullptr);

/// As readToolList. A path of "-" is standard input.
Result<ToolList> readToolListFile(const QString &path, ToolLines *lines = nullptr);

/// The text of a file, or of standard input for "-", in UTF-8 and with no byte-order mark.
Result<QByteArray> readSchemaText(const QString &path);

/// Sorts tools whose names all differ, and gives the list and each tool that lacks one a digest.
ToolList listOf(QList<ServedTool> tools, std::optional<ServerInstructions> instructions = {});

ServerInstructions instructionsOf(const QString &text);

} // namespace forge
