#pragma once

#include "models/items/LineComparison.h"

namespace forge {

enum class RunFace : std::uint8_t {
    Plain,
    Strong,
    Quiet,
    Code,
    QuietCode,
    Name,
    Hidden, ///< Stands for what would otherwise not be seen.
    Pill,   ///< A word of Forge's own, set apart.
    WaryPill,
    Attention, ///< A word of Forge's own, in colour.
};

enum class RunMark : std::uint8_t {
    None,
    Removed,
    Added,
    Struck, ///< Removed, where it stands in one line with what was added.
};

struct StyledRun {
    QString text;
    RunFace face = RunFace::Plain;
    RunMark mark = RunMark::None;

    bool operator==(const StyledRun &) const = default;
};

/// Text that is safe to draw: it is never markup, and holds no character that hides itself or reorders others.
using StyledText = QList<StyledRun>;

/// Outside text. Each hidden character, and each gap wide enough to push what follows out of sight, is written out.
/// The spans in `marked`, which are in order, get `mark`.
StyledText styled(const QString &text, RunFace face, const QList<TextSpan> &marked = {}, RunMark mark = RunMark::None);

/// A name, on one line. If it is `suspect`, each character outside ASCII is followed by its number.
StyledText styledName(const QString &name, bool suspect);

bool runsRightToLeft(char32_t code);

QString plainOf(const StyledText &text);

/// `text` in pieces that are each quick to lay out. There is at least one.
QList<StyledText> piecesOf(const StyledText &text);

} // namespace forge
