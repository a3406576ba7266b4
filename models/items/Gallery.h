#pragma once

#include "models/Labels.h"

#include <QHash>

namespace forge {

enum class GalleryFilter : std::uint8_t { NeedsReview, Changed, All };

/// A screenshot, by its place in the gallery, or a heading over `count` of them.
struct GalleryRow {
    int screenshot = -1;
    QString heading;
    int count = 0;

    bool isHeading() const { return screenshot < 0; }
    bool operator==(const GalleryRow &) const = default;
};

struct ReviewTally {
    int approved = 0;
    int rejected = 0;
    int unseen = 0;

    int total() const { return approved + rejected + unseen; }
};

/// The screenshots under review, with their verdicts and comments, and the order in which to look at them.
class Gallery
{
public:
    /// Content that only moved gets a region too, so that it is outlined and stepped to.
    void setScreenshots(QList<ScreenshotEvidence> screenshots);
    void setReview(const ScreenshotReview &review);

    int size() const { return m_screenshots.size(); }
    const ScreenshotEvidence &at(int place) const { return m_screenshots.at(place); }
    /// -1 if there is none.
    int placeOf(const QString &id) const { return m_places.value(id, -1); }

    /// False for images that are only looked at, with nothing to compare them with.
    bool isComparison() const { return m_isComparison; }

    /// Null without a verdict.
    const ImageReview *reviewAt(int place) const;
    std::optional<ImageDecision> decisionAt(int place) const;
    bool isUnseen(int place) const { return needsReview(at(place).verdict) && !decisionAt(place); }
    /// The person's verdict, or until then the comparison's.
    Status statusAt(int place) const;
    QList<PinnedComment> commentsAt(int place) const { return m_comments.value(place); }
    ReviewTally tally() const;

    /// All that show the same change as this one, which is among them.
    QList<int> groupAt(int place) const;
    /// The states of its journey in the same viewport and theme, in order. Empty for a page.
    QList<GalleryRow> journeyAt(int place) const;
    /// A section for each shared change and one for all other changes, the most significant first, then the unchanged.
    QList<GalleryRow> arranged(GalleryFilter filter, const QString &text) const;

private:
    struct Section {
        QString heading;
        QList<int> places;
    };

    void rank();
    bool passes(int place, GalleryFilter filter) const;

    QList<ScreenshotEvidence> m_screenshots;
    QHash<QString, int> m_places;
    QHash<QString, QList<int>> m_groups; ///< By signature.
    QList<Section> m_sections;
    bool m_isComparison = true;
    QList<std::optional<ImageReview>> m_reviews;
    QHash<int, QList<PinnedComment>> m_comments;
};

/// An image that has no earlier one, and yet is not new: it was opened by itself.
bool standsAlone(const Screenshot &screenshot);
/// The region's own words, or else its kind and size.
QString wordsFor(const ImageRegion &region);
QString nameOf(FindingKind kind);

} // namespace forge
