#pragma once

#include "models/items/ToolDecisions.h"

#include <QWidget>

#include <functional>

namespace forge {

/// Says which of the tools of `verdict` it would cover and which it would leave, and hands on what the operator
/// confirms. `group` names them all.
void confirmGroup(QWidget *parent, const ToolDecisions &decisions, const QString &group, const ToolVerdict &verdict,
                  const std::function<void(const ToolVerdict &)> &onConfirmed);

} // namespace forge
