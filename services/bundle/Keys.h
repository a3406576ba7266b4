#pragma once

#include "models/Result.h"

namespace forge {

/// The public half of an Ed25519 key.
class PublicKey
{
public:
    /// The first PUBLIC KEY block in the text, if it is of that kind (RFC 8410).
    static std::optional<PublicKey> fromPem(const QByteArray &text);
    QByteArray pem() const;
    /// The digest of its DER form, as `openssl pkey -pubin -outform DER | sha256sum` gives it.
    QString fingerprint() const;

    bool hasSigned(const QByteArray &message, const QByteArray &signature) const;

private:
    friend class SigningKey;
    explicit PublicKey(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    QByteArray m_bytes;
};

class SigningKey
{
public:
    static SigningKey generate();
    /// From the 64 hex digits of its seed, which is how the vault holds it.
    static std::optional<SigningKey> fromText(const QString &text);
    QString text() const;

    PublicKey publicKey() const;
    QByteArray sign(const QByteArray &message) const;

private:
    explicit SigningKey(const QByteArray &seed);

    QByteArray m_pair; ///< The seed, and then the public key.
};

} // namespace forge
