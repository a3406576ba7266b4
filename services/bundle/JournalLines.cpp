#include "services/bundle/JournalLines.h"

#include "models/LastingJson.h"
#include "services/bundle/Format.h"
#include "services/system/Digest.h"

namespace forge {
namespace {

struct RedactedEntry : JournalEntry {
    QString originalHash;

    Fields fields()
    {
        Fields all = JournalEntry::fields();
        all.emplace_back("original_hash", originalHash);
        return all;
    }
};

struct ChainLink {
    QString previous;
    std::optional<QString> originalHash;

    Fields fields() { return {{"previous", previous}, {"original_hash", originalHash}}; }
};

/// Takes the line that begins at `start`, and moves that on.
QByteArray takeLine(const QByteArray &lines, qsizetype &start)
{
    const qsizetype feed = lines.indexOf('\n', start);
    const qsizetype end = feed < 0 ? lines.size() : feed;
    const qsizetype first = std::exchange(start, end + 1);
    return lines.sliced(first, end - first);
}

} // namespace

QByteArray journalLine(const JournalEntry &entry, const QString &shownText)
{
    if (shownText == entry.text)
        return toJson(entry) + '\n';
    RedactedEntry redacted{entry, digestOf(toJson(entry))};
    redacted.text = shownText;
    return toJson(redacted) + '\n';
}

ChainCheck checkJournalLines(const QByteArray &lines, const QString &head)
{
    ChainCheck check;
    QString hash;
    for (qsizetype start = 0; start < lines.size();) {
        const QByteArray line = takeLine(lines, start);
        const Result<ChainLink> link = fromLastingJson<ChainLink>(line, format1::maxJournalLineValues);
        if (!link || link->previous != hash)
            return check;
        hash = link->originalHash.value_or(digestOf(line));
        ++check.entries;
        check.redacted += link->originalHash ? 1 : 0;
    }
    check.intact = hash == head;
    return check;
}

Result<QList<Receipt>> receiptsInLines(const QByteArray &lines)
{
    QList<JournalEntry> entries;
    for (qsizetype start = 0; start < lines.size();)
        entries << TRY(fromLastingJson<JournalEntry>(takeLine(lines, start)));
    return receiptsOf(entries);
}

} // namespace forge
