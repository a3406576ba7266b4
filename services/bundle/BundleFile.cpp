#include "services/bundle/BundleFile.h"

#include "services/bundle/Envelope.h"
#include "services/bundle/Format.h"
#include "services/bundle/JournalLines.h"
#include "services/bundle/Signers.h"
#include "services/bundle/ZipLayout.h"
#include "services/system/Digest.h"
#include "services/system/Parallel.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>
#include <QThread>

#include <fcntl.h>

#include <atomic>

namespace forge {
namespace {

/// Each thread that checks parts reads the archive's directory anew, which pays only for this many.
constexpr qsizetype partsForThread = 64;
constexpr int mostCheckingThreads = 4;

Error notABundle(const QString &path)
{
    return {ErrorCode::BadInput, tr("%1 is not an evidence bundle, or was cut short.").arg(path),
            tr("Give a whole file from forge run export.")};
}

Error withoutEnvelope(const QString &path, const QStringList &names)
{
    if (std::ranges::none_of(names, [](const QString &name) { return name.section('/', -1) == format1::envelope; }))
        return notABundle(path);
    return {ErrorCode::BadInput, tr("%1 has a bundle's parts inside a folder, and not at its top.").arg(path),
            tr("It was packed again. Give the file from forge run export.")};
}

Error unpacksTooFar(const QString &path)
{
    return {ErrorCode::TooLarge, tr("%1 has more entries, or unpacks to more, than a bundle may.").arg(path),
            tr("Do not unpack it. Ask for it again.")};
}

Result<void> requireWholeTree(const std::optional<QString> &tree)
{
    static const QRegularExpression whole(R"(\A[0-9a-f]{40}(?:[0-9a-f]{24})?\z)");
    if (tree && !whole.match(*tree).hasMatch())
        return Error{ErrorCode::BadInput, tr("--tree takes the whole id of a Git tree."),
                     tr("Take it from: git rev-parse 'HEAD^{tree}'")};
    return {};
}

/// Each fingerprint that counts, with its name if it has one.
Result<QHash<QString, std::optional<QString>>> trustedFor(const Home &home, const VerifyEvidence &request)
{
    QHash<QString, std::optional<QString>> trusted;
    for (const QString &key : request.keys)
        trusted.insert(TRY(fingerprintOfKey(key)), {});
    if (request.keys.isEmpty()) {
        for (const TrustedSigner &signer : TRY(Signers(home).list()).signers)
            trusted.insert(signer.fingerprint, signer.title());
    }
    return trusted;
}

BundleVerdict verdictOn(const BundleVerification &found, const std::optional<QString> &tree)
{
    if (!found.signer || !found.claims)
        return BundleVerdict::Unsigned;
    if (!found.damage.isEmpty())
        return BundleVerdict::Damaged;
    if (!found.journal || !found.journal->intact)
        return BundleVerdict::BrokenJournal;
    if (tree && *tree != found.claims->tree)
        return BundleVerdict::OtherTree;
    return found.signer->trusted ? BundleVerdict::Trusted : BundleVerdict::Untrusted;
}

} // namespace

Result<std::unique_ptr<BundleFile>> BundleFile::open(const QString &path)
{
    if (QFileInfo(path).isDir())
        return Error{ErrorCode::BadInput, tr("%1 is a folder, and a bundle is one ZIP file.").arg(path),
                     tr("Give the file from forge run export, not what was unpacked from it.")};
    Descriptor file = TRY(openFile(path, O_RDONLY | O_NONBLOCK));
    if (!QFileInfo(file.path()).isFile())
        return notABundle(path);
    std::optional<ZipReader> reader = ZipReader::open(file.path(), ZipReader::Manner::Strict);
    const bool consistent = reader.has_value();
    if (!consistent)
        reader = ZipReader::open(file.path(), ZipReader::Manner::Lenient);
    if (!reader)
        return notABundle(path);

    std::unique_ptr<BundleFile> bundle(new BundleFile(std::move(file), std::move(*reader)));
    TRY(bundle->check(path, consistent));
    return bundle;
}

Result<BundleVerification> BundleFile::verification(const Home &home, const VerifyEvidence &request) const
{
    TRY(requireWholeTree(request.tree));
    const auto trusted = TRY(trustedFor(home, request));
    BundleVerification found = m_verification;
    if (found.signer) {
        found.signer->trusted = trusted.contains(found.signer->fingerprint);
        found.signer->name = trusted.value(found.signer->fingerprint);
    }
    found.verdict = verdictOn(found, request.tree);
    return found;
}

bool BundleFile::resembles(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(4) == "PK\x03\x04";
}

Result<QByteArray> BundleFile::part(const QString &name)
{
    if (!m_partNamed.contains(name))
        return Error{ErrorCode::NotFound, tr("The bundle has no signed part %1.").arg(name), tr("Ask for it again.")};
    const std::scoped_lock lock(m_mutex);
    if (std::optional<QByteArray> bytes = readSigned(m_reader, m_statement.parts.at(m_partNamed.value(name))))
        return std::move(*bytes);
    return Error{ErrorCode::Refused, tr("%1 is not what was signed, so it is not shown.").arg(name),
                 tr("Ask for the bundle again.")};
}

Result<QByteArray> BundleFile::partWithDigest(const QString &digest)
{
    return part(m_nameOfDigest.value(digest, digest));
}

Error BundleFile::tooNew(const QString &name, const Error &cause)
{
    return {ErrorCode::Incompatible, tr("This Forge cannot read %1. %2").arg(name, cause.message),
            tr("Upgrade Forge, or unpack the bundle and open report.html.")};
}

Result<void> BundleFile::check(const QString &path, bool consistent)
{
    // An archiver that repacks it adds entries for its folders.
    if (m_reader.count() > 2 * format1::maxParts)
        return unpacksTooFar(path);
    for (qsizetype index = 0; index < m_reader.count(); ++index) {
        const ZipEntry &entry = m_entries.emplace_back(m_reader.entry(index));
        if (!m_entryNamed.contains(entry.name))
            m_entryNamed.insert(entry.name, index);
    }
    if (!m_entryNamed.contains(format1::envelope) && !m_entryNamed.contains(format1::signer))
        return withoutEnvelope(path, m_entryNamed.keys());
    const std::optional<QByteArray> statement = checkSignature();
    if (!statement)
        return {};

    m_statement = TRY(readStatement(*statement));
    qint64 unpacked = 0;
    for (const BundlePart &listed : std::as_const(m_statement.parts)) {
        m_partNamed.insert(listed.name, m_partNamed.size());
        m_nameOfDigest.insert(listed.digest, listed.name);
        unpacked += m_entryNamed.contains(listed.name) ? listed.size : 0;
    }
    if (unpacked > format1::freeExpansionBytes + format1::maxExpansion * QFileInfo(m_file.path()).size())
        return unpacksTooFar(path);
    m_verification.claims = m_statement.claims;
    m_verification.parts = static_cast<int>(m_statement.parts.size());
    m_verification.redacted = redactedAmong(m_statement.parts);
    checkParts();
    findAddedParts();
    // Another program might unpack other files from it than those that were checked.
    if (m_verification.damage.isEmpty() && !(consistent && isPlainZip(m_file.path(), m_entries)))
        m_verification.damage << PartDamage{"(ZIP headers)", DamageKind::Altered};
    if (const Result<QByteArray> lines = part(format1::journal))
        m_verification.journal = checkJournalLines(*lines, m_statement.journalHead);
    return {};
}

std::optional<QByteArray> BundleFile::checkSignature()
{
    const auto blame = [this](const QString &name) {
        m_verification.damage << PartDamage{name,
                                            m_entryNamed.contains(name) ? DamageKind::Altered : DamageKind::Missing};
        return std::nullopt;
    };
    const auto key = PublicKey::fromPem(readUnsigned(format1::signer, 64LL << 10).value_or(""));
    if (!key)
        return blame(format1::signer);
    const QByteArray envelope = readUnsigned(format1::envelope, format1::maxEnvelopeBytes).value_or("");
    std::optional<QByteArray> statement = openEnvelope(envelope, *key);
    if (!statement)
        return blame(namesOnlyOtherKeys(envelope, *key) ? format1::signer : format1::envelope);
    m_verification.signer = BundleSigner{key->fingerprint()};
    return statement;
}

std::optional<QByteArray> BundleFile::readUnsigned(const QString &name, qint64 limit)
{
    const qsizetype index = m_entryNamed.value(name, -1);
    const ZipEntry entry = m_entries.value(index);
    const bool fits = index >= 0 && entry.regular && entry.size >= 0 && entry.size <= limit;
    return fits ? m_reader.read(index, entry.size) : std::nullopt;
}

void BundleFile::checkParts()
{
    const QList<BundlePart> &parts = m_statement.parts;
    std::vector<std::uint8_t> sound(parts.size());
    std::atomic<qsizetype> next = 0;
    const auto drain = [&](ZipReader &reader) {
        for (qsizetype index = next++; index < parts.size(); index = next++)
            sound[index] = readSigned(reader, parts[index]) ? 1 : 0;
    };
    const int worthwhile = static_cast<int>(1 + parts.size() / partsForThread);
    inParallel(std::min({worthwhile, QThread::idealThreadCount(), mostCheckingThreads}), [&](int thread) {
        if (thread == 0)
            drain(m_reader);
        else if (std::optional<ZipReader> own = ZipReader::open(m_file.path(), ZipReader::Manner::Lenient))
            drain(*own);
    });
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const QString &name = parts[index].name;
        if (sound[index] == 0)
            m_verification.damage << PartDamage{name, m_entryNamed.contains(name) ? DamageKind::Altered
                                                                                  : DamageKind::Missing};
    }
}

void BundleFile::findAddedParts()
{
    QSet<QString> folders;
    for (const BundlePart &listed : std::as_const(m_statement.parts)) {
        for (qsizetype end = listed.name.indexOf('/'); end >= 0; end = listed.name.indexOf('/', end + 1))
            folders << listed.name.first(end + 1);
    }
    for (qsizetype index = 0; index < m_entries.size(); ++index) {
        const ZipEntry &entry = m_entries.at(index);
        const bool expected = m_partNamed.contains(entry.name) || entry.name == format1::envelope ||
                              (folders.contains(entry.name) && entry.size == 0);
        if (!expected || m_entryNamed.value(entry.name) != index)
            m_verification.damage << PartDamage{entry.name, DamageKind::Added};
    }
}

std::optional<QByteArray> BundleFile::readSigned(ZipReader &reader, const BundlePart &part) const
{
    const qsizetype index = m_entryNamed.value(part.name, -1);
    if (index < 0 || !m_entries.at(index).regular || m_entries.at(index).size != part.size)
        return std::nullopt;
    std::optional<QByteArray> bytes = reader.read(index, part.size);
    return bytes && digestOf(*bytes) == part.digest ? bytes : std::nullopt;
}

} // namespace forge
