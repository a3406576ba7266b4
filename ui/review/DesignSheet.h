#pragma once

#include "ui/shell/Studio.h"

namespace forge {

/// Shows the `design` image of a screenshot's scene, if it has one, and lets it be set, replaced or removed.
void askForDesign(Studio &studio, const Screenshot &screenshot, const std::optional<QString> &design, QWidget *parent);

} // namespace forge
