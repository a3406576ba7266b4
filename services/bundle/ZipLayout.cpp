#include "services/bundle/ZipLayout.h"

#include <QFile>
#include <QtEndian>

// The offsets are those of PKWARE's APPNOTE, section 4.3.

namespace forge {
namespace {

/// Stands for a number that is given in a ZIP64 field.
constexpr qint64 inZip64 = 0xffffffff;

template<class Number>
qint64 numberAt(const QByteArray &header, qsizetype offset)
{
    return static_cast<qint64>(qFromLittleEndian<Number>(header.constData() + offset));
}

/// Empty unless a whole header with that signature comes next.
QByteArray nextHeader(QFile &file, QByteArrayView signature, qsizetype size)
{
    const QByteArray header = file.peek(size);
    return header.size() == size && header.startsWith(signature) ? file.read(size) : QByteArray();
}

bool passEntry(QFile &file, const ZipEntry &entry)
{
    const QByteArray header = nextHeader(file, "PK\3\4", 30);
    // With its size in a descriptor behind it, an entry ends where each archiver thinks that it does.
    const bool sized = !header.isEmpty() && (numberAt<quint16>(header, 6) & 8) == 0;
    return sized && entry.packedSize >= 0 && entry.packedSize <= file.size() &&
           file.read(numberAt<quint16>(header, 26)) == entry.name.toUtf8() &&
           file.seek(file.pos() + numberAt<quint16>(header, 28) + entry.packedSize);
}

bool passListing(QFile &file, const ZipEntry &entry, qint64 start)
{
    const QByteArray header = nextHeader(file, "PK\1\2", 46);
    return !header.isEmpty() && numberAt<quint32>(header, 42) == std::min(start, inZip64) &&
           file.read(numberAt<quint16>(header, 28)) == entry.name.toUtf8() &&
           file.seek(file.pos() + numberAt<quint16>(header, 30) + numberAt<quint16>(header, 32));
}

bool passEnd(QFile &file, qint64 directory)
{
    const qint64 start = file.pos();
    if (const QByteArray wide = nextHeader(file, "PK\6\6", 56); !wide.isEmpty()) {
        const QByteArray locator = nextHeader(file, "PK\6\7", 20);
        if (locator.isEmpty() || numberAt<quint64>(locator, 8) != start || numberAt<quint64>(wide, 48) != directory)
            return false;
    }
    const QByteArray end = nextHeader(file, "PK\5\6", 22);
    return !end.isEmpty() && numberAt<quint32>(end, 16) == std::min(directory, inZip64) && file.atEnd();
}

} // namespace

bool isPlainZip(const QString &path, const QList<ZipEntry> &entries)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return false;
    QList<qint64> starts;
    for (const ZipEntry &entry : entries) {
        starts << file.pos();
        if (!passEntry(file, entry))
            return false;
    }
    const qint64 directory = file.pos();
    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (!passListing(file, entries[index], starts[index]))
            return false;
    }
    return passEnd(file, directory);
}

} // namespace forge
