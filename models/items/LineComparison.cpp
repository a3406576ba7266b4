#include "models/items/LineComparison.h"

#include <QHash>
#include <QRegularExpression>

#include <functional>
#include <span>

namespace forge {
namespace {

/// Alignment is quadratic, so anything larger is compared by position or not at all.
constexpr qsizetype maxLineComparisons = 2500;
constexpr qsizetype maxWordComparisons = 90'000;
constexpr int similarPercent = 35;

/// The pairs, in order on both sides, with the highest total score. A score of 0 forbids a pair.
template<class Score>
QList<LinePair> align(qsizetype beforeCount, qsizetype afterCount, Score score)
{
    QList<int> table((beforeCount + 1) * (afterCount + 1));
    const auto best = [&](qsizetype before, qsizetype after) -> int & {
        return table[before * (afterCount + 1) + after];
    };
    for (qsizetype before = beforeCount - 1; before >= 0; --before) {
        for (qsizetype after = afterCount - 1; after >= 0; --after) {
            best(before, after) = std::max(
                {best(before + 1, after), best(before, after + 1), best(before + 1, after + 1) + score(before, after)});
        }
    }

    QList<LinePair> pairs;
    for (int before = 0, after = 0; before < beforeCount && after < afterCount;) {
        const int gain = score(before, after);
        if (gain > 0 && best(before, after) == best(before + 1, after + 1) + gain)
            pairs << LinePair{before++, after++};
        else if (best(before, after) == best(before + 1, after))
            ++before;
        else
            ++after;
    }
    return pairs;
}

/// How much of two lines is a shared start and end, in percent; 0 if it is too little to mean anything.
int likeness(QStringView one, QStringView other)
{
    const qsizetype shorter = std::min(one.size(), other.size());
    const qsizetype start = std::ranges::mismatch(one, other).in1 - one.begin();
    const qsizetype end =
        std::ranges::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).in1 - one.rbegin();
    const qsizetype percent = 200 * std::min(start + end, shorter) / std::max<qsizetype>(1, one.size() + other.size());
    return percent >= similarPercent ? static_cast<int>(percent) : 0;
}

QList<QStringView> wordsOf(const QString &line)
{
    static const QRegularExpression word(R"(\w+|\s+|.)", QRegularExpression::UseUnicodePropertiesOption);
    QList<QStringView> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(line))
        words << QStringView(line).mid(match.capturedStart(), match.capturedLength());
    return words;
}

using Words = std::span<const QStringView>;

/// The pairs that keep the most characters, or none if there are too many words to try.
QList<LinePair> alignWords(Words before, Words after)
{
    if (std::ssize(before) * std::ssize(after) > maxWordComparisons)
        return {};
    return align(std::ssize(before), std::ssize(after), [&](qsizetype one, qsizetype other) {
        return before[one] == after[other] ? static_cast<int>(before[one].size()) : 0;
    });
}

/// The longest series, in order on both sides, of words that each side has just once.
QList<LinePair> landmarksOf(Words before, Words after)
{
    constexpr int repeated = -2;
    QHash<QStringView, LinePair> places;
    const auto record = [&](Words words, int LinePair::*side) {
        for (int index = 0; index < std::ssize(words); ++index) {
            int &place = places[words[index]].*side;
            place = place == -1 ? index : repeated;
        }
    };
    record(before, &LinePair::before);
    record(after, &LinePair::after);

    QList<LinePair> ends; // Of the best series of each length.
    QList<LinePair> previous(std::ssize(before));
    for (const QStringView word : before) {
        const LinePair place = places.value(word);
        if (place.before < 0 || place.after < 0)
            continue;
        const qsizetype length = std::ranges::lower_bound(ends, place.after, {}, &LinePair::after) - ends.begin();
        previous[place.before] = ends.value(length - 1);
        ends.resize(std::max(ends.size(), length + 1));
        ends[length] = place;
    }
    QList<LinePair> series;
    for (LinePair place = ends.value(ends.size() - 1); place.before >= 0; place = previous[place.before])
        series.prepend(place);
    return series;
}

/// Calls `keep` with each shared word. A long middle is cut at its landmarks, for a bounded number of `rounds`. Each
/// alignment is paid for out of `comparisons`.
void matchWords(Words before, Words after, int rounds, qsizetype &comparisons,
                const std::function<void(QStringView, QStringView)> &keep)
{
    while (!before.empty() && !after.empty() && before.front() == after.front()) {
        keep(before.front(), after.front());
        before = before.subspan(1);
        after = after.subspan(1);
    }
    const auto tail = static_cast<std::size_t>(
        std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).in1 - before.rbegin());
    const Words oldMiddle = before.first(before.size() - tail);
    const Words newMiddle = after.first(after.size() - tail);
    const qsizetype cost = std::ssize(oldMiddle) * std::ssize(newMiddle);
    if (cost <= std::min(comparisons, maxWordComparisons)) {
        comparisons -= cost;
        for (const LinePair pair : alignWords(oldMiddle, newMiddle))
            keep(oldMiddle[pair.before], newMiddle[pair.after]);
    } else if (rounds > 0) {
        QList<LinePair> cuts = landmarksOf(oldMiddle, newMiddle);
        cuts << LinePair{static_cast<int>(oldMiddle.size()), static_cast<int>(newMiddle.size())};
        LinePair done{0, 0};
        for (const LinePair cut : cuts) {
            matchWords(oldMiddle.first(cut.before).subspan(done.before), newMiddle.first(cut.after).subspan(done.after),
                       rounds - 1, comparisons, keep);
            done = cut;
        }
    }
    for (std::size_t index = 0; index < tail; ++index)
        keep(before.last(tail)[index], after.last(tail)[index]);
}

/// The stretches of `line` between the words that are kept.
QList<TextSpan> spansBetween(const QString &line, const QList<QStringView> &kept)
{
    QList<TextSpan> spans;
    int at = 0;
    const auto reach = [&](int end) {
        if (end == at)
            return;
        // A lone character between two changes reads better as part of them.
        const bool joins = !spans.isEmpty() && spans.last().start + spans.last().length == at - 1;
        if (joins)
            spans.last().length = end - spans.last().start;
        else
            spans << TextSpan{at, end - at};
    };
    for (const QStringView word : kept) {
        const int start = static_cast<int>(word.data() - line.data());
        reach(start);
        at = start + static_cast<int>(word.size());
    }
    reach(static_cast<int>(line.size()));
    return spans;
}

} // namespace

QList<LinePair> pairLines(const QStringList &before, const QStringList &after)
{
    QList<LinePair> anchors;
    if (before.size() * after.size() <= maxLineComparisons) {
        anchors = align(before.size(), after.size(), [&](qsizetype one, qsizetype other) {
            return likeness(QStringView(before[one]).trimmed(), QStringView(after[other]).trimmed());
        });
    }

    QList<LinePair> pairs;
    LinePair next{0, 0};
    const auto fillUpTo = [&](qsizetype beforeEnd, qsizetype afterEnd) {
        while (next.before < beforeEnd || next.after < afterEnd)
            pairs << LinePair{next.before < beforeEnd ? next.before++ : -1, next.after < afterEnd ? next.after++ : -1};
    };
    for (const LinePair anchor : anchors) {
        fillUpTo(anchor.before, anchor.after);
        fillUpTo(anchor.before + 1, anchor.after + 1);
    }
    fillUpTo(before.size(), after.size());
    return pairs;
}

ChangedWords changedWords(const QString &before, const QString &after)
{
    const QList<QStringView> oldWords = wordsOf(before);
    const QList<QStringView> newWords = wordsOf(after);
    QList<QStringView> oldKept;
    QList<QStringView> newKept;
    qsizetype shared = 0;
    for (const LinePair pair : alignWords(oldWords, newWords)) {
        oldKept << oldWords[pair.before];
        newKept << newWords[pair.after];
        shared += oldKept.last().trimmed().size();
    }
    if (200 * shared < similarPercent * (before.trimmed().size() + after.trimmed().size()))
        return {};
    return {spansBetween(before, oldKept), spansBetween(after, newKept)};
}

QList<SharedSpan> sharedWords(const QString &before, const QString &after)
{
    constexpr int rounds = 3;
    qsizetype comparisons = 20 * maxWordComparisons;
    const QList<QStringView> oldWords = wordsOf(before);
    const QList<QStringView> newWords = wordsOf(after);
    QList<SharedSpan> spans;
    matchWords(oldWords, newWords, rounds, comparisons, [&](QStringView oldWord, QStringView newWord) {
        const SharedSpan word{static_cast<int>(oldWord.data() - before.data()),
                              static_cast<int>(newWord.data() - after.data()), static_cast<int>(oldWord.size())};
        const bool follows = !spans.isEmpty() && spans.last().before + spans.last().length == word.before &&
                             spans.last().after + spans.last().length == word.after;
        if (follows)
            spans.last().length += word.length;
        else
            spans << word;
    });
    return spans;
}

} // namespace forge
