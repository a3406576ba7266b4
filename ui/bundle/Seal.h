#pragma once

#include "models/Bundle.h"

#include <QAction>
#include <QLayout>

namespace forge {

/// Who signed, whether they are trusted, and what is damaged. Good news takes one line.
QLayout *sealOf(const BundleVerification &verification, QAction *trust, QAction *details);

/// A line for each of the first `most` damaged parts, and one that counts the rest.
QString damageText(const QList<PartDamage> &damage, qsizetype most);

} // namespace forge
