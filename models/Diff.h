#pragma once

#include "models/Shape.h"

namespace forge {

enum class LineKind : std::uint8_t { Context, Added, Removed };

constexpr auto namesOf(LineKind /*tag*/)
{
    return std::array{"context", "added", "removed"};
}

struct DiffLine {
    LineKind kind = LineKind::Context;
    int oldNumber = 0; ///< 0 where the line is not on that side.
    int newNumber = 0;
    QString text; ///< Without its line feed. A carriage return stays.
    bool endsWithoutNewline = false;

    Fields fields()
    {
        return {
            {"kind", kind}, {"old", oldNumber}, {"new", newNumber}, {"text", text}, {"no_newline", endsWithoutNewline}};
    }
};

struct Hunk {
    QString header; ///< "@@ -1,4 +1,6 @@", and the enclosing function where Git finds one.
    QList<DiffLine> lines;

    Fields fields() { return {{"header", header}, {"lines", lines}}; }
};

enum class FileStatus : std::uint8_t { Added, Deleted, Modified, Renamed };

constexpr auto namesOf(FileStatus /*tag*/)
{
    return std::array{"added", "deleted", "modified", "renamed"};
}

/// Why a file has no hunks to show.
enum class Omission : std::uint8_t { None, Binary, TooLarge };

constexpr auto namesOf(Omission /*tag*/)
{
    return std::array{"none", "binary", "too_large"};
}

struct FileDiff {
    QString path;
    QString oldPath; ///< Differs from `path` only for a rename.
    FileStatus status = FileStatus::Modified;
    QString oldMode; ///< Octal, as Git writes it; blank where the file is absent.
    QString newMode;
    Omission omission = Omission::None;
    int additions = 0;
    int deletions = 0;
    QList<Hunk> hunks;

    Fields fields()
    {
        return {{"path", path},           {"old_path", oldPath},    {"status", status},
                {"old_mode", oldMode},    {"new_mode", newMode},    {"omission", omission},
                {"additions", additions}, {"deletions", deletions}, {"hunks", hunks}};
    }
};

struct Diff {
    QList<FileDiff> files;
    std::optional<QByteArray> patch; ///< In place of `files`, on request: the whole change, for `git apply`.

    Fields fields() { return {{"files", files}, {"patch", patch}}; }
};

} // namespace forge
