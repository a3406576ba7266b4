#include "models/items/RunRows.h"
#include "services/bundle/Format.h"
#include "services/bundle/ReportParts.h"

namespace forge::report {
namespace {

constexpr qsizetype shownLogBytes = 64LL * 1024;
constexpr qsizetype shownDiffLines = 10'000;
constexpr qsizetype shownLineLength = 1000;
constexpr qsizetype shownFiles = 1000;
constexpr qsizetype openFiles = 20;
constexpr qsizetype shownReceipts = 500;

/// Its end, where the reason for a failure is.
Html logOf(const QByteArray &log)
{
    if (log.isEmpty())
        return remark(tr("The command printed nothing."));
    if (log.size() <= shownLogBytes)
        return tag("pre", {QString::fromUtf8(log)});
    const QByteArray end = log.last(shownLogBytes);
    return remark(tr("This is the end of the log. The bundle holds all of it."))
           << tag("pre", {QString::fromUtf8(end.sliced(end.first(shownLineLength).indexOf('\n') + 1))});
}

Html lineRow(const DiffLine &line)
{
    const auto number = [](int value) { return tag("td.number", {value > 0 ? QString::number(value) : QString()}); };
    const QString text = line.text.size() > shownLineLength ? line.text.first(shownLineLength) + "…" : line.text;
    return tag("tr." + wireName(line.kind).toLatin1(),
               {number(line.oldNumber), number(line.newNumber),
                tag("td.sign", {pick(line.kind, std::array{"", "+", "−"})}), tag("td", {text})});
}

/// Takes what it shows out of `room`.
Html linesOf(const FileDiff &file, qsizetype &room, const QString &elsewhere)
{
    qsizetype count = 0;
    for (const Hunk &hunk : file.hunks)
        count += hunk.lines.size();
    if (file.omission != Omission::None || count > room)
        return remark(elsewhere);
    room -= count;
    Html rows;
    for (const Hunk &hunk : file.hunks) {
        rows << tag("tr.hunk", {tag("td", {hunk.header}, {{"colspan", "4"}})});
        for (const DiffLine &line : hunk.lines)
            rows << lineRow(line);
    }
    return rows.isEmpty() ? remark(tr("No line of it changed.")) : tag("table.diff", {rows});
}

QString captionOf(const FileDiff &file)
{
    const QString word =
        pick(file.status, std::array{tr("Added"), tr("Deleted"), QString(), tr("Renamed from %1").arg(file.oldPath)});
    const bool otherMode = !file.oldMode.isEmpty() && !file.newMode.isEmpty() && file.oldMode != file.newMode;
    return otherMode ? (word + ' ' + file.oldMode + " → " + file.newMode).trimmed() : word;
}

} // namespace

Result<Html> checks(const ReportContents &contents)
{
    Html all;
    for (const CheckResult &check : contents.run.revisions.last().checks) {
        const ListRow row = rowOf(check, 0);
        all << fold({tag("strong", {check.name}), tag("code.grow.muted", {commandLine(check.argv)}),
                     tag("span.muted", {durationText(check.milliseconds)}), badge({row.word, row.tone})},
                    remark(check.summary) << logOf(TRY(contents.read(check.log))), !check.passed);
    }
    return all.isEmpty() ? remark(tr("No check was run")) : tag("div.card.rows", {all});
}

Html change(const Diff &diff, int revision)
{
    const QString patch = format1::inRevision(revision, format1::patch);
    const QString elsewhere = tr("It is binary, or too long for this page. The bundle holds it in %1.").arg(patch);
    Html all;
    qsizetype room = shownDiffLines;
    for (const FileDiff &file : diff.files.mid(0, shownFiles)) {
        all << fold({tag("code", {file.path}), tag("span.grow.muted", {captionOf(file)}),
                     tag("span.ok", {QString("+%1").arg(file.additions)}),
                     tag("span.danger", {QString("−%1").arg(file.deletions)})},
                    linesOf(file, room, elsewhere), diff.files.size() <= openFiles);
    }
    if (diff.files.size() > shownFiles)
        all << remark(tr("The bundle holds %1 more in %2.").arg(diff.files.size() - shownFiles).arg(patch));
    return all.isEmpty() ? remark(tr("No change")) : tag("div.card.rows", {all});
}

Html journal(const QList<Receipt> &receipts)
{
    Html all;
    for (const Receipt &receipt : receipts.mid(0, shownReceipts)) {
        all << tag("div.line", {tag("code.muted", {receipt.startedAt.toUTC().toString("HH:mm:ss")},
                                    {{"title", timeText(receipt.startedAt)}}),
                                tag("div.grow", {receipt.intent, tag("div.muted", {receipt.detail})}),
                                badge(statusOf(receipt.outcome))});
    }
    if (receipts.size() > shownReceipts)
        all << remark(tr("The bundle holds %1 more in %2.").arg(receipts.size() - shownReceipts).arg(format1::journal));
    return all.isEmpty() ? remark(tr("No receipts yet")) : tag("div.card.rows", {all});
}

} // namespace forge::report
