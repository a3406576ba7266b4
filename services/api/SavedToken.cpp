#include "services/api/SavedToken.h"

#include "services/system/Digest.h"
#include "services/system/Files.h"
#include "services/system/SecretFile.h"
#include "services/vault/Keychain.h"

#include <QFileInfo>

#include <unistd.h>

namespace forge {

SavedToken::SavedToken(const Home &home, const QString &address)
    : m_address(address),
      m_entry(QString("token for %1 in %2").arg(address, QFileInfo(home.path()).canonicalFilePath())),
      m_file(home.path() + "/tokens/" + digestOf(address.toUtf8()).section(':', 1))
{}

Result<QString> SavedToken::read() const
{
    // Writing to the keychain removes the file, so a file is the newer of the two.
    if (QFileInfo::exists(m_file))
        return secretFrom(TRY(readFile(m_file, maxSecretBytes)), m_file);
    const QString next = tr("Give one to forge login %1, or set FORGE_URL and FORGE_TOKEN.").arg(m_address);
    if (!keychain::exists())
        return Error{ErrorCode::Unauthenticated,
                     tr("No token for %1 is at hand, and this session has no keychain.").arg(m_address), next};
    if (const std::optional<QByteArray> token = TRY(keychain::read(m_entry)))
        return QString::fromUtf8(*token);
    return Error{ErrorCode::Unauthenticated, tr("The keychain has no token for %1.").arg(m_address), next};
}

Result<void> SavedToken::write(const QString &token) const
{
    if (!keychain::exists()) {
        TRY(makeFolder(QFileInfo(m_file).path()));
        return writeFile(m_file, token.toUtf8() + '\n');
    }
    TRY(keychain::write(m_entry, token.toUtf8()));
    TRY(removeFile());
    return {};
}

Result<bool> SavedToken::remove() const
{
    if (!keychain::exists())
        return removeFile();
    TRY(keychain::remove(m_entry));
    TRY(removeFile());
    return true;
}

Result<bool> SavedToken::removeFile() const
{
    if (unlink(QFile::encodeName(m_file)) == 0)
        return true;
    if (errno == ENOENT)
        return false;
    return systemError(tr("remove %1").arg(m_file));
}

} // namespace forge
