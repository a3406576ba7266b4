#include "app/cli/Printers.h"

#include "models/Findings.h"
#include "models/items/SceneNames.h"

namespace forge {
namespace {

constexpr qsizetype regionsShown = 3;

QString regionText(const ImageRegion &region)
{
    const std::array forms{tr("%1x%2 changed at %3, %4"), tr("%1x%2 inserted at %3, %4"),
                           tr("%1x%2 removed at %3, %4")};
    return region.summary.value_or(
        pick(region.kind, forms).arg(region.width).arg(region.height).arg(region.x).arg(region.y));
}

Spans commentRow(const PinnedComment &comment)
{
    const QString place = comment.x ? QString("%1, %2").arg(*comment.x).arg(comment.y.value()) : QString();
    return {comment.id, muted(tr("on %1").arg(comment.screenshot)), muted(place), muted(comment.actor), comment.text};
}

void printProgress(const ScreenshotReview &review)
{
    Console::output().line({Status{tr("Approved: %1. Rejected: %2. Left to review: %3.")
                                       .arg(review.approved)
                                       .arg(review.rejected)
                                       .arg(review.unseen),
                                   review.allowsAcceptance() ? Tone::Ok : Tone::Warn}});
}

} // namespace

QString sceneText(const Scene &scene)
{
    return QStringList{titleOf(scene), scene.viewport, wireName(scene.theme)}.join("  ");
}

void print(const ScreenshotList &list)
{
    const Console console = Console::output();
    if (list.screenshots.isEmpty())
        return console.line({tr("This run took no screenshots. Declare pages under [browser] in forge.toml.")});
    QHash<QString, ImageReview> reviews;
    for (const ImageReview &review : list.review.reviews)
        reviews.insert(review.screenshot, review);
    QHash<QString, int> groupSizes;
    for (const ScreenshotEvidence &shot : list.screenshots)
        ++groupSizes[shot.comparison.signature.value_or("")];

    QList<Spans> rows;
    for (const ScreenshotEvidence &shot : list.screenshots) {
        rows << Spans{shot.id, statusOf(shot.verdict), strong(sceneText(shot))};
        const auto add = [&](const Span &text) { rows << Spans{"", "", text}; };
        const QList<ImageRegion> &regions = shot.comparison.regions;
        for (const ImageRegion &region : regions.mid(0, regionsShown))
            add(regionText(region));
        if (regions.size() > regionsShown)
            add(muted(counted(regions.size() - regionsShown, tr("One more region."), tr("%1 more regions."))));
        if (const auto signature = shot.comparison.signature; signature && groupSizes[*signature] > 1)
            add(muted(
                tr("One of %1 with this change: --group %2").arg(groupSizes[*signature]).arg(shortDigest(*signature))));
        for (const Finding &finding : shot.findings) {
            if (isAmiss(finding))
                add({finding.summary, Tone::Warn});
        }
        if (reviews.contains(shot.id))
            add(statusOf(reviews[shot.id]));
    }
    console.table(rows);
    console.line();
    printProgress(list.review);
    if (list.review.unseen > 0) {
        console.line({muted(tr("Look at one: forge screenshot image ID > page.png"))});
        console.line({muted(tr("Then: forge screenshot approve RUN --screenshot ID, or --all"))});
    }
}

void print(const ScreenshotReview &review)
{
    QList<Spans> comments;
    for (const PinnedComment &comment : review.comments)
        comments << commentRow(comment);
    Console::output().table(comments);
    printProgress(review);
}

void print(const PinnedComment &comment)
{
    Console::output().table({commentRow(comment)});
}

void print(const ReferenceList &list)
{
    QList<Spans> rows;
    for (const DesignReference &reference : list.references)
        rows << Spans{strong(sceneText(reference)), muted(shortDigest(reference.image))};
    Console::output().table(rows);
    if (rows.isEmpty())
        Console::output().line({tr("No design images. Every page is compared with its base.")});
}

} // namespace forge
