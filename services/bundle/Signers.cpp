#include "services/bundle/Signers.h"

#include "models/Json.h"
#include "services/bundle/BundleFile.h"
#include "services/bundle/Keys.h"
#include "services/system/Files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace forge {
namespace {

constexpr qsizetype maxSignerNameLength = 64;

struct SignersFile {
    QList<TrustedSigner> trusted;
    QStringList own;

    Fields fields() { return {{"trusted", trusted}, {"own", own}}; }
};

QString signersPath(const Home &home)
{
    return home.path() + "/signers.json";
}

Result<SignersFile> readSigners(const Home &home)
{
    if (!QFileInfo::exists(signersPath(home)))
        return SignersFile{};
    const Result<SignersFile> file = fromJson<SignersFile>(TRY(readFile(signersPath(home), 16LL << 20)));
    return file ? file : Error{ErrorCode::BadInput, signersPath(home) + ": " + file.error().message, file.error().next};
}

Result<SignerList> editSigners(const Home &home, const std::function<Result<void>(SignersFile &)> &change)
{
    TRY(makeFolder(home.path()));
    const Descriptor lock = TRY(lockFile(home.path() + "/config.lock", LockMode::Exclusive));
    SignersFile file = TRY(readSigners(home));
    TRY(change(file));
    TRY(writeFile(signersPath(home), writeJson(Value::of(file), JsonLayout::Indented) + '\n'));
    return SignerList{file.trusted};
}

std::optional<QString> asFingerprint(const QString &text)
{
    static const QRegularExpression whole(R"(\A(?:sha256:)?([0-9a-f]{64})\z)");
    const QRegularExpressionMatch match = whole.match(text.toLower());
    return match.hasMatch() ? std::optional("sha256:" + match.captured(1)) : std::nullopt;
}

} // namespace

Result<SignerList> Signers::list() const
{
    return SignerList{TRY(readSigners(m_home)).trusted};
}

Result<SignerList> Signers::trust(const TrustSigner &request) const
{
    const QString name = request.name.simplified();
    if (name.isEmpty() || name.size() > maxSignerNameLength || printable(name) != name)
        return Error{ErrorCode::BadInput,
                     tr("A signer's name has 1 to %1 visible characters.").arg(maxSignerNameLength),
                     tr("Name the person or the server that holds the key.")};
    const QString fingerprint = TRY(fingerprintOfKey(request.key));
    return editSigners(m_home, [&](SignersFile &file) -> Result<void> {
        file.trusted.removeIf([&](const TrustedSigner &signer) { return signer.fingerprint == fingerprint; });
        if (std::ranges::count(file.trusted, name, &TrustedSigner::title) > 0)
            return Error{
                ErrorCode::Conflict, tr("Another key is trusted as %1.").arg(name),
                tr("Choose another name, or first run: %1").arg(commandLine({"forge", "signer", "distrust", name}))};
        file.trusted << TrustedSigner{name, fingerprint, QDateTime::currentDateTimeUtc()};
        return {};
    });
}

Result<SignerList> Signers::distrust(const QString &nameOrFingerprint) const
{
    const auto named = [&, fingerprint = asFingerprint(nameOrFingerprint)](const TrustedSigner &signer) {
        return signer.title() == nameOrFingerprint || signer.fingerprint == fingerprint;
    };
    return editSigners(m_home, [&](SignersFile &file) -> Result<void> {
        if (file.trusted.removeIf(named) == 0)
            return Error{ErrorCode::NotFound, tr("No key is trusted as %1.").arg(headline(nameOrFingerprint, 80)),
                         tr("See forge signer list.")};
        return {};
    });
}

Result<void> Signers::noteOwn(const QString &fingerprint) const
{
    if (TRY(readSigners(m_home)).own.contains(fingerprint))
        return {};
    TRY(editSigners(m_home, [&](SignersFile &file) -> Result<void> {
        file.own << fingerprint;
        file.own.removeDuplicates();
        if (std::ranges::count(file.trusted, fingerprint, &TrustedSigner::fingerprint) == 0)
            file.trusted << TrustedSigner{{}, fingerprint, QDateTime::currentDateTimeUtc()};
        return {};
    }));
    return {};
}

Result<QString> fingerprintOfKey(const QString &key)
{
    if (const std::optional<QString> fingerprint = asFingerprint(key))
        return *fingerprint;
    const QString advice = tr("Give all 64 digits of the fingerprint, or a file with what `forge signer show` prints.");
    if (!QFileInfo::exists(key))
        return Error{ErrorCode::BadInput, tr("%1 is neither a fingerprint nor a file.").arg(headline(key, 80)), advice};
    if (BundleFile::resembles(key))
        return Error{ErrorCode::BadInput,
                     tr("%1 is a ZIP file and not a key: a bundle cannot vouch for its own signer.").arg(key),
                     tr("Ask the sender for the fingerprint that `forge signer show` prints, and give that.")};
    if (const std::optional<PublicKey> found = PublicKey::fromPem(TRY(readFile(key, 64LL << 10))))
        return found->fingerprint();
    return Error{ErrorCode::BadInput, tr("%1 holds no Ed25519 public key.").arg(key), advice};
}

} // namespace forge
