#pragma once

#include "services/bundle/Keys.h"

// The Dead Simple Signing Envelope (DSSE) 1.0, around an in-toto statement.

namespace forge {

QByteArray sealEnvelope(const QByteArray &statement, const SigningKey &key);

/// The statement, if any of the envelope's signatures is that key's.
std::optional<QByteArray> openEnvelope(const QByteArray &envelope, const PublicKey &key);

/// Whether the envelope says that only others signed it. That is a hint, which nothing vouches for.
bool namesOnlyOtherKeys(const QByteArray &envelope, const PublicKey &key);

} // namespace forge
