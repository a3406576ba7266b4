#pragma once

#include "models/Result.h"

#include <QIODevice>

#include <functional>
#include <memory>

struct zip;

namespace forge {

struct ZipEntry {
    QString name;
    qint64 size = 0;
    bool regular = true;   ///< As read: not a link, a device or the like.
    qint64 packedSize = 0; ///< As read.
};

/// Holds one entry in memory at a time, asking `contents` for each in order. Images are stored, and the rest deflated.
Result<void> writeZip(QIODevice &file, const QList<ZipEntry> &entries,
                      const std::function<Result<QByteArray>(qsizetype)> &contents);

/// Reads entries into memory, and never to disk. One object is for one thread.
class ZipReader
{
public:
    /// A strict reader also refuses a name that stands twice, and headers that disagree with the directory.
    enum class Manner : std::uint8_t { Strict, Lenient };

    static std::optional<ZipReader> open(const QString &path, Manner manner);

    qsizetype count() const;
    ZipEntry entry(qsizetype index) const;
    /// Nothing unless it unpacks to exactly `size` bytes with the right CRC. It never unpacks more than that.
    std::optional<QByteArray> read(qsizetype index, qint64 size);

private:
    explicit ZipReader(zip *archive);

    std::unique_ptr<zip, void (*)(zip *)> m_archive;
};

} // namespace forge
