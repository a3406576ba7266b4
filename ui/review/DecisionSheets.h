#pragma once

#include "ui/shell/Studio.h"

namespace forge {

void askToReject(Studio &studio, QWidget *parent, const Run &run);
void askToPublish(Studio &studio, QWidget *parent, const Run &run);

} // namespace forge
