#pragma once

#include <QList>
#include <QString>

namespace forge {

enum class HiddenKind : std::uint8_t {
    Invisible,
    Direction, ///< Changes the order in which what follows is drawn.
    Tags,      ///< Unseen twins of ASCII, which a model can read.
    Selectors, ///< Variation selectors with nothing to vary. Each can carry a byte.
    Escape,    ///< Begins a command to a terminal.
    Control,
};

/// A run of tag characters, of variation selectors, or of one other character. Places count UTF-16 units.
struct HiddenSpan {
    qsizetype start = 0;
    qsizetype length = 0;
    HiddenKind kind = HiddenKind::Invisible;
    QString name;   ///< "ZWSP", "RLO", "ESC", "U+2062", or with a count "TAG×12".
    QString spells; ///< The printable ASCII that tags or selectors encode, if any.

    bool operator==(const HiddenSpan &) const = default;
};

/// What a model would receive and a reader would not see, in order. Tabs and line ends are not hidden. Nor is what
/// ordinary writing needs: joiners in Persian, Indic scripts and emoji, direction marks beside Hebrew or Arabic, the
/// tags of a flag, and one selector after an emoji or an ideograph. The time is linear.
QList<HiddenSpan> hiddenSpansOf(QStringView text);

/// `text` with each hidden span written out, as in "a<ZWSP>b" and "<TAG×2: hi>".
QString withHiddenShown(const QString &text);

/// Whether a character draws nothing of its own, whatever stands beside it. Tabs and line ends do not count.
bool drawsNothing(char32_t code);

} // namespace forge
