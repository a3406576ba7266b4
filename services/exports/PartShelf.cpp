#include "services/exports/PartShelf.h"

#include "services/bundle/Format.h"
#include "services/bundle/Report.h"
#include "services/store/BlobSizes.h"
#include "services/system/Parallel.h"

#include <QRegularExpression>

namespace forge {
namespace {

using DigestOfScreenshot = std::optional<QString> Screenshot::*;

QStringList digestsAmong(const QList<Screenshot> &screenshots, DigestOfScreenshot before, DigestOfScreenshot after)
{
    QStringList digests;
    for (const Screenshot &screenshot : screenshots)
        digests << (screenshot.*before).value_or("") << (screenshot.*after).value_or("");
    digests.removeAll("");
    digests.removeDuplicates();
    return digests;
}

QString nameByDigest(const QString &folder, const QString &digest, const QString &suffix)
{
    return folder + '/' + digest.section(':', -1) + '.' + suffix;
}

} // namespace

Result<void> PartShelf::add(const QString &name, const QByteArray &bytes, bool redacted)
{
    keep({name, TRY(Blobs(m_database).put(bytes)), bytes.size(), redacted});
    return {};
}

Result<void> PartShelf::addLogs(const Revision &revision)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_]+");
    int place = 0;
    for (const CheckResult &check : revision.checks) {
        BundlePart part = TRY(redactedBlob(check.log));
        const QString word = m_redaction.of(check.name).replace(unsafe, "-").left(48);
        part.name = format1::inRevision(revision.number, QString("logs/%1-%2.log").arg(++place).arg(word));
        m_copies.insert(check.log, part.digest);
        keep(part);
    }
    return {};
}

Result<void> PartShelf::addPictures(const QList<Screenshot> &screenshots)
{
    TRY(addImages(screenshots));
    return addSnapshots(screenshots);
}

Result<void> PartShelf::addImages(const QList<Screenshot> &screenshots)
{
    QSet<QString> designs;
    for (const Screenshot &screenshot : screenshots) {
        if (screenshot.baseline == Baseline::Design)
            designs << screenshot.before.value_or("");
    }
    const QStringList digests = digestsAmong(screenshots, &Screenshot::before, &Screenshot::after);
    const QHash<QString, qint64> sizes = TRY(sizesOfBlobs(m_database, digests));
    for (const QString &digest : digests) {
        // A capture is a PNG, and need not be read here. Reading one that is gone gives the reason.
        if (sizes.contains(digest) && !designs.contains(digest)) {
            keep({nameByDigest("images", digest, "png"), digest, sizes.value(digest)});
        } else {
            const QByteArray bytes = TRY(Blobs(m_database).get(digest));
            keep({nameByDigest("images", digest, suffixOfImage(bytes)), digest, bytes.size()});
        }
    }
    return {};
}

Result<void> PartShelf::addSnapshots(const QList<Screenshot> &screenshots)
{
    const QStringList digests = digestsAmong(screenshots, &Screenshot::beforeSnapshot, &Screenshot::afterSnapshot);
    std::vector<Result<BundlePart>> copies(digests.size(), Error());
    inParallel(static_cast<int>(digests.size()), [&](int index) { copies[index] = redactedBlob(digests[index]); });
    for (qsizetype index = 0; index < digests.size(); ++index) {
        BundlePart part = TRY(copies[index]);
        part.name = nameByDigest("snapshots", part.digest, "html");
        m_copies.insert(digests[index], part.digest);
        keep(part);
    }
    return {};
}

Result<BundlePart> PartShelf::redactedBlob(const QString &digest) const
{
    Blobs blobs(m_database);
    const QByteArray stored = TRY(blobs.get(digest));
    const QByteArray shown = m_redaction.of(stored);
    if (shown == stored)
        return BundlePart{.digest = digest, .size = stored.size()};
    return BundlePart{.digest = TRY(blobs.put(shown)), .size = shown.size(), .redacted = true};
}

void PartShelf::keep(const BundlePart &part)
{
    if (!m_names.contains(part.name))
        m_parts << part;
    m_names << part.name;
}

} // namespace forge
