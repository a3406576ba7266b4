#include "services/evidence/WordChanges.h"

#include "services/system/Digest.h"

#include <QMultiHash>

namespace forge {

namespace {

constexpr int mostWordEdits = 2000;
constexpr qsizetype mostWordRegions = 100;
constexpr qsizetype quotedCharacters = 80;
constexpr qsizetype mostLabelWords = 4;
constexpr int wordDrift = 3;

using WordIndices = QList<qsizetype>;

/// The words of one screenshot, and what is known of each.
struct WordSide {
    const PageWords &words;
    QList<bool> differs = QList<bool>(words.size(), true);
    QList<bool> told = QList<bool>(words.size(), false); ///< A region's summary covers it.
};

/// Two values that changed places beside labels that stayed are not the same word, though they read alike.
bool isSameWord(const WordSide &before, int was, const WordSide &after, int is)
{
    if (before.words[was].text != after.words[is].text)
        return false;
    const auto leftItsLabel = [](const WordSide &side, int at) {
        return at > 0 && side.differs[at] && !side.differs[at - 1];
    };
    return !leftItsLabel(before, was) || !leftItsLabel(after, is) ||
           before.words[was - 1].text == after.words[is - 1].text;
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

/// A word that is drawn where it was, or only shifted, has not changed, wherever the markup has it now.
void excuseUnmoved(WordSide &side, const WordSide &other, const QList<ImageShift> &shifts, bool isLater)
{
    QMultiHash<QString, QPoint> places;
    for (const PageWord &word : other.words)
        places.insert(word.text, word.rect().center());
    for (qsizetype index = 0; index < side.words.size(); ++index) {
        QPoint place = side.words[index].rect().center();
        // Where shifts overlap, the later one holds.
        const auto shift = std::ranges::find_if(shifts.rbegin(), shifts.rend(), [&](const ImageShift &moved) {
            return (isLater ? moved.rect() : moved.origin()).contains(place);
        });
        if (shift != shifts.rend())
            place += QPoint(shift->dx, shift->dy) * (isLater ? -1 : 1);
        const auto [first, last] = std::as_const(places).equal_range(side.words[index].text);
        side.differs[index] =
            std::none_of(first, last, [&](QPoint there) { return (there - place).manhattanLength() <= wordDrift; });
    }
}

/// The words in `area`, from the first that differs to the last. For a whole block, all of them.
WordIndices claimWords(WordSide &side, const QRect &area, bool wholeBlock)
{
    WordIndices found;
    for (qsizetype index = 0; index < side.words.size(); ++index) {
        const QRect box = side.words[index].rect();
        if (area.contains(box.center()) || (side.differs[index] && area.intersects(box))) {
            found << index;
            side.told[index] = true;
        }
    }
    while (!wholeBlock && !found.isEmpty() && !side.differs[found.first()])
        found.removeFirst();
    while (!wholeBlock && !found.isEmpty() && !side.differs[found.last()])
        found.removeLast();
    return found;
}

QString textOfWords(const WordSide &side, const WordIndices &indices)
{
    QStringList texts;
    for (const qsizetype index : indices)
        texts << side.words[index].text;
    return texts.join(' ');
}

bool shareALine(const PageWord &one, const PageWord &other)
{
    return std::abs(one.rect().center().y() - other.rect().center().y()) < std::max(one.height, other.height) / 2;
}

/// The few words that name a value: the nearest phrase without digits on its line, or the one just above it.
QString labelOfWord(const WordSide &side, qsizetype index)
{
    static constexpr qsizetype mostLookedAt = 30;
    const PageWords &words = side.words;
    const PageWord &value = words[index];
    const auto follows = [&](qsizetype at) {
        return at > 0 && shareALine(words[at - 1], words[at]) &&
               words[at].x - words[at - 1].rect().right() < words[at].height * 2 / 3;
    };
    for (qsizetype end = index; end > std::max<qsizetype>(0, index - mostLookedAt);) {
        WordIndices phrase{end - 1};
        while (follows(phrase.first()))
            phrase.prepend(phrase.first() - 1);
        const QRect box = words[phrase.first()].rect() | words[end - 1].rect();
        const bool isAbove = end == index && box.adjusted(0, 0, 0, 2 * box.height()).intersects(value.rect());
        QString text = textOfWords(side, phrase);
        if (!isAbove && !shareALine(words[end - 1], value))
            break;
        if (std::ranges::any_of(text, [](QChar character) { return character.isLetter(); }) &&
            std::ranges::none_of(text, [](QChar character) { return character.isDigit(); })) {
            const bool isNew = std::ranges::any_of(phrase, [&](qsizetype at) { return side.differs[at]; });
            return phrase.size() > mostLabelWords || isNew ? QString() : text.chopped(text.endsWith(':') ? 1 : 0);
        }
        end = phrase.first();
    }
    return {};
}

std::optional<QString> summaryOfWords(const WordSide &before, const WordIndices &gone, const WordSide &after,
                                      const WordIndices &come)
{
    const auto shown = [](const QString &text) { return headline(printable(text), quotedCharacters); };
    const QString was = textOfWords(before, gone);
    const QString is = textOfWords(after, come);
    if (was == is)
        return std::nullopt;
    if (gone.isEmpty())
        return tr("Added \"%1\"").arg(shown(is));
    if (come.isEmpty())
        return tr("Removed \"%1\"").arg(shown(was));
    const QString change = (gone.size() == 1 && come.size() == 1 ? tr("%1 became %2") : tr(R"("%1" became "%2")"))
                               .arg(shown(was), shown(is));
    const QString label = labelOfWord(after, come.first());
    return label.isEmpty() ? change : shown(label) + ": " + change;
}

/// Takes the differing words of a stretch that no region has told of, and gives the box around them.
std::pair<WordIndices, QRect> untoldWords(const WordSide &side, qsizetype from, qsizetype to)
{
    std::pair<WordIndices, QRect> untold;
    for (qsizetype index = from; index < to; ++index) {
        if (side.differs[index] && !side.told[index]) {
            untold.first << index;
            untold.second |= side.words[index].rect();
        }
    }
    return untold;
}

QList<ImageRegion> regionsOfUntold(const WordSide &before, const WordSide &after, QList<std::pair<int, int>> common)
{
    QList<ImageRegion> regions;
    std::pair<int, int> start{0, 0};
    common.emplace_back(before.words.size(), after.words.size());
    for (const auto &end : common) {
        const auto [gone, oldBox] = untoldWords(before, start.first, end.first);
        const auto [come, newBox] = untoldWords(after, start.second, end.second);
        start = {end.first + 1, end.second + 1};
        const auto summary = summaryOfWords(before, gone, after, come);
        if (!summary || regions.size() == mostWordRegions)
            continue;
        if (come.isEmpty())
            regions << ImageRegion{ImageArea::of(oldBox), RegionKind::Removed, {}, 1, summary};
        else if (gone.isEmpty())
            regions << ImageRegion{ImageArea::of(newBox), RegionKind::Inserted, {}, 1, summary};
        else
            regions << ImageRegion{ImageArea::of(newBox), RegionKind::Changed, ImageArea::of(oldBox), 1, summary};
    }
    return regions;
}

} // namespace

Comparison explainInWords(Comparison comparison, const PageWords &before, const PageWords &after)
{
    if (comparison.verdict != ImageVerdict::Noise && comparison.verdict != ImageVerdict::Changed)
        return comparison;
    WordSide earlier{before};
    WordSide later{after};
    excuseUnmoved(earlier, later, comparison.shifts, false);
    excuseUnmoved(later, earlier, comparison.shifts, true);
    const QList<std::pair<int, int>> common = commonWords(earlier, later);
    for (const auto &[was, is] : common)
        earlier.differs[was] = later.differs[is] = false;

    for (ImageRegion &region : comparison.regions) {
        const bool whole = region.kind != RegionKind::Changed;
        const QRect oldArea = region.kind == RegionKind::Inserted ? QRect() : region.before.value_or(region).rect();
        const QRect newArea = region.kind == RegionKind::Removed ? QRect() : region.rect();
        const WordIndices gone = claimWords(earlier, oldArea, whole);
        region.summary = summaryOfWords(earlier, gone, later, claimWords(later, newArea, whole));
    }
    // Such a pair may share a group only with those whose words changed alike.
    for (const ImageRegion &region : regionsOfUntold(earlier, later, common)) {
        comparison.verdict = ImageVerdict::Changed;
        comparison.regions << region;
        comparison.signature = shortDigest(digestOf((comparison.signature.value_or("") + *region.summary).toUtf8()));
    }
    return comparison;
}

} // namespace forge
