#pragma once

#include "services/bundle/Keys.h"
#include "services/store/Database.h"

namespace forge {

/// The key with which a core signs bundles. It is a secret in the vault, so every home on one database shares it, and
/// a backup holds it. A home that has opened it trusts it.
class CoreSigner
{
public:
    CoreSigner(const Home &home, Database &database) : m_home(home), m_database(database) {}

    /// It is made if there is none.
    Result<SigningKey> key();
    Result<std::optional<SigningKey>> existingKey();

private:
    const Home &m_home;
    Database &m_database;
};

} // namespace forge
