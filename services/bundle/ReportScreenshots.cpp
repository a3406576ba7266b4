#include "models/items/RunRows.h"
#include "models/items/SceneNames.h"
#include "services/bundle/ReportParts.h"

#include <QHash>

namespace forge::report {
namespace {

/// A page of this much still opens at once, and fits in a mail.
constexpr qsizetype embeddedImageBytes = 8LL << 20;
constexpr qsizetype shownRegions = 50;
constexpr qsizetype spokenRegions = 5;

struct ReviewedShot {
    const ScreenshotEvidence *shot = nullptr;
    std::optional<ImageReview> review;
    QList<PinnedComment> comments;

    bool matters() const { return needsReview(shot->verdict) || review || !comments.isEmpty(); }
    /// What was objected to comes first, then what nobody saw, and within those the largest change.
    auto rank() const
    {
        const bool objected = (review && review->decision == ImageDecision::Rejected) || !comments.isEmpty();
        return std::tuple(!objected, review.has_value(), -shot->comparison.regions.value(0).significance, shot);
    }
};

QList<ReviewedShot> withReviews(const ScreenshotList &list)
{
    QList<ReviewedShot> shots;
    QHash<QString, qsizetype> places;
    for (const ScreenshotEvidence &shot : list.screenshots) {
        places.insert(shot.id, shots.size());
        shots << ReviewedShot{&shot};
    }
    for (const ImageReview &review : list.review.reviews) {
        if (places.contains(review.screenshot))
            shots[places[review.screenshot]].review = review;
    }
    for (const PinnedComment &comment : list.review.comments) {
        if (places.contains(comment.screenshot))
            shots[places[comment.screenshot]].comments << comment;
    }
    return shots;
}

Html frameAround(const ImageArea &area, RegionKind kind)
{
    constexpr int margin = 4;
    return tag("rect." + wireName(kind).toLatin1(), {},
               {{"x", QString::number(area.x - margin)},
                {"y", QString::number(area.y - margin)},
                {"width", QString::number(area.width + 2 * margin)},
                {"height", QString::number(area.height + 2 * margin)},
                {"rx", QString::number(margin)}});
}

Html marksOn(const ReviewedShot &one, bool before, int width)
{
    Html marks;
    for (const ImageRegion &region : one.shot->comparison.regions.mid(0, shownRegions)) {
        if ((region.kind == RegionKind::Removed) == before)
            marks << frameAround(region, region.kind);
    }
    const QString radius = QString::number(std::max(width / 50, 10));
    for (qsizetype index = 0; !before && index < one.comments.size(); ++index) {
        const PinnedComment &comment = one.comments[index];
        if (comment.x && comment.y)
            marks << tag("g.pin",
                         {tag("circle", {}, {{"r", radius}}),
                          tag("text", {QString::number(index + 1)}, {{"font-size", radius}})},
                         {{"transform", QString("translate(%1 %2)").arg(*comment.x).arg(*comment.y)}});
    }
    return marks;
}

/// Takes the image's size out of `room`.
Result<Html> figureOf(const ReportContents &contents, const ReviewedShot &one, bool before, qsizetype &room)
{
    const ScreenshotEvidence &shot = *one.shot;
    const QString earlier = shot.baseline == Baseline::Design ? tr("Design") : tr("Before");
    const QString caption = before ? earlier : tr("After");
    const std::optional<QString> &digest = before ? shot.before : shot.after;
    if (!digest)
        return tag("figure", {tag("figcaption", {caption}), remark(tr("This page could not be captured here."))});
    const QByteArray bytes = TRY(contents.read(*digest));
    room -= bytes.size();
    const ImageSize viewport{viewportOf(shot).width(), viewportOf(shot).height()};
    const ImageSize size = (before ? shot.comparison.beforeSize : shot.comparison.afterSize).value_or(viewport);
    const QString address = QString("data:image/%1;base64,").arg(suffixOfImage(bytes).replace("jpg", "jpeg"));
    const Html image = tag("image", {}, {{"width", "100%"}, {"height", "100%"}, {"href", address + bytes.toBase64()}});
    const Html picture = tag("svg", {image, marksOn(one, before, size.width)},
                             {{"viewBox", QString("0 0 %1 %2").arg(size.width).arg(size.height)},
                              {"width", QString::number(size.width)},
                              {"role", "img"},
                              {"aria-label", caption + ", " + titleOf(shot)}});
    return tag("figure", {tag("figcaption", {caption, tag("code", {shortDigest(*digest)})}), picture});
}

Html notesOn(const ReviewedShot &one)
{
    Html notes;
    for (const ImageRegion &region : one.shot->comparison.regions.mid(0, spokenRegions)) {
        if (region.summary)
            notes << tag("li", {*region.summary});
    }
    for (const Finding &finding : one.shot->findings)
        notes << tag("li.muted", {finding.summary});
    Html comments;
    for (const PinnedComment &comment : one.comments)
        comments << tag("li", {tag("span.prose", {comment.text}), " ", tag("span.muted", {"– " + comment.actor})});
    return (notes.isEmpty() ? Html() : tag("ul.notes", {notes}))
           << (comments.isEmpty() ? Html() : tag("ol.comments", {comments}));
}

QList<Html> titleRow(const ReviewedShot &one)
{
    const ListRow row = rowOf(*one.shot);
    QList<Html> items{tag("strong", {row.title}), tag("span.grow.muted", {row.detail}), badge({row.word, row.tone})};
    if (one.review)
        items << badge(statusOf(*one.review));
    else if (needsReview(one.shot->verdict))
        items << badge({tr("Unseen"), Tone::Muted});
    return items;
}

} // namespace

Result<Html> screenshots(const ReportContents &contents)
{
    QList<ReviewedShot> shots = withReviews(contents.screenshots);
    std::ranges::sort(shots, {}, &ReviewedShot::rank);
    Html all;
    Html unchanged;
    qsizetype room = embeddedImageBytes;
    for (const ReviewedShot &one : std::as_const(shots)) {
        if (!one.matters()) {
            unchanged << tag("div.line", titleRow(one));
        } else if (room > 0) {
            const Html pair =
                tag("div.pair", {TRY(figureOf(contents, one, true, room)), TRY(figureOf(contents, one, false, room))});
            all << fold(titleRow(one), Html(pair) << notesOn(one), true);
        } else {
            const QString elsewhere = tr("This page has no room for more images. Open the bundle in the studio.");
            all << fold(titleRow(one), remark(elsewhere) << notesOn(one), false);
        }
    }
    const auto count = shots.size() - std::ranges::count_if(shots, &ReviewedShot::matters);
    if (count > 0)
        all << fold({tag("span.grow", {counted(count, tr("1 that did not change"), tr("%1 that did not change"))})},
                    tag("div.rows", {unchanged}), false);
    return all.isEmpty() ? all : tag("div.card.rows", {all});
}

} // namespace forge::report
