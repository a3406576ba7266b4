#include "services/bundle/Zip.h"

#include "services/system/Files.h"

#include <QFile>

#include <sys/stat.h>
#include <zip.h>

#include <deque>

namespace forge {
namespace {

/// The last of the levels at which zlib does not search lazily, which is where its time goes.
constexpr zip_uint32_t deflateLevel = 3;

/// What libzip asks of every source. `Source::carryOut` does the rest.
template<class Source>
zip_int64_t answerLibzip(void *state, void *data, zip_uint64_t length, zip_source_cmd_t command)
{
    auto &source = *static_cast<Source *>(state);
    if (command == ZIP_SOURCE_SUPPORTS)
        return Source::commands;
    if (command == ZIP_SOURCE_ERROR) {
        const zip_error_t error{ZIP_ER_INTERNAL, 0, nullptr};
        return zip_error_to_data(&error, data, length);
    }
    if (command == ZIP_SOURCE_STAT) {
        auto *facts = static_cast<zip_stat_t *>(data);
        zip_stat_init(facts);
        facts->size = source.size;
        facts->valid = ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    }
    return source.carryOut(command, data, static_cast<qint64>(length));
}

/// The archive, which begins empty.
struct ArchiveSink {
    static constexpr zip_int64_t commands = ZIP_SOURCE_SUPPORTS_WRITABLE;
    static constexpr qint64 size = 0;

    zip_int64_t carryOut(zip_source_cmd_t command, void *data, qint64 length)
    {
        if (command == ZIP_SOURCE_WRITE)
            return checked(file.write(static_cast<const char *>(data), length) == length, length);
        if (command == ZIP_SOURCE_SEEK_WRITE)
            return checked(file.seek(zip_source_seek_compute_offset(file.pos(), file.size(), data, length, nullptr)),
                           0);
        return command == ZIP_SOURCE_TELL_WRITE ? file.pos() : 0;
    }

    zip_int64_t checked(bool done, qint64 value)
    {
        if (!done)
            failure = systemError(tr("write the bundle"));
        return done ? value : -1;
    }

    QIODevice &file;
    std::optional<Error> &failure;
};

struct EntrySource {
    static constexpr zip_int64_t commands = ZIP_SOURCE_SUPPORTS_READABLE;

    zip_int64_t carryOut(zip_source_cmd_t command, void *data, qint64 length)
    {
        if (command == ZIP_SOURCE_READ) {
            const qint64 count = std::min<qint64>(length, bytes.size() - offset);
            std::copy_n(bytes.constData() + offset, count, static_cast<char *>(data));
            offset += count;
            return count;
        }
        offset = 0;
        Result<QByteArray> next = command == ZIP_SOURCE_OPEN ? fetch() : QByteArray();
        if (!next) {
            failure = next.error();
            return -1;
        }
        bytes = next.take();
        return 0;
    }

    qint64 size = 0;
    std::function<Result<QByteArray>()> fetch;
    std::optional<Error> &failure;
    QByteArray bytes;
    qint64 offset = 0;
};

bool addEntry(zip_t *archive, const QString &name, EntrySource &entry)
{
    zip_source_t *source = zip_source_function(archive, answerLibzip<EntrySource>, &entry);
    const zip_int64_t index = zip_file_add(archive, name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    const bool image = name.endsWith(".png") || name.endsWith(".jpg");
    return zip_set_file_compression(archive, index, image ? ZIP_CM_STORE : ZIP_CM_DEFLATE, deflateLevel) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, (S_IFREG | 0644U) << 16U) == 0;
}

} // namespace

Result<void> writeZip(QIODevice &file, const QList<ZipEntry> &entries,
                      const std::function<Result<QByteArray>(qsizetype)> &contents)
{
    std::optional<Error> failure;
    ArchiveSink sink{file, failure};
    std::deque<EntrySource> sources;
    zip_source_t *target = zip_source_function_create(answerLibzip<ArchiveSink>, &sink, nullptr);
    zip_t *archive = zip_open_from_source(target, ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    if (archive == nullptr) {
        zip_source_free(target);
        return systemError(tr("write the bundle"), ENOMEM);
    }
    bool added = true;
    for (qsizetype index = 0; added && index < entries.size(); ++index) {
        sources.push_back({entries[index].size, [&contents, index] { return contents(index); }, failure});
        added = addEntry(archive, entries[index].name, sources.back());
    }
    if (added && zip_close(archive) == 0)
        return {};
    const Error error = failure.value_or(Error{
        ErrorCode::Internal, tr("The bundle could not be packed: %1.").arg(zip_strerror(archive)), tr("Try again.")});
    zip_discard(archive);
    return error;
}

ZipReader::ZipReader(zip *archive) : m_archive(archive, zip_discard) {}

std::optional<ZipReader> ZipReader::open(const QString &path, Manner manner)
{
    const int flags = ZIP_RDONLY | (manner == Manner::Strict ? ZIP_CHECKCONS : 0);
    zip_t *archive = zip_open(QFile::encodeName(path).constData(), flags, nullptr);
    return archive != nullptr ? std::optional(ZipReader(archive)) : std::nullopt;
}

qsizetype ZipReader::count() const
{
    return zip_get_num_entries(m_archive.get(), 0);
}

ZipEntry ZipReader::entry(qsizetype index) const
{
    zip_stat_t facts;
    zip_stat_init(&facts);
    zip_stat_index(m_archive.get(), index, 0, &facts);
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(m_archive.get(), index, 0, nullptr, &attributes);
    const zip_uint32_t type = (attributes >> 16U) & S_IFMT;
    return {QString::fromUtf8(facts.name), static_cast<qint64>(facts.size), type == 0 || type == S_IFREG,
            static_cast<qint64>(facts.comp_size)};
}

std::optional<QByteArray> ZipReader::read(qsizetype index, qint64 size)
{
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(zip_fopen_index(m_archive.get(), index, 0),
                                                                  zip_fclose);
    if (!file)
        return std::nullopt;
    QByteArray bytes(size, Qt::Uninitialized);
    // The CRC is checked by the read that meets the end.
    char beyond = 0;
    if (zip_fread(file.get(), bytes.data(), size) != size || zip_fread(file.get(), &beyond, 1) != 0)
        return std::nullopt;
    return bytes;
}

} // namespace forge
