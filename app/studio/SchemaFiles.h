#pragma once

#include <QWidget>

namespace forge {

/// A window, not yet shown, that reviews one list of tools or two, the old one first. A lock file among the paths is
/// used in place of the newest list's own; alone, it is shown as documentation.
QWidget *openToolLists(const QStringList &paths, const QString &settingsFile);

} // namespace forge
