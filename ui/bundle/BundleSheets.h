#pragma once

#include "models/Bundle.h"
#include "models/CoreClient.h"

#include <QWidget>

namespace forge {

void askToExport(CoreClient &core, QWidget *parent, const Run &run);
void showSignature(QWidget *parent, const BundleVerification &verification);
/// The operator must bring the fingerprint. One that was taken from the bundle would prove nothing.
void askToTrust(CoreClient &bundle, QWidget *parent, const QString &fingerprint,
                const std::function<void()> &onTrusted);

} // namespace forge
