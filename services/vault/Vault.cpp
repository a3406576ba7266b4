#include "services/vault/Vault.h"

#include "services/system/Digest.h"

namespace forge {
namespace {

QString labelOf(const SecretPurpose &purpose)
{
    return purpose.name + '\n' + purpose.audience;
}

Error vaultWasReset()
{
    return {ErrorCode::Conflict, tr("The vault has just been reset."), tr("Try again.")};
}

} // namespace

Result<VaultStatus> Vault::status()
{
    VaultStatus status;
    if (const auto record = TRY(keyRecord())) {
        const Result<PlacedKey> found = m_places.find(*record);
        status.fingerprint = record->fingerprint;
        status.keyPlace = found ? found->place : record->place;
        if (!found)
            status.problem = found.error();
    }
    for (Row &row : TRY(m_database.query("SELECT name, saved_at FROM secrets WHERE replaced_at IS NULL ORDER BY name")))
        status.secrets << StoredSecret{row.text(), row.time()};
    return status;
}

Result<VaultStatus> Vault::reset(const ResetVault &request)
{
    const VaultStatus before = TRY(status());
    if (!before.problem)
        return Error{ErrorCode::Conflict, tr("Nothing is wrong with the master key, so the vault is not reset."),
                     tr("To remove a provider's key, run: forge provider set PROVIDER --forget-key")};
    if (!request.confirm)
        return Error{ErrorCode::Refused,
                     before.problem->message + ' ' +
                         counted(before.secrets.size(), tr("A reset removes one secret for good."),
                                 tr("A reset removes %1 secrets for good.")),
                     tr("If the key will not come back, run: forge vault reset --confirm")};
    TRY(m_database.transact(
        [&](Connection &transaction) -> Result<void> {
            if (TRY(transaction.query("DELETE FROM vault WHERE fingerprint = $1 RETURNING 1", {before.fingerprint}))
                    .empty())
                return vaultWasReset();
            return transaction.execute("DELETE FROM secrets");
        },
        {{Topic::Providers}, {Topic::Storage}}));
    return status();
}

Result<VaultStatus> Vault::recover(const MasterKey &key)
{
    if (TRY(keyRecord()).value_or(KeyRecord()).fingerprint != key.fingerprint())
        return Error{
            ErrorCode::Conflict,
            tr("The backup holds the master key %1, which is not this vault's.").arg(shortDigest(key.fingerprint())),
            tr("Use a backup of this Forge. `forge vault show` names its key.")};
    const KeyPlace place = TRY(m_places.install(key));
    TRY(m_database.transact([&](Connection &transaction) { return recordPlace(transaction, place); },
                            {{Topic::Storage}}));
    return status();
}

Result<MasterKey> Vault::keyForSaving()
{
    if (const auto record = TRY(keyRecord()))
        return unlock(*record);
    // The key is safe in its place before the database names it. Of two that race, the one that is named wins.
    const PlacedKey made = TRY(m_places.provide());
    const auto claim = "INSERT INTO vault (fingerprint, place) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING 1";
    if (!TRY(m_database.query(claim, {made.key.fingerprint(), made.place})).empty())
        return made.key;
    KeyPlaces::withdraw(made);
    return keyForSaving();
}

Result<std::optional<QString>> Vault::open(const SecretPurpose &purpose, const QString &revision)
{
    Rows rows = TRY(m_database.query("SELECT sealed FROM secrets WHERE revision = $1", {revision}));
    const std::optional<KeyRecord> record = TRY(keyRecord());
    if (rows.empty() || !record)
        return std::nullopt;
    if (const auto secret = TRY(unlock(*record)).open(rows.front().bytes(), labelOf(purpose)))
        return QString::fromUtf8(*secret);
    return Error{ErrorCode::Refused,
                 tr("The secret \"%1\" was saved for another use or address, or is damaged.").arg(purpose.name),
                 tr("Save it again.")};
}

Result<std::optional<KeyRecord>> Vault::keyRecord(Connection &transaction)
{
    for (Row &row : TRY(transaction.query("SELECT fingerprint, place FROM vault")))
        return KeyRecord{row.text(), TRY(row.choice<KeyPlace>())};
    return std::nullopt;
}

Result<void> Vault::recordPlace(Connection &transaction, KeyPlace place)
{
    TRY(transaction.query("UPDATE vault SET place = $1", {place}));
    return {};
}

Result<std::optional<SecretRevision>> Vault::current(Connection &transaction, const QString &name)
{
    const auto sql = "SELECT revision, saved_at FROM secrets WHERE name = $1 AND replaced_at IS NULL";
    for (Row &row : TRY(transaction.query(sql, {name})))
        return SecretRevision{row.text(), row.time()};
    return std::nullopt;
}

Result<void> Vault::save(Connection &transaction, const MasterKey &key, const SecretPurpose &purpose,
                         const QString &secret)
{
    if (TRY(transaction.query("SELECT FROM vault WHERE fingerprint = $1 FOR UPDATE", {key.fingerprint()})).empty())
        return vaultWasReset();
    TRY(transaction.query("UPDATE secrets SET replaced_at = now() WHERE name = $1 AND replaced_at IS NULL",
                          {purpose.name}));
    TRY(transaction.query("INSERT INTO secrets (revision, name, sealed) VALUES ($1, $2, $3)",
                          {newId(), purpose.name, key.seal(secret.toUtf8(), labelOf(purpose))}));
    return {};
}

Result<void> Vault::remove(Connection &transaction, const QString &name)
{
    TRY(transaction.query("DELETE FROM secrets WHERE name = $1", {name}));
    return {};
}

Result<void> Vault::removeReplaced(Connection &transaction, const QDateTime &before)
{
    TRY(transaction.query("DELETE FROM secrets WHERE replaced_at < $1", {before}));
    return {};
}

Result<std::optional<KeyRecord>> Vault::keyRecord()
{
    std::optional<KeyRecord> record;
    TRY(m_database.transact([&](Connection &transaction) -> Result<void> {
        record = TRY(keyRecord(transaction));
        return {};
    }));
    return record;
}

Result<MasterKey> Vault::unlock(const KeyRecord &record)
{
    if (!m_key || m_key->fingerprint() != record.fingerprint)
        m_key = TRY(m_places.find(record)).key;
    return *m_key;
}

} // namespace forge
