#include "models/items/SceneNames.h"

namespace forge {

QString titleOf(const Scene &scene)
{
    return scene.journey.isEmpty() ? scene.route : scene.journey + " › " + scene.state;
}

QSize viewportOf(const Scene &scene)
{
    return {scene.viewport.section('x', 0, 0).toInt(), scene.viewport.section('x', 1).toInt()};
}

Status statusOf(ImageDecision decision)
{
    return decision == ImageDecision::Approved ? Status{tr("Approved"), Tone::Ok}
                                               : Status{tr("Rejected"), Tone::Danger};
}

Status statusOf(const ImageReview &review)
{
    const QString form = review.decision == ImageDecision::Approved ? tr("Approved by %1") : tr("Rejected by %1");
    return {form.arg(review.actor), statusOf(review.decision).tone};
}

} // namespace forge
