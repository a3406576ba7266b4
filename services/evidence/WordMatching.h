#pragma once

#include "services/evidence/WordChanges.h"

namespace forge {

/// Words that follow one another. `end` is past the last.
struct WordRange {
    int first = 0;
    int end = 0;

    int size() const { return end - first; }
    bool isEmpty() const { return first == end; }
};

/// The words of one screenshot, and which of them the other has too.
struct WordSide {
    const PageWords &words;
    QList<int> partners = QList<int>(words.size(), -1);
    QList<bool> stays = QList<bool>(words.size(), false); ///< It is drawn where it was, or only shifted.

    int count() const { return static_cast<int>(words.size()); }
    bool differs(int index) const { return index >= 0 && index < count() && partners[index] < 0; }

    /// A phrase ends with its block, or at a wide gap. True past either end.
    bool opensPhrase(int index) const;
    QList<WordRange> phrasesIn(WordRange range) const;

    QString textOf(WordRange range) const;
    QRect boxOf(WordRange range) const;
};

bool shareALine(const PageWord &one, const PageWord &other);

/// Words that went, and those that stand in their place. Either may be empty.
struct WordEdit {
    WordRange gone;
    WordRange come;
};

/// Finds the partners, and gives what lies between them.
QList<WordEdit> matchWords(WordSide &before, WordSide &after, const Comparison &comparison);

} // namespace forge
