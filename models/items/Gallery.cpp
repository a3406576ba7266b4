#include "models/items/Gallery.h"

#include "models/items/SceneNames.h"

namespace forge {
namespace {

/// A page that came or went outranks any change within one.
qint64 significanceOf(const ScreenshotEvidence &shot)
{
    if (shot.verdict == ImageVerdict::Added || shot.verdict == ImageVerdict::Missing)
        return std::numeric_limits<qint64>::max();
    if (shot.verdict != ImageVerdict::Changed)
        return -1;
    return shot.comparison.regions.isEmpty() ? 0 : shot.comparison.regions.first().significance;
}

QString wordsForMove(const ImageShift &shift)
{
    if (shift.dx == 0)
        return (shift.dy > 0 ? tr("Moved %1 px down.") : tr("Moved %1 px up.")).arg(std::abs(shift.dy));
    if (shift.dy == 0)
        return (shift.dx > 0 ? tr("Moved %1 px to the right.") : tr("Moved %1 px to the left."))
            .arg(std::abs(shift.dx));
    return tr("Moved by %1, %2 px.").arg(shift.dx).arg(shift.dy);
}

/// What moved without a block pushing or pulling it is a change in itself, which aligning would hide.
void showMovesAsRegions(Comparison &comparison)
{
    const QList<ImageRegion> regions = comparison.regions;
    for (const ImageShift &shift : std::exchange(comparison.shifts, {})) {
        const QRect area = shift.rect();
        const auto pushes = [&](const ImageRegion &block) {
            return block.kind != RegionKind::Changed && block.x <= area.right() && area.x() <= block.rect().right();
        };
        const auto carries = [&](const ImageShift &outer) { return outer.rect().contains(area); };
        const auto liesWithin = [&](const ImageRegion &region) { return area.contains(region.rect()); };
        const bool pushed =
            shift.dx == 0 && std::ranges::any_of(regions, pushes) && std::ranges::none_of(comparison.shifts, carries);
        if (pushed || std::ranges::any_of(regions, liesWithin))
            comparison.shifts << shift;
        if (!pushed)
            comparison.regions << ImageRegion{ImageArea::of(area), RegionKind::Changed, ImageArea::of(shift.origin()),
                                              0, wordsForMove(shift)};
    }
}

bool mentions(const ScreenshotEvidence &shot, const QString &word)
{
    const auto holds = [&](const QString &text) { return text.contains(word, Qt::CaseInsensitive); };
    return holds(shot.route) || holds(shot.journey) || holds(shot.state) || holds(shot.viewport) ||
           (!shot.viewport.isEmpty() && holds(shot.theme == ColorScheme::Dark ? tr("dark") : tr("light"))) ||
           std::ranges::any_of(shot.comparison.regions,
                               [&](const ImageRegion &region) { return region.summary && holds(*region.summary); });
}

} // namespace

void Gallery::setScreenshots(QList<ScreenshotEvidence> screenshots)
{
    *this = {};
    m_screenshots = std::move(screenshots);
    m_reviews.resize(size());
    m_isComparison = std::ranges::none_of(m_screenshots, standsAlone);
    for (int place = 0; place < size(); ++place) {
        showMovesAsRegions(m_screenshots[place].comparison);
        m_places.insert(at(place).id, place);
        if (const std::optional<QString> &signature = at(place).comparison.signature)
            m_groups[*signature] << place;
    }
    rank();
}

void Gallery::rank()
{
    std::vector<std::pair<qint64, int>> order;
    order.reserve(size());
    for (int place = 0; place < size(); ++place)
        order.emplace_back(-significanceOf(at(place)), place);
    std::ranges::sort(order);

    QHash<QString, qsizetype> sectionOf;
    for (const auto &[weight, place] : order) {
        const ScreenshotEvidence &shot = at(place);
        const bool shared = groupAt(place).size() > 1;
        const QString key = shared ? "=" + *shot.comparison.signature : QString::number(needsReview(shot.verdict));
        if (!sectionOf.contains(key)) {
            sectionOf.insert(key, m_sections.size());
            const std::optional<QString> words = shot.comparison.regions.value(0).summary;
            if (shared)
                m_sections << Section{words ? tr("Same change: %1").arg(*words) : tr("Same change")};
            else if (!m_isComparison)
                m_sections << Section{tr("Images")};
            else
                m_sections << Section{needsReview(shot.verdict) ? tr("Individual changes") : tr("Unchanged")};
        }
        m_sections[sectionOf.value(key)].places << place;
    }
}

void Gallery::setReview(const ScreenshotReview &review)
{
    m_reviews.fill(std::nullopt);
    m_comments.clear();
    for (const ImageReview &given : review.reviews) {
        if (const int place = placeOf(given.screenshot); place >= 0)
            m_reviews[place] = given;
    }
    for (const PinnedComment &comment : review.comments)
        m_comments[placeOf(comment.screenshot)] << comment;
}

const ImageReview *Gallery::reviewAt(int place) const
{
    const std::optional<ImageReview> &review = m_reviews.at(place);
    return review ? &*review : nullptr;
}

std::optional<ImageDecision> Gallery::decisionAt(int place) const
{
    const ImageReview *review = reviewAt(place);
    return review ? std::optional(review->decision) : std::nullopt;
}

Status Gallery::statusAt(int place) const
{
    if (const ImageReview *review = reviewAt(place))
        return statusOf(review->decision);
    return m_isComparison ? statusOf(at(place).verdict) : Status{};
}

ReviewTally Gallery::tally() const
{
    ReviewTally tally;
    for (int place = 0; place < size(); ++place) {
        if (const std::optional<ImageDecision> decision = decisionAt(place))
            ++(*decision == ImageDecision::Approved ? tally.approved : tally.rejected);
        else if (isUnseen(place))
            ++tally.unseen;
    }
    return tally;
}

QList<int> Gallery::groupAt(int place) const
{
    const std::optional<QString> &signature = at(place).comparison.signature;
    return signature ? m_groups.value(*signature) : QList<int>{place};
}

QList<GalleryRow> Gallery::journeyAt(int place) const
{
    const ScreenshotEvidence &own = at(place);
    QList<GalleryRow> states;
    for (int other = 0; other < size() && !own.journey.isEmpty(); ++other) {
        if (at(other).journey == own.journey && at(other).viewport == own.viewport && at(other).theme == own.theme)
            states << GalleryRow{other};
    }
    return states;
}

bool Gallery::passes(int place, GalleryFilter filter) const
{
    if (filter == GalleryFilter::NeedsReview)
        return isUnseen(place);
    // An unchanged page that was rejected holds up the run, and so must not be hidden.
    return filter == GalleryFilter::All || needsReview(at(place).verdict) || decisionAt(place);
}

QList<GalleryRow> Gallery::arranged(GalleryFilter filter, const QString &text) const
{
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    QList<GalleryRow> rows;
    for (const Section &section : m_sections) {
        QList<GalleryRow> members;
        for (const int place : section.places) {
            const auto mentioned = [&](const QString &word) { return mentions(at(place), word); };
            if (passes(place, filter) && std::ranges::all_of(words, mentioned))
                members << GalleryRow{place};
        }
        if (!members.isEmpty())
            rows << GalleryRow{.heading = section.heading, .count = static_cast<int>(members.size())} << members;
    }
    return rows;
}

bool standsAlone(const Screenshot &screenshot)
{
    return !screenshot.before && screenshot.after && !needsReview(screenshot.verdict);
}

QString wordsFor(const ImageRegion &region)
{
    const std::array kinds{tr("An area of %1 × %2 px changed."), tr("A block of %1 × %2 px was inserted."),
                           tr("A block of %1 × %2 px was removed.")};
    return region.summary.value_or(pick(region.kind, kinds).arg(region.width).arg(region.height));
}

QString nameOf(FindingKind kind)
{
    return pick(kind, std::array{tr("Sideways scrolling"), tr("Text cut off"), tr("Control covered"),
                                 tr("First Tab stop"), tr("Response"), tr("Refused origin"), tr("Console error")});
}

} // namespace forge
