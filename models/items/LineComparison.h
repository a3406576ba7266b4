#pragma once

#include <QStringList>

namespace forge {

/// Indexes of the lines that stand side by side; -1 where one side has none.
struct LinePair {
    int before = -1;
    int after = -1;

    bool operator==(const LinePair &) const = default;
};

/// Lines up a block of removed lines with the block that replaced it, so that an edited line faces its old self.
QList<LinePair> pairLines(const QStringList &before, const QStringList &after);

struct TextSpan {
    int start = 0;
    int length = 0;

    bool operator==(const TextSpan &) const = default;
};

struct ChangedWords {
    QList<TextSpan> before;
    QList<TextSpan> after;
};

/// What differs between two versions of a line. It is empty if they have too little in common for that to help.
ChangedWords changedWords(const QString &before, const QString &after);

struct SharedSpan {
    int before = 0; ///< Where it starts in each text.
    int after = 0;
    int length = 0;
};

/// The words, spaces and signs that two texts have in common, in order. The time is near linear at any length.
QList<SharedSpan> sharedWords(const QString &before, const QString &after);

} // namespace forge
