#include "app/cli/Printers.h"

namespace forge {
namespace {

void printSection(const QString &title, const QList<Spans> &rows)
{
    if (rows.isEmpty())
        return;
    const Console console = Console::output();
    console.line();
    console.line({strong(title)});
    console.table(rows, 2);
}

QList<Spans> factsOf(const Run &run)
{
    QList<Spans> facts{
        {muted(tr("Run")), run.id},
        {muted(tr("Project")), run.projectName + (run.plan.component.isEmpty() ? "" : ", " + run.plan.component)},
        {muted(tr("Source")), authorOf(run.plan)},
        {muted(tr("Base")), shortDigest(run.baseCommit)}};
    if (!run.revisions.isEmpty()) {
        const Revision &revision = run.revisions.last();
        const QString size = counted(revision.size.files, tr("1 file"), tr("%1 files")) +
                             QString(", +%1 -%2").arg(revision.size.additions).arg(revision.size.deletions);
        facts << Spans{muted(tr("Tree")),
                       tr("%1, revision %2: %3").arg(shortDigest(revision.tree)).arg(revision.number).arg(size)};
    }
    facts << Spans{muted(tr("Runner")),
                   {nameOf(run.plan.settings.runner), run.sandboxed ? std::nullopt : std::optional(Tone::Warn)}};
    if (run.verdict) {
        const QString who = (run.accepted() ? tr("Accepted by %1, %2.") : tr("Rejected by %1, %2."))
                                .arg(run.verdict->actor, ageText(run.verdict->at));
        facts << Spans{muted(tr("Verdict")), (who + '\n' + run.verdict->note).trimmed()};
    }
    if (run.follows)
        facts << Spans{muted(tr("Follows")), *run.follows};
    return facts;
}

QString nextStepOf(const Run &run)
{
    if (isActive(run.state))
        return tr("Follow it: forge run show %1 --wait").arg(run.id);
    if (run.followedBy)
        return tr("It goes on as another run: forge run show %1 --wait").arg(*run.followedBy);
    if (run.published() || run.rejected())
        return {};
    if (run.accepted())
        return (isGitUrl(run.plan.repository)
                    ? tr("Create its branch: forge run publish %1 --to origin")
                    : tr("Create its branch: forge run publish %1 --to local, or --to a remote"))
            .arg(run.id);
    if (run.state == RunState::Verified && std::ranges::any_of(run.screenshots, needsReview, &Screenshot::verdict))
        return tr("Read it with forge run diff %1 and forge screenshot list %1. Approve what changed with forge "
                  "screenshot approve %1 --all, then: forge run accept %1")
            .arg(run.id);
    if (run.state == RunState::Verified)
        return tr("Read it with forge run diff %1, then: forge run accept %1").arg(run.id);
    return run.state == RunState::Failed && run.problem ? run.problem->next
                                                        : tr("Start it again: forge run retry %1").arg(run.id);
}

QList<Spans> rowsOf(const QList<Run> &runs)
{
    QList<Spans> rows;
    for (const Run &run : runs)
        rows << Spans{run.id, statusOf(run), run.projectName, muted(ageText(run.createdAt)), run.title};
    return rows;
}

void printFile(const Console &console, const FileDiff &file)
{
    QStringList notes{pick(
        file.status, std::array{tr("added"), tr("deleted"), tr("modified"), tr("renamed from %1").arg(file.oldPath)})};
    if (!file.oldMode.isEmpty() && !file.newMode.isEmpty() && file.oldMode != file.newMode)
        notes << tr("mode %1 to %2").arg(file.oldMode, file.newMode);
    if (file.omission != Omission::None)
        notes << (file.omission == Omission::Binary ? tr("binary") : tr("too large to show; use --patch"));
    console.line({strong(file.path), "  ", muted(notes.join(", "))});
    for (const Hunk &hunk : file.hunks) {
        console.line({{hunk.header, Tone::Busy}});
        for (const DiffLine &line : hunk.lines) {
            if (line.kind == LineKind::Context)
                console.line({' ' + line.text});
            else
                console.line({line.kind == LineKind::Added ? Span('+' + line.text, Tone::Ok)
                                                           : Span('-' + line.text, Tone::Danger)});
            if (line.endsWithoutNewline)
                console.line({muted(tr("\\ No newline at end of file"))});
        }
    }
    console.line();
}

} // namespace

void print(const Run &run)
{
    const Console console = Console::output();
    console.line({statusOf(run), "  ", strong(run.title)});
    console.table(factsOf(run), 2);

    QList<Spans> checks;
    for (const CheckResult &check : run.checks)
        checks << Spans{Status{check.name, check.passed ? Tone::Ok : Tone::Danger},
                        muted(durationText(check.milliseconds)),
                        check.passed ? commandLine(check.argv) : check.summary};
    if (std::ranges::count(run.checks, false, &CheckResult::passed) > 0)
        checks << Spans{"", "", muted(tr("All output: forge run logs %1").arg(run.id))};
    printSection(tr("Checks"), checks);
    QList<Spans> screenshots;
    for (const Screenshot &shot : run.screenshots)
        screenshots << Spans{statusOf(shot.verdict), muted(shot.id), sceneText(shot)};
    printSection(tr("Screenshots"), screenshots);
    QList<Spans> flags;
    for (const Flag &flag : run.flags)
        flags << Spans{Status{flag.path, Tone::Warn}, flag.summary};
    printSection(tr("Flags"), flags);
    if (!run.revisions.isEmpty() && !run.revisions.last().report.isEmpty())
        printSection(tr("The worker says"), {{run.revisions.last().report}});
    QList<Spans> branches;
    for (const Publication &publication : run.publications)
        branches << Spans{statusOf(publication.outcome), publication.target, publication.branch,
                          muted(shortDigest(publication.commit))};
    printSection(tr("Branches"), branches);
    if (run.problem)
        printSection(tr("Problem"), {{run.problem->message}});
    if (const QString next = nextStepOf(run); !next.isEmpty()) {
        console.line();
        console.line({next});
    }
}

void print(const RunList &list)
{
    const Console console = Console::output();
    console.table(rowsOf(list.runs));
    if (list.runs.isEmpty())
        console.line({tr("No runs. Start one with forge run start, or try forge sample --wait.")});
    if (list.next)
        console.line({muted(tr("For older ones, add: --before %1").arg(*list.next))});
}

void print(const Inbox &inbox)
{
    const qsizetype waiting = inbox.toReview.size() + inbox.toPublish.size() + inbox.stuck.size();
    Console::output().line({waiting == 0
                                ? tr("Nothing needs a decision.")
                                : counted(waiting, tr("One run needs a decision."), tr("%1 runs need a decision."))});
    printSection(tr("To review"), rowsOf(inbox.toReview));
    printSection(tr("To publish"), rowsOf(inbox.toPublish));
    printSection(tr("To retry or reject"), rowsOf(inbox.stuck));
    printSection(tr("In progress"), rowsOf(inbox.active));
}

void print(const Diff &diff)
{
    const Console console = Console::output();
    if (diff.patch && console.isTerminal())
        console.line({QString::fromUtf8(*diff.patch)});
    else if (diff.patch)
        console.raw(*diff.patch);
    for (const FileDiff &file : diff.files)
        printFile(console, file);
}

void print(const ActivityList &list)
{
    for (const Activity &activity : list.activity)
        printActivity(Console::output(), activity);
    printNextPage(list.next);
}

void printActivity(const Console &console, const Activity &activity)
{
    Span text = activity.text;
    switch (activity.kind) {
    case ActivityKind::Phase:
    case ActivityKind::Decision:
        text.bold = true;
        break;
    case ActivityKind::Passed:
    case ActivityKind::Problem:
        text = Status{activity.text, activity.kind == ActivityKind::Passed ? Tone::Ok : Tone::Danger};
        break;
    case ActivityKind::Message:
        text = "> " + activity.text;
        break;
    default:
        text = muted((activity.kind == ActivityKind::Command ? "$ " : "  ") + activity.text);
    }
    console.table({{muted(activity.at.toLocalTime().toString("HH:mm:ss")), text}});
}

void print(const CheckLogs &logs)
{
    const Console console = Console::output();
    for (const CheckLog &log : logs.logs) {
        if (logs.logs.size() > 1)
            console.line({strong("── " + log.name)});
        console.line({log.text.endsWith('\n') ? log.text.chopped(1) : log.text});
    }
}

void printLogTail(const CheckLog &log)
{
    if (const QString tail = log.text.right(4000).trimmed().section('\n', -20); !tail.isEmpty())
        printSection(tr("The end of the output of %1").arg(log.name), {{tail}});
}

void print(const Receipts &receipts)
{
    QList<Spans> rows;
    for (const Receipt &receipt : receipts.receipts) {
        rows << Spans{muted(receipt.startedAt.toLocalTime().toString("HH:mm:ss")), statusOf(receipt.outcome),
                      receipt.intent};
        if (receipt.outcome != Outcome::Succeeded && !receipt.detail.isEmpty())
            rows << Spans{"", "", muted(receipt.detail)};
    }
    Console::output().table(rows);
    Console::output().line({receipts.intact
                                ? Status{tr("The hash chain is intact."), Tone::Ok}
                                : Status{tr("The hash chain is broken: an entry has been altered."), Tone::Danger}});
    printNextPage(receipts.next);
}

} // namespace forge
