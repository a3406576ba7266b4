#include "services/system/Digest.h"

#include <QRandomGenerator>

#include <openssl/sha.h>

namespace forge {

QString digestOf(QByteArrayView bytes)
{
    QByteArray hash(SHA256_DIGEST_LENGTH, Qt::Uninitialized);
    SHA256(reinterpret_cast<const unsigned char *>(bytes.data()), bytes.size(),
           reinterpret_cast<unsigned char *>(hash.data()));
    return "sha256:" + hash.toHex();
}

QString newId()
{
    return QString::number(QRandomGenerator::system()->generate64() >> 24, 16).rightJustified(10, '0');
}

} // namespace forge
