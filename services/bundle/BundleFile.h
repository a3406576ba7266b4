#pragma once

#include "models/LastingJson.h"
#include "models/operations/BundleOperations.h"
#include "services/bundle/Statement.h"
#include "services/bundle/Zip.h"
#include "services/system/Files.h"
#include "services/system/Home.h"

#include <QHash>

#include <mutex>

namespace forge {

/// An open bundle. Each part is held against the signed statement whenever it is read, so what a caller gets is what
/// was signed, whatever has happened to the file since it was verified. Thread-safe.
class BundleFile
{
public:
    /// Checks all of it. Damage is a verdict; an error means that this is no bundle which this Forge can check.
    static Result<std::unique_ptr<BundleFile>> open(const QString &path);
    /// From its first bytes alone.
    static bool resembles(const QString &path);

    /// What was found, held against the keys that are trusted now.
    Result<BundleVerification> verification(const Home &home, const VerifyEvidence &request) const;
    bool hasIntactJournal() const { return m_verification.journal && m_verification.journal->intact; }

    Result<QByteArray> part(const QString &name);
    Result<QByteArray> partWithDigest(const QString &digest);

    template<class T>
    Result<T> record(const QString &name)
    {
        return understood(name, fromLastingJson<T>(TRY(part(name))));
    }

    /// Puts a failure to read a signed part down to this Forge being the older.
    template<class T>
    static Result<T> understood(const QString &name, Result<T> read)
    {
        return read ? std::move(read) : Result<T>(tooNew(name, read.error()));
    }

private:
    BundleFile(Descriptor file, ZipReader reader) : m_file(std::move(file)), m_reader(std::move(reader)) {}

    static Error tooNew(const QString &name, const Error &cause);

    Result<void> check(const QString &path, bool consistent);
    /// The statement's JSON, if the signature holds. Otherwise it notes which part is at fault.
    std::optional<QByteArray> checkSignature();
    std::optional<QByteArray> readUnsigned(const QString &name, qint64 limit);
    void checkParts();
    void findAddedParts();
    std::optional<QByteArray> readSigned(ZipReader &reader, const BundlePart &part) const;

    Descriptor m_file;
    std::mutex m_mutex;
    ZipReader m_reader;
    QList<ZipEntry> m_entries;
    QHash<QString, qsizetype> m_entryNamed;
    EvidenceStatement m_statement;
    QHash<QString, qsizetype> m_partNamed;
    QHash<QString, QString> m_nameOfDigest;
    BundleVerification m_verification;
};

} // namespace forge
