#pragma once

#include <QActionGroup>
#include <QSettings>
#include <QWidget>

namespace forge {

/// Adds an action for each ThemeChoice, in its order.
void addThemeActions(QActionGroup &themes);

/// Applies the saved theme. Then, for as long as `themes` lasts, it saves and applies what is chosen there, and follows
/// the desktop when that tells `window` of a change.
void keepTheme(QWidget &window, QActionGroup &themes, const QSettings &settings);

/// Both of those, for a window that has no such actions yet.
QList<QAction *> themeActionsOf(QWidget &window, const QSettings &settings);

} // namespace forge
