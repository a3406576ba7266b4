#pragma once

#include "ui/shell/Studio.h"

namespace forge {

void askToAddProject(Studio &studio, QWidget *parent);
/// `recipe` is what a run would execute now.
void askToEditProject(Studio &studio, QWidget *parent, const Project &project, const Recipe &recipe);
void askToRemoveProject(Studio &studio, QWidget *parent, const Project &project);

} // namespace forge
