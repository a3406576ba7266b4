#include "services/vault/MasterKey.h"

#include "services/system/Digest.h"

#include <QRegularExpression>

#include <sodium.h>

namespace forge {
namespace {

constexpr qsizetype keyBytes = crypto_aead_xchacha20poly1305_ietf_KEYBYTES;
constexpr qsizetype nonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr qsizetype tagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;
constexpr qsizetype shortestPassphrase = 12;
constexpr auto wrappingLabel = "master key";

// Argon2id's costs are part of the backup's format, so they are numbers and not libsodium's names for them.
constexpr int passphrasePasses = 3;
constexpr std::size_t passphraseMemory = 256UL * 1024 * 1024;

const uchar *from(const QByteArray &bytes)
{
    return reinterpret_cast<const uchar *>(bytes.constData());
}

uchar *into(QByteArray &bytes)
{
    return reinterpret_cast<uchar *>(bytes.data());
}

void startSodium()
{
    if (sodium_init() < 0)
        qFatal("libsodium did not start.");
}

QByteArray randomBytes(qsizetype count)
{
    startSodium();
    QByteArray bytes(count, '\0');
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

} // namespace

MasterKey::MasterKey(QByteArray bytes) : m_bytes(std::move(bytes))
{
    startSodium();
}

MasterKey MasterKey::generate()
{
    return MasterKey(randomBytes(keyBytes));
}

std::optional<MasterKey> MasterKey::fromText(const QString &text)
{
    static const QRegularExpression digits(R"(\A[0-9a-fA-F]{64}\z)");
    return text.contains(digits) ? std::optional(MasterKey(QByteArray::fromHex(text.toLatin1()))) : std::nullopt;
}

QString MasterKey::fingerprint() const
{
    return digestOf("Forge master key " + text());
}

QByteArray MasterKey::seal(const QByteArray &secret, const QString &label) const
{
    const QByteArray nonce = randomBytes(nonceBytes);
    const QByteArray bound = label.toUtf8();
    QByteArray box(secret.size() + tagBytes, '\0');
    crypto_aead_xchacha20poly1305_ietf_encrypt(into(box), nullptr, from(secret), secret.size(), from(bound),
                                               bound.size(), nullptr, from(nonce), from(m_bytes));
    return nonce + box;
}

std::optional<QByteArray> MasterKey::open(const QByteArray &sealed, const QString &label) const
{
    if (sealed.size() < nonceBytes + tagBytes)
        return std::nullopt;
    const QByteArray box = sealed.mid(nonceBytes);
    const QByteArray bound = label.toUtf8();
    QByteArray secret(box.size() - tagBytes, '\0');
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(into(secret), nullptr, nullptr, from(box), box.size(), from(bound),
                                                   bound.size(), from(sealed), from(m_bytes)) != 0)
        return std::nullopt;
    return secret;
}

Result<WrappedKey> MasterKey::wrap(const QString &passphrase) const
{
    if (passphrase.size() < shortestPassphrase)
        return Error{ErrorCode::BadInput, tr("A passphrase has at least %1 characters.").arg(shortestPassphrase),
                     tr("Choose a longer one, such as five random words.")};
    const QByteArray salt = randomBytes(crypto_pwhash_SALTBYTES);
    return WrappedKey{salt, TRY(derive(passphrase, salt)).seal(m_bytes, wrappingLabel)};
}

Result<MasterKey> MasterKey::unwrap(const WrappedKey &wrapped, const QString &passphrase)
{
    if (wrapped.salt.size() == crypto_pwhash_SALTBYTES) {
        const auto bytes = TRY(derive(passphrase, wrapped.salt)).open(wrapped.sealed, wrappingLabel);
        if (bytes && bytes->size() == keyBytes)
            return MasterKey(*bytes);
    }
    return Error{ErrorCode::BadInput, tr("That is not the passphrase of this backup."),
                 tr("Give the one that it was made with.")};
}

Result<MasterKey> MasterKey::derive(const QString &passphrase, const QByteArray &salt)
{
    // One keyboard sends an accented letter whole, and another in two parts.
    const QByteArray text = passphrase.normalized(QString::NormalizationForm_C).toUtf8();
    MasterKey key(QByteArray(keyBytes, '\0'));
    if (crypto_pwhash(into(key.m_bytes), keyBytes, text.constData(), text.size(), from(salt), passphrasePasses,
                      passphraseMemory, crypto_pwhash_ALG_ARGON2ID13) != 0)
        return Error{ErrorCode::Unavailable,
                     tr("Working with a passphrase takes 256 MiB of memory, which is not free."),
                     tr("Free some memory, then try again.")};
    return key;
}

} // namespace forge
