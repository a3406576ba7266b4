#pragma once

#include "models/Bundle.h"

namespace forge {

/// What a bundle's signature covers. It is written as an in-toto Statement v1, whose subject is the Git tree.
struct EvidenceStatement {
    BundleClaims claims;
    QString journalHead; ///< The hash of the journal's last entry.
    QList<BundlePart> parts;
};

QByteArray writeStatement(const EvidenceStatement &statement);
Result<EvidenceStatement> readStatement(const QByteArray &json);

/// Refuses parts past the format's limits, and names that repeat or that would be unsafe to unpack.
Result<void> requireSoundParts(const QList<BundlePart> &parts);
QStringList redactedAmong(const QList<BundlePart> &parts);

} // namespace forge
