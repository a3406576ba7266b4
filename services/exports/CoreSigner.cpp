#include "services/exports/CoreSigner.h"

#include "models/SecretTitle.h"
#include "services/bundle/Signers.h"
#include "services/vault/Vault.h"

namespace forge {

Result<SigningKey> CoreSigner::key()
{
    if (const std::optional<SigningKey> existing = TRY(existingKey()))
        return *existing;
    const MasterKey master = TRY(Vault(m_home, m_database).keyForSaving());
    TRY(m_database.transact(
        [&](Connection &transaction) -> Result<void> {
            // Of two first exports, the later must not replace the key with which the earlier signs.
            TRY(transaction.execute("SELECT pg_advisory_xact_lock(3, 0)"));
            if (TRY(Vault::current(transaction, signingKeyName)))
                return {};
            return Vault::save(transaction, master, {signingKeyName}, SigningKey::generate().text());
        },
        {{Topic::Storage}}));
    if (const std::optional<SigningKey> made = TRY(existingKey()))
        return *made;
    return Error{ErrorCode::Conflict, tr("The vault has just been reset."), tr("Try again.")};
}

Result<std::optional<SigningKey>> CoreSigner::existingKey()
{
    QString revision;
    TRY(m_database.transact([&](Connection &transaction) -> Result<void> {
        revision = TRY(Vault::current(transaction, signingKeyName)).value_or(SecretRevision()).id;
        return {};
    }));
    const std::optional<QString> text = TRY(Vault(m_home, m_database).open({signingKeyName}, revision));
    std::optional<SigningKey> found = SigningKey::fromText(text.value_or(""));
    if (found)
        TRY(Signers(m_home).noteOwn(found->publicKey().fingerprint()));
    return found;
}

} // namespace forge
