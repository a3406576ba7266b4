#pragma once

#include "ui/shell/Studio.h"

namespace forge {

/// Shows the design image that a screenshot's scene has in a project, and lets it be set, replaced or removed.
void askForDesign(Studio &studio, const QString &projectId, const Screenshot &screenshot, QWidget *parent);

} // namespace forge
