#include "models/items/RunRows.h"

#include "models/items/SceneNames.h"

namespace forge {

ListRow rowOf(const Run &run)
{
    QStringList details{run.projectName, authorOf(run.plan)};
    if (!run.flags.isEmpty())
        details << counted(run.flags.size(), tr("1 flag"), tr("%1 flags"));
    if (!run.sandboxed)
        details << tr("not sandboxed");
    const Status status = statusOf(run);
    return {.id = run.id,
            .title = run.title,
            .detail = details.join(" · "),
            .word = status.word,
            .tone = status.tone,
            .at = run.createdAt};
}

ListRow rowOf(const Activity &activity)
{
    struct Look {
        const char *icon;
        Tone tone = Tone::Muted;
    };
    constexpr auto looks = std::to_array<Look>({{"arrow-right-circle", Tone::Busy},
                                                {"dot"},
                                                {"chat-left-text"},
                                                {"terminal"},
                                                {"pencil"},
                                                {"globe2"},
                                                {"", Tone::Ok},
                                                {"", Tone::Danger},
                                                {"person-check", Tone::Busy}});
    const Look look = pick(activity.kind, looks);
    return {.id = QString::number(activity.sequence),
            .title = activity.text.trimmed(),
            .icon = look.icon,
            .tone = look.tone,
            .at = activity.at};
}

ListRow rowOf(const FileDiff &file)
{
    const QString folder = file.path.left(file.path.lastIndexOf('/') + 1);
    const QString size =
        file.omission == Omission::Binary ? tr("binary") : QString("+%1 −%2").arg(file.additions).arg(file.deletions);
    ListRow row{.id = file.path,
                .title = file.path.section('/', -1),
                .detail = folder.isEmpty() ? size : folder + " · " + size,
                .icon = "file-earmark-diff"};
    if (file.status == FileStatus::Added) {
        row.icon = "file-earmark-plus";
        row.word = tr("New");
        row.tone = Tone::Ok;
    } else if (file.status == FileStatus::Deleted) {
        row.icon = "file-earmark-minus";
        row.word = tr("Deleted");
        row.tone = Tone::Danger;
    } else if (file.status == FileStatus::Renamed) {
        row.word = tr("Renamed");
    }
    return row;
}

ListRow rowOf(const Screenshot &screenshot)
{
    const Status status = statusOf(screenshot.verdict);
    const QString theme = screenshot.theme == ColorScheme::Dark ? tr("dark") : tr("light");
    return {.id = screenshot.id,
            .title = titleOf(screenshot),
            .detail = screenshot.viewport.isEmpty() ? QString() : screenshot.viewport + " · " + theme,
            .icon = screenshot.journey.isEmpty() ? "image" : "film",
            .word = status.word,
            .tone = status.tone};
}

ListRow rowOf(const CheckResult &check, qsizetype place)
{
    const std::array kinds{tr("Recording"), tr("Set-up"), tr("Check"), tr("Browser")};
    return {.id = QString::number(place),
            .title = check.name,
            .detail = pick(check.kind, kinds) + " · " + durationText(check.milliseconds),
            .word = check.passed ? tr("Passed") : tr("Failed"),
            .tone = check.passed ? Tone::Ok : Tone::Danger};
}

QList<ListRow> rowsOf(const Inbox &inbox)
{
    QList<ListRow> rows;
    const auto add = [&rows](const QString &title, const QList<Run> &runs) {
        if (!runs.isEmpty())
            rows << ListRow::headingOf(title, QString::number(runs.size())) << rowsOf(runs);
    };
    add(tr("To review"), inbox.toReview);
    add(tr("To publish"), inbox.toPublish);
    add(tr("Stuck"), inbox.stuck);
    add(tr("In progress"), inbox.active);
    return rows;
}

QString sizeText(const ChangeSize &size)
{
    return QString("%1, +%2 −%3")
        .arg(counted(size.files, tr("1 file"), tr("%1 files")))
        .arg(size.additions)
        .arg(size.deletions);
}

} // namespace forge
