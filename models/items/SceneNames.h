#pragma once

#include "models/Labels.h"

#include <QSize>

namespace forge {

// How a scene and a person's verdict on it read, wherever they are shown.

/// The route, or the journey and its state.
QString titleOf(const Scene &scene);
/// Empty if the scene names none.
QSize viewportOf(const Scene &scene);

Status statusOf(ImageDecision decision);
/// With the name of who gave it.
Status statusOf(const ImageReview &review);

} // namespace forge
