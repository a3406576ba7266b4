#include "app/cli/Present.h"
#include "models/operations/ComparisonOperations.h"
#include "services/imaging/Folders.h"
#include "services/system/Files.h"

#include <QDir>
#include <QElapsedTimer>

namespace forge {
namespace {

constexpr qsizetype mostRowsShown = 20;

QString sizeText(int width, int height)
{
    return QString("%1×%2").arg(width).arg(height);
}

QString placeText(const ImageArea &area)
{
    return tr("%1 at %2, %3").arg(sizeText(area.width, area.height)).arg(area.x).arg(area.y);
}

/// A row for each region, and then for each shift.
QList<Spans> findingsOf(const Comparison &comparison)
{
    QList<Spans> rows;
    for (const ImageRegion &region : comparison.regions) {
        const Span kind = pick(
            region.kind, std::to_array<Span>(
                             {{tr("Changed"), Tone::Warn}, {tr("Inserted"), Tone::Ok}, {tr("Removed"), Tone::Danger}}));
        rows << Spans{kind, placeText(region)};
    }
    for (const ImageShift &shift : comparison.shifts)
        rows << Spans{muted(tr("Moved")), tr("%1, by %2, %3").arg(placeText(shift)).arg(shift.dx).arg(shift.dy)};
    return rows;
}

void printComparison(const Comparison &comparison)
{
    const QString before = sizeText(comparison.beforeSize->width, comparison.beforeSize->height);
    const QString after = sizeText(comparison.afterSize->width, comparison.afterSize->height);
    const Console console = Console::output();
    console.line({statusOf(comparison.verdict), "  ", muted(before == after ? after : before + " → " + after)});
    const QList<Spans> rows = findingsOf(comparison);
    console.table(rows.mid(0, mostRowsShown), 2);
    if (rows.size() > mostRowsShown)
        console.line({"  ", muted(tr("And %1 more, which --json lists.").arg(rows.size() - mostRowsShown))});
}

QString gistOf(const ComparedPair &pair)
{
    const QList<Spans> findings = findingsOf(pair);
    if (findings.isEmpty())
        return pair.error ? pair.error->message : QString();
    const QString first = findings[0][0].text + ' ' + findings[0][1].text;
    return findings.size() == 1 ? first : tr("%1, and %2 more").arg(first).arg(findings.size() - 1);
}

/// What needs a look, with one row for each group, and then the count of each verdict.
void printFolders(const FolderComparison &folders)
{
    QList<Spans> rows;
    QMap<ImageVerdict, int> counts;
    for (const ComparedPair &pair : folders.pairs) {
        ++counts[pair.verdict];
        const auto group = std::ranges::find(folders.groups, pair.signature.value_or(""), &ChangeGroup::signature);
        const bool grouped = group != folders.groups.end();
        if (!needsReview(pair.verdict) || (grouped && group->names.first() != pair.name))
            continue;
        rows << Spans{statusOf(pair.verdict), pair.name, muted(gistOf(pair))};
        if (grouped) {
            for (const QString &name : group->names.sliced(1))
                rows << Spans{"", name, muted(tr("The same change"))};
        }
    }
    Spans totals{strong(counted(folders.pairs.size(), tr("1 pair"), tr("%1 pairs")))};
    for (const auto &[verdict, count] : counts.asKeyValueRange())
        totals << "  " << statusOf(verdict) << ' ' + QString::number(count);
    const Console console = Console::output();
    console.table(rows);
    if (!rows.isEmpty())
        console.line();
    console.line(totals);
}

Result<int> diffFolders(const DiffEvidence &request, const CommandContext &context)
{
    const Console console = Console::progress();
    const bool live = console.isTerminal();
    QElapsedTimer sinceShown;
    sinceShown.start();
    const auto progress = [&](const ComparedPair &, int done, int total) {
        if (done < total && !sinceShown.hasExpired(live ? 100 : 2000))
            return;
        sinceShown.restart();
        console.raw(tr("Compared %1 of %2").arg(done).arg(total).toUtf8() + (live ? '\r' : '\n'));
    };
    const Result<FolderComparison> folders = compareFolders(request.before, request.after, {request.out, progress});
    if (live)
        console.raw("\x1b[K");
    if (!folders)
        return folders.error();
    present(*folders, printFolders, context);
    if (std::ranges::any_of(folders->pairs, [](const ComparedPair &pair) { return pair.error.has_value(); }))
        return 2;
    return std::ranges::any_of(folders->pairs, needsReview, &ComparedPair::verdict) ? 1 : 0;
}

/// Highlights must not replace what is compared, or be compared the next time.
Result<void> requireApart(const DiffEvidence &request)
{
    QString existing = request.out;
    while (!QFileInfo::exists(existing))
        existing = QFileInfo(existing).absolutePath();
    const QString out = QFileInfo(existing).canonicalFilePath();
    for (const QString &input : {request.before, request.after}) {
        const QString real = QFileInfo(input).canonicalFilePath();
        if (!real.isEmpty() && (isWithin(out, real) || (existing == request.out && isWithin(real, out))))
            return Error{ErrorCode::BadInput, tr("--out overlaps %1, which is being compared.").arg(input),
                         tr("Name a place of its own.")};
    }
    return {};
}

Result<int> diffEvidence(const DiffEvidence &request, const CommandContext &context)
{
    if (!request.out.isEmpty())
        TRY(requireApart(request));
    if (QFileInfo(request.before).isDir() && QFileInfo(request.after).isDir())
        return diffFolders(request, context);
    const Comparison comparison = TRY(compareFiles(request.before, request.after, request.out));
    present(comparison, printComparison, context);
    return needsReview(comparison.verdict) ? 1 : 0;
}

} // namespace

QList<OwnCommand> evidenceCommands()
{
    return {ownCommand<DiffEvidence, diffEvidence>()};
}

} // namespace forge
