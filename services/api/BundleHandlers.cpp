#include "services/api/Core.h"

#include "services/bundle/BundleFile.h"
#include "services/bundle/Saving.h"
#include "services/bundle/Signers.h"
#include "services/exports/Attesting.h"
#include "services/exports/CoreSigner.h"

namespace forge {

void Core::handleBundles()
{
    on<ExportRun>([this](const ExportRun &request, const Caller &caller) {
        return saveBundle(request, [&](const CoreClient::Call &call) { return dispatch(call, caller); });
    });
    on<AttestRun>([this](const AttestRun &request, const Caller &caller) -> Result<Attestation> {
        TRY(settle());
        return attestRun(m_home, m_database, request.id, caller.name);
    });
    on<VerifyEvidence>([this](const VerifyEvidence &request) -> Result<BundleVerification> {
        return TRY(BundleFile::open(request.bundle))->verification(m_home, request);
    });

    on<ShowSigner>([this](const ShowSigner &) -> Result<SignerKey> {
        const PublicKey key = TRY(CoreSigner(m_home, m_database).key()).publicKey();
        return SignerKey{key.fingerprint(), key.pem()};
    });
    on<TrustSigner>([this](const TrustSigner &request) { return Signers(m_home).trust(request); });
    on<ListSigners>([this](const ListSigners &) { return Signers(m_home).list(); });
    on<DistrustSigner>([this](const DistrustSigner &request) { return Signers(m_home).distrust(request.signer); });
}

} // namespace forge
