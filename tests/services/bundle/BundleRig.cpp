#include "tests/services/bundle/BundleRig.h"

#include "services/bundle/Envelope.h"
#include "services/bundle/Format.h"
#include "services/bundle/JournalLines.h"
#include "services/system/Digest.h"
#include "tests/rigs/Suite.h"

namespace forge {

BundleRig::BundleRig()
{
    QByteArray journal;
    for (const qint64 position : {1, 2, 3}) {
        const JournalEntry next{.text = QString("Step %1").arg(position), .position = position, .previous = head};
        journal += journalLine(next, next.text);
        head = digestOf(toJson(next));
    }
    entries = {{format1::run, R"({"id": "one"})"},
               {"images/a.png", "pixels of the first"},
               {"images/b.png", "pixels of the other"},
               {"logs/empty.log", ""},
               {format1::journal, journal},
               {format1::signer, key.publicKey().pem()}};
    sign();
}

QByteArray &BundleRig::entry(const QString &name)
{
    const auto found = std::ranges::find(entries, name, &Entries::value_type::first);
    return found != entries.end() ? found->second : entries.emplace_back(name, QByteArray()).second;
}

void BundleRig::sign(const std::function<void(QByteArray &)> &edit)
{
    EvidenceStatement statement{{.run = "one", .tree = QString(40, 'a'), .exportedBy = "this Forge"}, head};
    for (const auto &[name, bytes] : std::as_const(entries)) {
        if (name != format1::envelope)
            statement.parts << BundlePart{name, digestOf(bytes), bytes.size()};
    }
    QByteArray json = writeStatement(statement);
    if (edit)
        edit(json);
    entry(format1::envelope) = sealEnvelope(json, key);
}

QString BundleRig::pack() const
{
    QFile file(folder.filePath("bundle.zip"));
    file.open(QIODevice::WriteOnly);
    QList<ZipEntry> listed;
    for (const auto &[name, bytes] : entries)
        listed << ZipEntry{name, bytes.size()};
    must(writeZip(file, listed, [this](qsizetype index) { return entries[index].second; }));
    return file.fileName();
}

Result<BundleVerification> BundleRig::verifyFile(const QString &path) const
{
    return TRY(BundleFile::open(path))->verification(home, {path, {key.publicKey().fingerprint()}});
}

} // namespace forge
