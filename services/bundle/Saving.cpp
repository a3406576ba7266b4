#include "services/bundle/Saving.h"

#include "models/operations/OverviewOperations.h"
#include "services/bundle/Statement.h"
#include "services/bundle/Zip.h"
#include "services/system/Digest.h"
#include "services/system/Files.h"
#include "services/system/NewFile.h"
#include "services/system/Parallel.h"

#include <QFileInfo>

#include <atomic>
#include <cstdio>

namespace forge {
namespace {

constexpr qsizetype partsInBatch = 64;
constexpr qint64 bytesInBatch = 32LL << 20;

template<class Request>
Result<typename Request::Reply> askCore(const CoreCaller &core, Request request)
{
    return std::any_cast<typename Request::Reply>(TRY(core({&operationOf<Request>, std::move(request)})));
}

Result<QByteArray> fetchPart(const CoreCaller &core, const BundlePart &part)
{
    const QByteArray bytes = TRY(askCore(core, ReadBlob{part.digest})).bytes;
    if (bytes.size() != part.size || digestOf(bytes) != part.digest)
        return Error{ErrorCode::Failed, tr("%1 did not arrive as the core signed it.").arg(part.name),
                     tr("Try again.")};
    return bytes;
}

/// The part at `first`, and as many of the following as make a batch.
std::vector<Result<QByteArray>> fetchBatch(const CoreCaller &core, const QList<BundlePart> &parts, qsizetype first)
{
    int count = 0;
    for (qint64 bytes = 0; first + count < parts.size() && count < partsInBatch && bytes < bytesInBatch; ++count)
        bytes += parts[first + count].size;
    std::vector<Result<QByteArray>> batch(count, QByteArray());
    // After one failure the rest would each wait for a core that is gone.
    std::atomic<int> failed = count;
    inParallel(count, [&](int index) {
        if (index > failed)
            return;
        batch[index] = fetchPart(core, parts[first + index]);
        if (!batch[index])
            failed = index;
    });
    return batch;
}

Result<void> packParts(QFile &file, const QList<BundlePart> &parts, const CoreCaller &core)
{
    TRY(requireSoundParts(parts));
    QList<ZipEntry> entries;
    for (const BundlePart &part : parts)
        entries << ZipEntry{part.name, part.size};
    std::vector<Result<QByteArray>> batch;
    qsizetype first = 0;
    return writeZip(file, entries, [&](qsizetype index) {
        if (index < first || index >= first + std::ssize(batch)) {
            first = index;
            batch = fetchBatch(core, parts, first);
        }
        return batch.at(index - first);
    });
}

} // namespace

Result<ExportedBundle> saveBundle(const ExportRun &request, const CoreCaller &core)
{
    // An empty file, such as mktemp makes, has nothing to lose.
    const QFileInfo old(request.out);
    const bool replacing = old.isFile() && (request.replace || old.size() == 0);
    if (old.isFile() && !replacing)
        return Error{ErrorCode::Conflict, tr("%1 exists already.").arg(request.out),
                     tr("Choose another name, or add --replace.")};
    const QString target = replacing ? old.canonicalFilePath() : request.out;
    const QString fresh = replacing ? target + '.' + newId() : target;

    Attestation attestation;
    TRY(createFile(fresh, [&](QFile &file) -> Result<void> {
        attestation = TRY(askCore(core, AttestRun{request.id}));
        return packParts(file, attestation.parts, core);
    }));
    if (replacing && std::rename(QFile::encodeName(fresh).constData(), QFile::encodeName(target).constData()) != 0) {
        const Error failure = systemError(tr("write %1").arg(target));
        QFile::remove(fresh);
        return failure;
    }
    return ExportedBundle{request.out,      QFileInfo(target).size(), attestation.run,
                          attestation.tree, attestation.signer,       redactedAmong(attestation.parts)};
}

} // namespace forge
