#pragma once

#include <QWidget>

#include <functional>

namespace forge {

/// Shows one file or folder, or two of them side by side, in a window of its own.
using FileOpener = std::function<void(const QStringList &paths)>;

/// Hands `opener` what is dropped on `window`, and what is chosen through chooseFilesToOpen.
void openFilesWith(QWidget &window, const FileOpener &opener);

/// Asks for the files, on behalf of the window that `widget` is in.
void chooseFilesToOpen(QWidget &widget);

} // namespace forge
