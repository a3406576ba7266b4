#include "app/cli/Printers.h"

#include "app/cli/BundlePrinters.h"

namespace forge {
namespace {

template<class... Replies>
bool printOneOf(const std::any &reply)
{
    return ((reply.type() == typeid(Replies) && (print(std::any_cast<const Replies &>(reply)), true)) || ...);
}

} // namespace

Result<void> printReply(const std::any &reply)
{
    if (const auto *blob = std::any_cast<Blob>(&reply)) {
        if (Console::output().isTerminal())
            return Error{ErrorCode::BadInput, tr("These bytes are not for a terminal."),
                         tr("Send them to a file with >.")};
        Console::output().raw(blob->bytes);
        return {};
    }
    if (printOneOf<Run, RunList, Inbox, Diff, ActivityList, CheckLogs, Receipts, Project, ProjectList, Inspection,
                   Provider, ProviderList, Lifecycle, Diagnosis, Done, NewToken, Token, TokenList, LoggedIn, CoreList,
                   EventList, VaultStatus, StorageStatus, Pruned, BackupSummary, ScreenshotList, ScreenshotReview,
                   PinnedComment, ReferenceList, Attestation, ExportedBundle, BundleVerification, SignerKey,
                   SignerList>(reply))
        return {};
    return Error{ErrorCode::Internal, tr("This reply has no form for people."), tr("Use --json.")};
}

void printFacts(const Spans &heading, QList<Spans> rows)
{
    rows.removeIf([](const Spans &row) { return row.last().text.isEmpty(); });
    for (Spans &row : rows)
        row.first().tone = Tone::Muted;
    Console::output().line(heading);
    Console::output().table(rows, 2);
}

void printNextPage(std::optional<qint64> after)
{
    if (after)
        Console::output().line({muted(tr("For more, add: --after %1").arg(*after))});
}

void print(const Done &done)
{
    Console::output().line({done.message});
}

void print(const Diagnosis &diagnosis)
{
    QList<Spans> rows;
    for (const Prerequisite &item : diagnosis.prerequisites) {
        const Tone absent = item.required ? Tone::Danger : Tone::Warn;
        rows << Spans{Status{item.name, item.present ? Tone::Ok : absent}, item.detail};
        if (!item.remedy.isEmpty())
            rows << Spans{"", muted(item.remedy)};
    }
    const Console console = Console::output();
    console.table(rows);
    console.line();
    console.line(
        {diagnosis.ready ? tr("Forge has all that it requires.") : tr("Forge lacks something that it requires.")});
}

void print(const Lifecycle &lifecycle)
{
    const Console console = Console::output();
    console.line({strong(lifecycle.subject)});
    for (const Phase &phase : lifecycle.phases) {
        console.line();
        console.line({strong(nameOf(phase.kind)), "  ", statusOf(phase.status)});
        QStringList missing;
        for (const Gap &gap : phase.missing)
            missing << gap.what + ' ' + gap.next;
        QStringList records;
        for (const PhaseRecord &record : phase.records)
            records << record.text + ", " + ageText(record.at);
        QList<Spans> rows{{muted(tr("Participants")), phase.participants.join(", ")},
                          {muted(tr("Executed by")), phase.executor},
                          {muted(tr("Tools")), phase.tools.join('\n')},
                          {muted(tr("Missing")), missing.join('\n')},
                          {muted(tr("Records")), records.join('\n')}};
        rows.removeIf([](const Spans &row) { return row.last().text.isEmpty(); });
        console.table(rows, 2);
    }
}

} // namespace forge
