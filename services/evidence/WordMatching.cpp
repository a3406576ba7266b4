#include "services/evidence/WordMatching.h"

#include <QMultiHash>
#include <QSet>

namespace forge {

namespace {

constexpr int mostWordEdits = 2000;
constexpr int mostValueWords = 3;
constexpr int wordDrift = 3;

/// For each word, the one that the other side draws in the same place, wherever the markup has it. Otherwise -1.
QList<int> twinsOf(WordSide &side, const WordSide &other, const Comparison &comparison, bool isLater)
{
    QMultiHash<QString, int> byText;
    for (int index = 0; index < other.count(); ++index)
        byText.insert(other.words[index].text, index);
    const QList<ImageShift> &shifts = comparison.shifts;
    QList<int> twins(side.count(), -1);
    for (int index = 0; index < side.count(); ++index) {
        QPoint place = side.words[index].rect().center();
        const auto isInOwnBlock = [&](const ImageRegion &region) {
            return region.kind == (isLater ? RegionKind::Inserted : RegionKind::Removed) &&
                   region.rect().contains(place);
        };
        if (std::ranges::any_of(comparison.regions, isInOwnBlock))
            continue;
        // Where shifts overlap, the later one holds.
        const auto shift = std::ranges::find_if(shifts.rbegin(), shifts.rend(), [&](const ImageShift &moved) {
            return (isLater ? moved.rect() : moved.origin()).contains(place);
        });
        if (shift != shifts.rend())
            place += QPoint(shift->dx, shift->dy) * (isLater ? -1 : 1);
        const auto [first, last] = std::as_const(byText).equal_range(side.words[index].text);
        const auto twin = std::find_if(first, last, [&](int there) {
            return (other.words[there].rect().center() - place).manhattanLength() <= wordDrift;
        });
        side.stays[index] = twin != last;
        twins[index] = twin != last ? *twin : -1;
    }
    return twins;
}

/// Two values that changed places beside labels that stayed are not the same word, though they read alike.
bool isSameWord(const WordSide &before, int was, const WordSide &after, int is)
{
    if (before.words[was].text != after.words[is].text)
        return false;
    const auto labelLeftBy = [](const WordSide &side, int at) {
        for (int first = at; first > std::max(0, at - mostValueWords) && !side.stays[first]; --first) {
            if (side.stays[first - 1])
                return side.words[first - 1].text;
            if (side.opensPhrase(first))
                break;
        }
        return QString();
    };
    const QString earlier = labelLeftBy(before, was);
    const QString later = labelLeftBy(after, is);
    return earlier.isEmpty() || later.isEmpty() || earlier == later;
}

/// How far into `before` a diagonal leads from `at` while the two sides agree.
int pastSameWords(const WordSide &before, const WordSide &after, int at, int diagonal)
{
    while (at < before.words.size() && at - diagonal < after.words.size() &&
           isSameWord(before, at, after, at - diagonal))
        ++at;
    return at;
}

/// The pairs of a longest common subsequence, by Myers's method. None if the two have too little in common.
QList<std::pair<int, int>> commonWords(const WordSide &before, const WordSide &after)
{
    // For each number of edits, how far into `before` each diagonal has come.
    std::vector<std::vector<int>> reach;
    const auto reached = [&](int edits, int diagonal) { return reach[edits][(diagonal + edits) / 2]; };
    const auto inserts = [&](int edits, int diagonal) {
        return diagonal == -edits ||
               (diagonal != edits && reached(edits - 1, diagonal - 1) < reached(edits - 1, diagonal + 1));
    };
    const auto startOf = [&](int edits, int diagonal) {
        if (edits == 0)
            return 0;
        return inserts(edits, diagonal) ? reached(edits - 1, diagonal + 1) : reached(edits - 1, diagonal - 1) + 1;
    };
    const auto walkBack = [&](int edits, int diagonal) {
        QList<std::pair<int, int>> pairs;
        for (; edits >= 0; --edits) {
            for (int at = reached(edits, diagonal) - 1; at >= startOf(edits, diagonal); --at)
                pairs.prepend({at, at - diagonal});
            diagonal += edits > 0 && inserts(edits, diagonal) ? 1 : -1;
        }
        return pairs;
    };
    for (int edits = 0; edits <= mostWordEdits; ++edits) {
        reach.emplace_back();
        for (int diagonal = -edits; diagonal <= edits; diagonal += 2) {
            const int at = pastSameWords(before, after, startOf(edits, diagonal), diagonal);
            reach.back().push_back(at);
            if (at >= before.words.size() && at - diagonal >= after.words.size())
                return walkBack(edits, diagonal);
        }
    }
    return {};
}

QList<WordRange> differingRuns(const WordSide &side)
{
    QList<WordRange> runs;
    for (int index = 0; index < side.count(); ++index) {
        if (side.differs(index) && side.differs(index - 1))
            ++runs.last().end;
        else if (side.differs(index))
            runs << WordRange{index, index + 1};
    }
    return runs;
}

/// Pairs the runs of differing words that follow the same word, or else that precede it.
QList<WordEdit> editsBetweenPartners(const WordSide &before, const WordSide &after)
{
    QList<WordRange> gone = differingRuns(before);
    QList<WordEdit> edits;
    for (const WordRange &come : differingRuns(after)) {
        const int first = come.first == 0 ? 0 : after.partners[come.first - 1] + 1;
        const int end = come.end == after.count() ? before.count() : after.partners[come.end];
        auto found = std::ranges::find(gone, first, &WordRange::first);
        if (found == gone.end())
            found = std::ranges::find(gone, end, &WordRange::end);
        edits << WordEdit{found == gone.end() ? WordRange() : gone.takeAt(found - gone.begin()), come};
    }
    for (const WordRange &range : gone)
        edits << WordEdit{range, {}};
    return edits;
}

/// A new row that begins like the next one is first found too late. This draws it back to where it is seen.
void drawBack(WordSide &side, WordSide &other, WordRange run)
{
    int best = 0;
    std::pair bestScore(side.opensPhrase(run.first), 0);
    for (int back = 1, gained = 0; back <= run.first; ++back) {
        const int first = run.first - back;
        if (side.differs(first) || side.words[first].text != side.words[run.end - back].text)
            break;
        gained += static_cast<int>(side.stays[run.end - back]) - static_cast<int>(side.stays[first]);
        if (const std::pair score(side.opensPhrase(first), gained); score > bestScore) {
            bestScore = score;
            best = back;
        }
    }
    for (int back = 1; back <= best; ++back) {
        const int partner = std::exchange(side.partners[run.first - back], -1);
        side.partners[run.end - back] = partner;
        other.partners[partner] = run.end - back;
    }
}

/// A card that went elsewhere is known by its words. One phrase in the place of another has not moved, though: two
/// rows may have exchanged their states.
void matchMoved(WordSide &before, WordSide &after)
{
    struct Phrase {
        WordRange range;
        bool isReplacement = false;
    };
    const QList<WordEdit> edits = editsBetweenPartners(before, after);
    QMultiHash<QString, Phrase> arrivals;
    for (const WordEdit &edit : edits) {
        for (const WordRange &phrase : after.phrasesIn(edit.come))
            arrivals.insert(after.textOf(phrase), {phrase, !edit.gone.isEmpty()});
    }
    const auto agree = [&](int was, int is) {
        return before.differs(was) && after.differs(is) && before.words[was].text == after.words[is].text;
    };
    for (const WordEdit &edit : edits) {
        for (const WordRange &phrase : before.phrasesIn(edit.gone)) {
            const QString text = before.textOf(phrase);
            const auto [first, last] = std::as_const(arrivals).equal_range(text);
            const auto arrival = std::find_if(first, last, [&](const Phrase &come) {
                return agree(phrase.first, come.range.first) &&
                       (!come.isReplacement || edit.come.isEmpty() || agree(phrase.end, come.range.end));
            });
            if (arrival == last || std::ranges::none_of(text, [](QChar sign) { return sign.isLetter(); }))
                continue;
            for (int was = phrase.first, is = arrival->range.first; agree(was, is); ++was, ++is) {
                before.partners[was] = is;
                after.partners[is] = was;
            }
        }
    }
}

QSet<QString> differingTexts(const WordSide &side)
{
    QSet<QString> texts;
    for (int index = 0; index < side.count(); ++index) {
        if (side.differs(index))
            texts << side.words[index].text;
    }
    return texts;
}

/// A word is new all the same if the other side has none like it to `spare`.
void adoptTwins(WordSide &side, const QList<int> &twins, const QSet<QString> &spare)
{
    for (int index = 0; index < side.count(); ++index) {
        if (side.differs(index) && spare.contains(side.words[index].text))
            side.partners[index] = twins[index];
    }
}

} // namespace

bool shareALine(const PageWord &one, const PageWord &other)
{
    return std::abs(one.rect().center().y() - other.rect().center().y()) < std::max(one.height, other.height) / 2;
}

bool WordSide::opensPhrase(int index) const
{
    if (index <= 0 || index >= count())
        return true;
    const PageWord &last = words[index - 1];
    const PageWord &word = words[index];
    const int gap = std::max(word.x - last.rect().right(), last.x - word.rect().right());
    return last.block != word.block || (shareALine(last, word) && gap >= word.height * 2 / 3);
}

QList<WordRange> WordSide::phrasesIn(WordRange range) const
{
    QList<WordRange> phrases;
    for (int index = range.first; index < range.end; ++index) {
        if (index == range.first || opensPhrase(index))
            phrases << WordRange{index, index};
        ++phrases.last().end;
    }
    return phrases;
}

QString WordSide::textOf(WordRange range) const
{
    QStringList texts;
    for (int index = range.first; index < range.end; ++index)
        texts << words[index].text;
    return texts.join(' ');
}

QRect WordSide::boxOf(WordRange range) const
{
    QRect box;
    for (int index = range.first; index < range.end; ++index)
        box |= words[index].rect();
    return box;
}

QList<WordEdit> matchWords(WordSide &before, WordSide &after, const Comparison &comparison)
{
    const QList<int> laterTwins = twinsOf(before, after, comparison, false);
    const QList<int> earlierTwins = twinsOf(after, before, comparison, true);
    for (const auto &[was, is] : commonWords(before, after)) {
        before.partners[was] = is;
        after.partners[is] = was;
    }
    for (const WordEdit &edit : editsBetweenPartners(before, after)) {
        if (edit.gone.isEmpty())
            drawBack(after, before, edit.come);
        else if (edit.come.isEmpty())
            drawBack(before, after, edit.gone);
    }
    const QSet<QString> spare = differingTexts(before) & differingTexts(after);
    adoptTwins(before, laterTwins, spare);
    adoptTwins(after, earlierTwins, spare);
    matchMoved(before, after);
    return editsBetweenPartners(before, after);
}

} // namespace forge
