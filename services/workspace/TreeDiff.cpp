#include "services/workspace/TreeDiff.h"

#include "services/workspace/Libgit.h"

namespace forge {
namespace {

constexpr std::size_t maxShownBytes = 4UL * 1024 * 1024;
constexpr qint64 maxShownLines = 300'000;

FileDiff describeFile(const git_diff_delta &delta)
{
    const auto modeOf = [](const git_diff_file &file) {
        return file.mode == 0 ? QString() : QString::number(file.mode, 8);
    };
    FileDiff file{.path = delta.new_file.path,
                  .oldPath = delta.old_file.path,
                  .oldMode = modeOf(delta.old_file),
                  .newMode = modeOf(delta.new_file)};
    if (delta.status == GIT_DELTA_ADDED)
        file.status = FileStatus::Added;
    else if (delta.status == GIT_DELTA_DELETED)
        file.status = FileStatus::Deleted;
    else if (delta.status == GIT_DELTA_RENAMED)
        file.status = FileStatus::Renamed;
    return file;
}

bool isTooLarge(const OpenStore &store, const git_diff_file &file)
{
    std::size_t size = 0;
    git_object_t type{};
    return file.mode != 0 && git_odb_read_header(&size, &type, store.odb.get(), &file.id) == 0 && size > maxShownBytes;
}

Result<Hunk> readHunk(git_patch *patch, std::size_t index)
{
    const git_diff_hunk *header = nullptr;
    std::size_t count = 0;
    TRY(checkGit(git_patch_get_hunk(&header, &count, patch, index)));
    Hunk hunk{QString::fromUtf8(header->header, static_cast<qsizetype>(header->header_len)).trimmed()};
    for (std::size_t position = 0; position < count; ++position) {
        const git_diff_line *line = nullptr;
        TRY(checkGit(git_patch_get_line_in_hunk(&line, patch, index, position)));
        const qsizetype kind = QByteArrayView(" +-").indexOf(line->origin);
        if (kind < 0)
            continue; // A marker for a missing line feed, which the line before it shows already.
        const QByteArrayView text(line->content, static_cast<qsizetype>(line->content_len));
        const bool ended = text.endsWith('\n');
        hunk.lines << DiffLine{static_cast<LineKind>(kind), std::max(line->old_lineno, 0),
                               std::max(line->new_lineno, 0), QString::fromUtf8(ended ? text.chopped(1) : text),
                               !ended};
    }
    return hunk;
}

} // namespace

Result<Diff> diffTrees(const OpenStore &store, const QString &fromTree, const QString &toTree)
{
    const GitTree from = TRY(store.treeOf(fromTree));
    const GitTree to = TRY(store.treeOf(toTree));
    git_diff_options options = GIT_DIFF_OPTIONS_INIT;
    options.flags = GIT_DIFF_INDENT_HEURISTIC;
    const GitDiff changes =
        TRY(GitDiff::make(git_diff_tree_to_tree, store.repository.get(), from.get(), to.get(), &options));
    git_diff_find_options renames = GIT_DIFF_FIND_OPTIONS_INIT;
    renames.flags = GIT_DIFF_FIND_RENAMES;
    TRY(checkGit(git_diff_find_similar(changes.get(), &renames)));

    Diff diff;
    qint64 room = maxShownLines;
    for (std::size_t index = 0; index < git_diff_num_deltas(changes.get()); ++index) {
        const git_diff_delta &delta = *git_diff_get_delta(changes.get(), index);
        FileDiff &file = diff.files.emplace_back(describeFile(delta));
        if (isTooLarge(store, delta.old_file) || isTooLarge(store, delta.new_file)) {
            file.omission = Omission::TooLarge;
            continue;
        }
        const GitPatch patch = TRY(GitPatch::make(git_patch_from_diff, changes.get(), index));
        std::size_t context = 0;
        std::size_t additions = 0;
        std::size_t deletions = 0;
        git_patch_line_stats(&context, &additions, &deletions, patch.get());
        file.additions = static_cast<int>(additions);
        file.deletions = static_cast<int>(deletions);
        const auto lines = static_cast<qint64>(context) + file.additions + file.deletions;
        if ((git_patch_get_delta(patch.get())->flags & GIT_DIFF_FLAG_BINARY) != 0) {
            file.omission = Omission::Binary;
        } else if (lines > room) {
            file.omission = Omission::TooLarge;
        } else {
            room -= lines;
            for (std::size_t hunk = 0; hunk < git_patch_num_hunks(patch.get()); ++hunk)
                file.hunks << TRY(readHunk(patch.get(), hunk));
        }
    }
    return diff;
}

} // namespace forge
