#pragma once

#include <QStringList>

class QWidget;

namespace forge {

/// Shows tool lists, images, folders of images or bundles in windows that need no core. It takes one path or two.
void openDocuments(const QStringList &paths, const QString &settingsFile);

/// Has `window` open whatever is dropped on it, or chosen in its File menu.
void acceptDocuments(QWidget &window, const QString &settingsFile);

} // namespace forge
