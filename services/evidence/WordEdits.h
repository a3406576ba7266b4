#pragma once

#include "services/evidence/WordMatching.h"

namespace forge {

/// Makes one edit of those that only a word or two of the same phrase lie between.
QList<WordEdit> joinNearEdits(const WordSide &before, const WordSide &after, const QList<WordEdit> &edits);

/// Sets each phrase against the one that took its place. What was only added or removed comes after those.
QList<WordEdit> splitByPhrase(const WordSide &before, const WordSide &after, const WordEdit &edit);

/// Blank if there are no edits.
QString describeEdits(const WordSide &before, const WordSide &after, const QList<WordEdit> &edits);

/// For words that read as they did, but are drawn otherwise or elsewhere.
QString describeLook(const WordSide &side, WordRange range);
QString describeMove(const WordSide &side, WordRange range);

/// Names a small area without words by the phrase to its left, if there is one.
std::optional<QString> describeGraphic(const WordSide &side, const QRect &area);

} // namespace forge
