#pragma once

#include "models/Result.h"

#include <QFileDialog>
#include <QLineEdit>

namespace forge {

/// A button that fills `edit` with a path that the operator picks.
QWidget *browseButton(QLineEdit *edit, const QString &title, QFileDialog::FileMode mode);
/// The path in `edit`, made absolute, with a leading ~ expanded as a shell would. Blank stays blank.
QString typedPath(const QLineEdit *edit);

/// Asks where to save `contents`, and writes it there off the window's thread.
void saveAs(QWidget *parent, const QString &suggestedName, const QByteArray &contents,
            const std::function<void(const Error &)> &onFailure);

} // namespace forge
