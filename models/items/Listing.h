#pragma once

#include "models/Diff.h"

namespace forge {

/// One side of a row. Without a number it continues the line above, or, if it has no text either, is absent.
struct ListingCell {
    QString text;
    int number = 0;
    LineKind kind = LineKind::Context;

    bool absent() const { return number == 0 && text.isEmpty(); }
};

struct ListingRow {
    enum class Kind : std::uint8_t {
        Pair,
        Single, ///< Only `right`, across the whole width.
        Note,   ///< Forge's own remark, in `right`.
        File,   ///< The header of one of the listing's files.
    };

    Kind kind = Kind::Single;
    ListingCell left;
    ListingCell right;
};

struct ListingFile {
    int row = 0;
    QString path;
    QString remark; ///< A rename, a new mode and the like.
    FileStatus status = FileStatus::Modified;
    int additions = 0;
    int deletions = 0;
};

/// A diff or a log as rows of printable text. Making one takes time, so do it off the window's thread.
struct Listing {
    static constexpr int maxLogLines = 100'000;
    /// Longer lines go on in further rows, so that painting a row is always quick.
    static constexpr int maxCellLength = 2000;

    QList<ListingRow> rows;
    QList<ListingFile> files;
    int highestNumber = 0;

    static Listing ofDiff(const Diff &diff);
    /// Keeps the last `maxLogLines`, and says so.
    static Listing ofLog(const QString &text);

    /// Adds as many rows as the length of the two lines needs.
    void addLines(ListingRow::Kind kind, const ListingCell &left, const ListingCell &right);
    /// The index of the file that a row belongs to, or -1.
    int fileAt(int row) const;
};

} // namespace forge
