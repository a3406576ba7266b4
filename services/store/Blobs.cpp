#include "services/store/Blobs.h"

#include "services/system/Digest.h"
#include "services/system/Files.h"

#include <QFile>

#include <fcntl.h>

namespace forge {
namespace {

constexpr qsizetype chunkBytes = 1024LL * 1024;

Error noSuchBlob(const QString &digest)
{
    return {ErrorCode::NotFound, tr("Nothing is stored as %1.").arg(digest),
            tr("Take a whole digest from: forge run show ID --json")};
}

} // namespace

Result<QString> Blobs::put(QByteArrayView bytes)
{
    const QString digest = digestOf(bytes);
    const qint64 chunks = (bytes.size() + chunkBytes - 1) / chunkBytes;
    TRY(m_database.transact([&](Connection &connection) -> Result<void> {
        // The new time, and the lock on the row, keep retention from discarding a blob that is about to be named.
        TRY(connection.query(R"(
            INSERT INTO blobs (digest, size, chunks) VALUES ($1, $2, $3)
                ON CONFLICT (digest) DO UPDATE SET stored_at = now(), pruned_at = NULL)",
                             {digest, qint64{bytes.size()}, chunks}));
        if (!TRY(connection.query("SELECT FROM blob_chunks WHERE digest = $1 LIMIT 1", {digest})).empty())
            return {};
        for (qint64 position = 0; position < chunks; ++position) {
            const QByteArrayView rest = bytes.sliced(position * chunkBytes);
            TRY(connection.query(
                "INSERT INTO blob_chunks (digest, position, bytes) VALUES ($1, $2, $3)",
                {digest, position, QByteArray::fromRawData(rest.data(), std::min(rest.size(), chunkBytes))}));
        }
        return {};
    }));
    return digest;
}

Result<QString> Blobs::putFile(const QString &path)
{
    QFile file(path);
    const uchar *bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (bytes == nullptr)
        return systemError(tr("read %1").arg(path));
    return put({bytes, file.size()});
}

Result<QByteArray> Blobs::get(const QString &digest)
{
    QByteArray bytes;
    TRY(read(digest, [&](const QByteArray &chunk) {
        bytes += chunk;
        return Result<void>();
    }));
    if (digestOf(bytes) != digest)
        return Error{ErrorCode::Internal, tr("The stored bytes of %1 are damaged.").arg(digest),
                     tr("Restore the database from a backup.")};
    return bytes;
}

Result<void> Blobs::getFile(const QString &digest, const QString &path)
{
    const Descriptor file = TRY(openFile(path, O_WRONLY | O_CREAT | O_TRUNC));
    return read(digest, [&](const QByteArray &chunk) {
        return writeAll(file.get(), chunk) ? Result<void>() : systemError(tr("write %1").arg(path));
    });
}

Result<QString> Blobs::complete(const QString &start)
{
    const QString prefix = "sha256:" + start.section(':', -1);
    Rows rows =
        TRY(m_database.query("SELECT digest FROM blobs WHERE digest >= $1 AND digest < $1 || 'g' LIMIT 2", {prefix}));
    if (rows.size() != 1)
        return noSuchBlob(start);
    return rows.front().text();
}

Result<bool> Blobs::discard(const QString &digest, const QDateTime &storedBefore)
{
    bool discarded = false;
    TRY(m_database.transact([&](Connection &connection) -> Result<void> {
        const auto mark = R"(
            UPDATE blobs SET pruned_at = now() WHERE digest = $1 AND stored_at < $2 AND pruned_at IS NULL RETURNING 1)";
        discarded = !TRY(connection.query(mark, {digest, storedBefore})).empty();
        if (discarded)
            TRY(connection.query("DELETE FROM blob_chunks WHERE digest = $1", {digest}));
        return {};
    }));
    return discarded;
}

Result<qint64> Blobs::chunksOf(const QString &digest)
{
    Rows blob = TRY(m_database.query("SELECT pruned_at, chunks FROM blobs WHERE digest = $1", {digest}));
    if (blob.empty())
        return noSuchBlob(digest);
    if (const auto prunedAt = blob.front().optionalTime())
        return evidencePruned(*prunedAt);
    return blob.front().number();
}

Result<void> Blobs::read(const QString &digest, const std::function<Result<void>(const QByteArray &)> &consume)
{
    const qint64 chunks = TRY(chunksOf(digest));
    for (qint64 position = 0; position < chunks; ++position) {
        Rows chunk = TRY(
            m_database.query("SELECT bytes FROM blob_chunks WHERE digest = $1 AND position = $2", {digest, position}));
        if (chunk.empty())
            TRY(chunksOf(digest)); // It may have been pruned in the meantime.
        else
            TRY(consume(chunk.front().bytes()));
    }
    return {};
}

Error evidencePruned(const QDateTime &time)
{
    return {ErrorCode::NotFound,
            tr("Retention removed this evidence on %1.").arg(time.toLocalTime().date().toString(Qt::ISODate)),
            tr("The run's diff and receipts remain. For new logs and screenshots, verify the change in a new run.")};
}

} // namespace forge
