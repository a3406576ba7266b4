#include "services/api/Core.h"

#include "services/exports/CoreSigner.h"
#include "services/upkeep/Backups.h"
#include "services/upkeep/Retention.h"
#include "services/vault/Vault.h"

namespace forge {

void Core::handleStorage()
{
    // Opening the signing key makes this home trust the bundles that the other one signed. Without the master key it
    // cannot be opened, which the reply says already.
    const auto meetingSigner = [this](auto reply) {
        if (reply)
            std::ignore = CoreSigner(m_home, m_database).existingKey();
        return reply;
    };

    on<ShowVault>([this](const ShowVault &) { return Vault(m_home, m_database).status(); });
    on<RecoverMasterKey>([this, meetingSigner](const RecoverMasterKey &request) {
        return meetingSigner(recoverMasterKey(m_home, m_database, request));
    });
    on<ResetVault>([this](const ResetVault &request) { return Vault(m_home, m_database).reset(request); });

    on<ShowStorage>([this](const ShowStorage &) { return Retention(m_home, m_database).status(); });
    on<SetRetention>([this](const SetRetention &request) { return Retention(m_home, m_database).set(request); });
    on<PruneStorage>([this](const PruneStorage &request) { return Retention(m_home, m_database).prune(request); });

    on<BackUp>([this](const BackUp &request) { return backUp(m_home, m_database, request); });
    on<Restore>([this, meetingSigner](const Restore &request) {
        return meetingSigner(restoreBackup(m_home, m_database, request));
    });
}

} // namespace forge
