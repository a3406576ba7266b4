#include "models/items/Listing.h"

#include "models/Text.h"
#include "models/items/LineComparison.h"

namespace forge {
namespace {

using RowKind = ListingRow::Kind;

void addNote(Listing &listing, const QString &text)
{
    listing.rows << ListingRow{.kind = RowKind::Note, .right = {.text = text}};
}

/// Takes what fits in one row from `cell`, starting at `at`.
ListingCell nextPiece(const ListingCell &cell, qsizetype &at)
{
    qsizetype length = Listing::maxCellLength;
    if (at + length < cell.text.size() && cell.text[at + length].isLowSurrogate())
        --length;
    ListingCell piece{cell.text.mid(at, length), at == 0 ? cell.number : 0, cell.kind};
    at += length;
    return piece;
}

bool usesCrLf(const FileDiff &file)
{
    const auto endsInReturn = [](const DiffLine &line) { return line.text.endsWith('\r'); };
    return !file.hunks.isEmpty() && std::ranges::all_of(file.hunks, [&](const Hunk &hunk) {
        return std::ranges::all_of(hunk.lines, endsInReturn);
    });
}

ListingCell cellOf(const DiffLine &line, int number, bool crLf)
{
    // printable() drops terminal escapes, but in source code they are content that a reviewer must see.
    QString text = crLf ? line.text.chopped(1) : line.text;
    return {printable(text.replace('\x1b', "<U+001B>")), number, line.kind};
}

void addBlock(Listing &listing, QList<ListingCell> &removed, QList<ListingCell> &added)
{
    const auto texts = [](const QList<ListingCell> &cells) {
        QStringList all;
        for (const ListingCell &cell : cells)
            all << cell.text;
        return all;
    };
    for (const LinePair pair : pairLines(texts(removed), texts(added)))
        listing.addLines(RowKind::Pair, removed.value(pair.before), added.value(pair.after));
    removed.clear();
    added.clear();
}

void addHunk(Listing &listing, const Hunk &hunk, bool oneSided, bool crLf)
{
    QList<ListingCell> removed;
    QList<ListingCell> added;
    for (const DiffLine &line : hunk.lines) {
        if (oneSided) {
            listing.addLines(RowKind::Single, {}, cellOf(line, std::max(line.oldNumber, line.newNumber), crLf));
        } else if (line.kind == LineKind::Removed) {
            removed << cellOf(line, line.oldNumber, crLf);
        } else if (line.kind == LineKind::Added) {
            added << cellOf(line, line.newNumber, crLf);
        } else {
            addBlock(listing, removed, added);
            const ListingCell left = cellOf(line, line.oldNumber, crLf);
            listing.addLines(RowKind::Pair, left, {left.text, line.newNumber});
        }
    }
    addBlock(listing, removed, added);

    for (const DiffLine &line : hunk.lines) {
        if (line.endsWithoutNewline && line.kind == LineKind::Removed)
            addNote(listing, tr("The old file ends without a newline."));
        else if (line.endsWithoutNewline && line.kind == LineKind::Added)
            addNote(listing, tr("The new file ends without a newline."));
    }
}

QString remarkOn(const FileDiff &file, bool crLf)
{
    QStringList remarks;
    if (file.status == FileStatus::Added)
        remarks << tr("new file");
    else if (file.status == FileStatus::Deleted)
        remarks << tr("deleted");
    else if (file.status == FileStatus::Renamed)
        remarks << tr("renamed from %1").arg(printable(file.oldPath));

    if (!file.oldMode.isEmpty() && !file.newMode.isEmpty() && file.oldMode != file.newMode)
        remarks << tr("mode %1 → %2").arg(file.oldMode, file.newMode);
    if (file.newMode == "120000")
        remarks << tr("symbolic link");
    else if (file.newMode == "100755" && file.oldMode != file.newMode)
        remarks << tr("executable");
    if (crLf)
        remarks << tr("CRLF line endings");
    return remarks.join(" · ");
}

void addFile(Listing &listing, const FileDiff &file)
{
    const bool crLf = usesCrLf(file);
    const bool oneSided = file.status == FileStatus::Added || file.status == FileStatus::Deleted;
    listing.files << ListingFile{.row = static_cast<int>(listing.rows.size()),
                                 .path = printable(file.path).replace('\n', "<U+000A>"),
                                 .remark = remarkOn(file, crLf),
                                 .status = file.status,
                                 .additions = file.additions,
                                 .deletions = file.deletions};
    listing.rows << ListingRow{.kind = RowKind::File};

    if (file.omission == Omission::Binary)
        addNote(listing, tr("This is a binary file, so its contents are not shown."));
    else if (file.omission == Omission::TooLarge)
        addNote(listing, tr("This change is too large to show. Save the patch to read it."));
    else if (file.hunks.isEmpty())
        addNote(listing, oneSided ? tr("The file is empty.") : tr("The contents are unchanged."));

    for (const Hunk &hunk : file.hunks) {
        if (!oneSided)
            addNote(listing, printable(hunk.header.trimmed()));
        addHunk(listing, hunk, oneSided, crLf);
    }
}

} // namespace

Listing Listing::ofDiff(const Diff &diff)
{
    Listing listing;
    for (const FileDiff &file : diff.files)
        addFile(listing, file);
    return listing;
}

Listing Listing::ofLog(const QString &text)
{
    Listing listing;
    const QString shown = printable(text);
    if (shown.isEmpty())
        return listing;

    const QStringView lines = QStringView(shown).chopped(shown.endsWith('\n') ? 1 : 0);
    const qsizetype skipped = std::max<qsizetype>(0, lines.count('\n') + 1 - maxLogLines);
    if (skipped > 0)
        addNote(listing, tr("The log is shown from line %L1. Save it to read the rest.").arg(skipped + 1));
    int number = 0;
    for (const QStringView line : lines.tokenize(u'\n')) {
        if (++number > skipped)
            listing.addLines(RowKind::Single, {}, {line.toString(), number});
    }
    return listing;
}

void Listing::addLines(ListingRow::Kind kind, const ListingCell &left, const ListingCell &right)
{
    highestNumber = std::max({highestNumber, left.number, right.number});
    qsizetype leftAt = 0;
    qsizetype rightAt = 0;
    while (leftAt == 0 || leftAt < left.text.size() || rightAt < right.text.size())
        rows << ListingRow{kind, nextPiece(left, leftAt), nextPiece(right, rightAt)};
}

int Listing::fileAt(int row) const
{
    return static_cast<int>(std::ranges::upper_bound(files, row, {}, &ListingFile::row) - files.begin()) - 1;
}

} // namespace forge
