#include "services/bundle/Keys.h"

#include "services/system/Digest.h"

#include <sodium.h>

namespace forge {
namespace {

constexpr QByteArrayView pemStart = "-----BEGIN PUBLIC KEY-----";
constexpr QByteArrayView pemEnd = "-----END PUBLIC KEY-----";
constexpr qsizetype seedBytes = crypto_sign_SEEDBYTES;
constexpr qsizetype publicBytes = crypto_sign_PUBLICKEYBYTES;

/// The SubjectPublicKeyInfo of every Ed25519 key begins so.
QByteArray derStart()
{
    return QByteArray::fromHex("302a300506032b6570032100");
}

const uchar *unsignedBytes(const QByteArray &bytes)
{
    return reinterpret_cast<const uchar *>(bytes.constData());
}

uchar *unsignedRoom(QByteArray &bytes)
{
    return reinterpret_cast<uchar *>(bytes.data());
}

void requireSodium()
{
    if (sodium_init() < 0)
        qFatal("libsodium did not start.");
}

} // namespace

std::optional<PublicKey> PublicKey::fromPem(const QByteArray &text)
{
    const qsizetype start = text.indexOf(pemStart);
    const qsizetype body = start + pemStart.size();
    const qsizetype end = text.indexOf(pemEnd, body);
    if (start < 0 || end < 0)
        return std::nullopt;
    const QByteArray der = QByteArray::fromBase64(text.sliced(body, end - body));
    if (!der.startsWith(derStart()) || der.size() != derStart().size() + publicBytes)
        return std::nullopt;
    return PublicKey(der.last(publicBytes));
}

QByteArray PublicKey::pem() const
{
    return pemStart.toByteArray() + '\n' + (derStart() + m_bytes).toBase64() + '\n' + pemEnd.toByteArray() + '\n';
}

QString PublicKey::fingerprint() const
{
    return digestOf(derStart() + m_bytes);
}

bool PublicKey::hasSigned(const QByteArray &message, const QByteArray &signature) const
{
    requireSodium();
    return signature.size() == crypto_sign_BYTES &&
           crypto_sign_verify_detached(unsignedBytes(signature), unsignedBytes(message), message.size(),
                                       unsignedBytes(m_bytes)) == 0;
}

SigningKey::SigningKey(const QByteArray &seed) : m_pair(crypto_sign_SECRETKEYBYTES, '\0')
{
    requireSodium();
    QByteArray publicHalf(publicBytes, '\0');
    crypto_sign_seed_keypair(unsignedRoom(publicHalf), unsignedRoom(m_pair), unsignedBytes(seed));
}

SigningKey SigningKey::generate()
{
    requireSodium();
    QByteArray seed(seedBytes, '\0');
    randombytes_buf(seed.data(), seed.size());
    return SigningKey(seed);
}

std::optional<SigningKey> SigningKey::fromText(const QString &text)
{
    const QByteArray seed = QByteArray::fromHex(text.toLatin1());
    return seed.size() == seedBytes ? std::optional(SigningKey(seed)) : std::nullopt;
}

QString SigningKey::text() const
{
    return m_pair.first(seedBytes).toHex();
}

PublicKey SigningKey::publicKey() const
{
    return PublicKey(m_pair.last(publicBytes));
}

QByteArray SigningKey::sign(const QByteArray &message) const
{
    QByteArray signature(crypto_sign_BYTES, '\0');
    crypto_sign_detached(unsignedRoom(signature), nullptr, unsignedBytes(message), message.size(),
                         unsignedBytes(m_pair));
    return signature;
}

} // namespace forge
