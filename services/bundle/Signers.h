#pragma once

#include "models/operations/BundleOperations.h"
#include "services/system/Home.h"

namespace forge {

/// The keys that a home trusts, which it keeps in signers.json. It needs no database.
class Signers
{
public:
    explicit Signers(Home home) : m_home(std::move(home)) {}

    Result<SignerList> list() const;
    /// A key that is trusted already takes the new name.
    Result<SignerList> trust(const TrustSigner &request) const;
    Result<SignerList> distrust(const QString &nameOrFingerprint) const;
    /// Trusts a key of this home's own core, the first time that it is seen. So distrusting one lasts.
    Result<void> noteOwn(const QString &fingerprint) const;

private:
    Home m_home;
};

/// Takes a whole fingerprint, or the path of a PEM file.
Result<QString> fingerprintOfKey(const QString &key);

} // namespace forge
