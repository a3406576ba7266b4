#include "services/store/Blobs.h"

#include "services/store/Digest.h"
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
        const auto claim =
            "INSERT INTO blobs (digest, size, chunks) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING 1";
        if (TRY(connection.query(claim, {digest, qint64{bytes.size()}, chunks})).empty())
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

Result<void> Blobs::read(const QString &digest, const std::function<Result<void>(const QByteArray &)> &consume)
{
    Rows blob = TRY(m_database.query("SELECT chunks FROM blobs WHERE digest = $1", {digest}));
    if (blob.empty())
        return noSuchBlob(digest);
    const qint64 chunks = blob.front().number();
    for (qint64 position = 0; position < chunks; ++position) {
        for (Row &row : TRY(m_database.query("SELECT bytes FROM blob_chunks WHERE digest = $1 AND position = $2",
                                             {digest, position})))
            TRY(consume(row.bytes()));
    }
    return {};
}

} // namespace forge
