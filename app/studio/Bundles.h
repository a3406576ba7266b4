#pragma once

#include <QString>

class QWidget;

namespace forge {

/// Whether it begins as a bundle does. A damaged one counts, so that its window can say what is wrong.
bool isBundle(const QString &path);

/// A window that has not been shown, and which the caller owns. It needs no database.
QWidget *openBundle(const QString &path, const QString &settingsFile);

} // namespace forge
