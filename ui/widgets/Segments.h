#pragma once

#include <QActionGroup>
#include <QTabBar>

namespace forge {

/// Tabs that stand for the actions of a group, and follow them.
QTabBar *segmentsOf(const QString &name, const QActionGroup &group);

} // namespace forge
