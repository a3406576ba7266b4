#include "services/vault/KnownSecrets.h"

namespace forge {

void KnownSecrets::add(const QByteArray &secret)
{
    if (secret.size() < 8)
        return;
    QByteArrayList forms{secret, secret.toHex(), secret.toHex().toUpper(), secret.toPercentEncoding()};
    // Inside longer Base64 a secret has one of three alignments, and its first and last digits mix with its neighbours.
    for (const int offset : {0, 1, 2}) {
        const QByteArray shifted = QByteArray(offset, '\0') + secret;
        const qsizetype first = (offset * 8 + 5) / 6;
        for (const auto alphabet : {QByteArray::Base64Encoding, QByteArray::Base64UrlEncoding})
            forms << shifted.toBase64(alphabet).left(shifted.size() * 8 / 6).mid(first);
    }
    const std::scoped_lock lock(m_mutex);
    for (const QByteArray &form : forms) {
        if (!m_forms.contains(form))
            m_forms << form;
    }
    // Longest first, so that a secret which holds another is redacted whole.
    std::ranges::sort(m_forms, std::greater(), &QByteArray::size);
}

bool KnownSecrets::appearIn(QByteArrayView bytes) const
{
    return std::ranges::any_of(forms(), [&](const QByteArray &form) { return bytes.contains(form); });
}

QByteArray KnownSecrets::redact(QByteArray bytes) const
{
    for (const QByteArray &form : forms())
        bytes.replace(form, "[redacted]");
    return bytes;
}

QByteArrayList KnownSecrets::forms() const
{
    const std::scoped_lock lock(m_mutex);
    return m_forms;
}

} // namespace forge
