#include "services/evidence/WordChanges.h"

#include "services/evidence/WordEdits.h"
#include "services/system/Digest.h"

// What changed is read from the words alone, and only then given to the regions. A region compares one place with the
// same place, which after a sideways move holds other words.

namespace forge {

namespace {

constexpr qsizetype mostWordRegions = 100;
constexpr int mostRestyledWords = 8;

QRect earlierPart(const ImageRegion &region)
{
    return region.kind == RegionKind::Inserted ? QRect() : region.before.value_or(region).rect();
}

QRect laterPart(const ImageRegion &region)
{
    return region.kind == RegionKind::Removed ? QRect() : region.rect();
}

class Explainer
{
public:
    Explainer(Comparison comparison, const PageWords &before, const PageWords &after)
        : m_comparison(std::move(comparison)), m_before{before}, m_after{after}
    {}

    Comparison explain()
    {
        QList<QList<WordEdit>> told(m_comparison.regions.size());
        QList<ImageRegion> untold;
        for (const WordEdit &whole : joinNearEdits(m_before, m_after, matchWords(m_before, m_after, m_comparison))) {
            QList<WordEdit> homeless;
            for (const WordEdit &edit : splitByPhrase(m_before, m_after, whole)) {
                const qsizetype home = homeOf(edit);
                (home < 0 ? homeless : told[home]) << edit;
            }
            if (!homeless.isEmpty() && untold.size() < mostWordRegions)
                untold << regionAround(homeless);
        }
        summarize(told);
        // Such a pair may share a group only with those whose words changed alike.
        for (const ImageRegion &region : untold) {
            const QString changes = m_comparison.signature.value_or("") + region.summary.value_or("");
            m_comparison.verdict = ImageVerdict::Changed;
            m_comparison.regions << region;
            m_comparison.signature = shortDigest(digestOf(changes.toUtf8()));
        }
        return m_comparison;
    }

private:
    /// The region that shows most of the new words, or failing that of the old. Otherwise -1.
    qsizetype homeOf(const WordEdit &edit) const
    {
        const auto shared = [](const QRect &one, const QRect &other) {
            return qint64{(one & other).width()} * (one & other).height();
        };
        const QRect come = m_after.boxOf(edit.come);
        const QRect gone = m_before.boxOf(edit.gone);
        qsizetype home = -1;
        std::pair<qint64, qint64> most;
        for (qsizetype index = 0; index < m_comparison.regions.size(); ++index) {
            const ImageRegion &region = m_comparison.regions[index];
            if (const std::pair shown(shared(laterPart(region), come), shared(earlierPart(region), gone));
                shown > most) {
                most = shown;
                home = index;
            }
        }
        return home;
    }

    ImageRegion regionAround(const QList<WordEdit> &edits) const
    {
        QRect gone;
        QRect come;
        for (const WordEdit &edit : edits) {
            gone |= m_before.boxOf(edit.gone);
            come |= m_after.boxOf(edit.come);
        }
        const QString summary = describeEdits(m_before, m_after, edits);
        if (come.isEmpty())
            return {ImageArea::of(gone), RegionKind::Removed, {}, 1, summary};
        if (gone.isEmpty())
            return {ImageArea::of(come), RegionKind::Inserted, {}, 1, summary};
        return {ImageArea::of(come), RegionKind::Changed, ImageArea::of(gone), 1, summary};
    }

    /// The first words in a row that lie in the area, and that have all stayed or all moved.
    static WordRange wordsIn(const WordSide &side, const QRect &area, bool staying)
    {
        const auto counts = [&](int index) {
            return index < side.count() && !side.differs(index) && side.stays[index] == staying &&
                   area.contains(side.words[index].rect().center());
        };
        int first = 0;
        while (first < side.count() && !counts(first))
            ++first;
        int end = first;
        while (counts(end))
            ++end;
        return {first, end};
    }

    /// For a region in which no word changed. True if words moved into it or out of it.
    bool summarizeSameWords(ImageRegion &region) const
    {
        const WordRange come = wordsIn(m_after, laterPart(region), false);
        const WordRange gone = wordsIn(m_before, earlierPart(region), false);
        const WordRange kept = wordsIn(m_after, laterPart(region), true);
        if (!come.isEmpty())
            region.summary = describeMove(m_after, come);
        else if (!gone.isEmpty())
            region.summary = describeMove(m_before, gone);
        else if (!kept.isEmpty() && kept.size() <= mostRestyledWords)
            region.summary = describeLook(m_after, kept);
        else if (kept.isEmpty() && region.kind == RegionKind::Changed)
            region.summary = describeGraphic(m_after, region.rect());
        return !come.isEmpty() || !gone.isEmpty();
    }

    void summarize(const QList<QList<WordEdit>> &told)
    {
        QList<ImageRegion> news;
        QList<ImageRegion> moves;
        qint64 leastEdit = std::numeric_limits<qint64>::max();
        for (qsizetype index = 0; index < told.size(); ++index) {
            ImageRegion region = m_comparison.regions[index];
            if (!told[index].isEmpty()) {
                region.summary = describeEdits(m_before, m_after, told[index]);
                leastEdit = std::min(leastEdit, region.significance);
            }
            const bool onlyMoved = told[index].isEmpty() && summarizeSameWords(region);
            (onlyMoved ? moves : news) << region;
        }
        for (ImageRegion &region : moves)
            region.significance = std::min(region.significance, leastEdit);
        m_comparison.regions.clear();
        std::ranges::merge(news, moves, std::back_inserter(m_comparison.regions), std::greater(),
                           &ImageRegion::significance, &ImageRegion::significance);
    }

    Comparison m_comparison;
    WordSide m_before;
    WordSide m_after;
};

} // namespace

Comparison explainInWords(Comparison comparison, const PageWords &before, const PageWords &after)
{
    if (comparison.verdict != ImageVerdict::Noise && comparison.verdict != ImageVerdict::Changed)
        return comparison;
    return Explainer(std::move(comparison), before, after).explain();
}

} // namespace forge
