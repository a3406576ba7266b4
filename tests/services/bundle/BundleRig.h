#pragma once

#include "services/bundle/BundleFile.h"
#include "services/bundle/Keys.h"

#include <QTemporaryDir>

namespace forge {

/// A small bundle that is made without a core, and can be taken apart.
struct BundleRig {
    using Entries = QList<std::pair<QString, QByteArray>>;

    BundleRig();

    QByteArray &entry(const QString &name);
    /// Signs the entries as they are now. `edit` may first change the statement's JSON.
    void sign(const std::function<void(QByteArray &)> &edit = {});
    QString pack() const;
    /// Packs and verifies it, trusting `key`.
    Result<BundleVerification> verify() const { return verifyFile(pack()); }
    Result<BundleVerification> verifyFile(const QString &path) const;

    QTemporaryDir folder;
    Home home{folder.filePath("home")};
    SigningKey key = SigningKey::generate();
    QString head;
    Entries entries;
};

} // namespace forge
