#include "ui/runs/RunSummary.h"

#include "models/items/RunRows.h"
#include "models/items/SceneNames.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Sections.h"

namespace forge {
namespace {

/// The tabs list all checks and pages.
constexpr qsizetype maxSummaryRows = 12;
/// Only here does a flag give its reason. Beyond these, the diff still marks each flagged file.
constexpr qsizetype maxFlagRows = 300;

QWidget *rowTo(Studio &studio, const Place &place, const QString &name, const QList<Item> &items)
{
    return linkRow(name, items, &studio, [&studio, place] { studio.go(place); });
}

QWidget *entryTo(Studio &studio, const Place &place, const ListRow &entry, const QString &remark)
{
    const Hue tone = hueOf(entry.tone);
    return rowTo(studio, place, entry.title + ", " + entry.word,
                 {entry.icon.isEmpty() ? new Glyph(entry.tone) : new Glyph(entry.icon, tone),
                  new Line(entry.title),
                  {new Line(entry.detail, Type::Small, Hue::Muted), 1},
                  new Line(remark, Type::Small, Hue::Muted),
                  new Line(entry.word, Type::Small, tone)});
}

/// A card of the first `most` of `count` rows.
QWidget *listCard(Studio &studio, const Place &whole, qsizetype count, const std::function<QWidget *(qsizetype)> &rowAt,
                  qsizetype most = maxSummaryRows)
{
    QList<QWidget *> rows;
    for (qsizetype at = 0; at < std::min(count, most); ++at)
        rows << rowAt(at);
    if (count > most) {
        const QString more = tr("%1 more").arg(count - most);
        rows << rowTo(studio, whole, more, {new Line(more, Type::Body, Hue::Accent)});
    }
    return card(rows);
}

QWidget *publicationCallout(const Publication &publication)
{
    const QString where = publication.target == "local" ? tr("the project's repository") : publication.target;
    if (publication.outcome == Outcome::Succeeded) {
        return callout(Tone::Ok, tr("Published as %1").arg(publication.branch),
                       tr("The branch is in %1, with exactly the accepted tree.").arg(where),
                       digestChip(tr("commit"), publication.commit));
    }
    const Status status = statusOf(publication.outcome);
    return callout(status.tone, tr("Publishing %1 to %2: %3").arg(publication.branch, where, status.word),
                   tr("The receipts say what happened."));
}

QWidget *problemCallout(Studio &studio, const Run &run, const Error &problem)
{
    const Place checks = Place::ofRun(run.id, RunView::Checks);
    return callout(statusOf(run.state).tone, problem.message, problem.next,
                   allPassed(run.checks) ? nullptr : button(tr("Read the log"), &studio, [&studio, checks] {
                       studio.go(checks);
                   }));
}

QList<Item> standing(Studio &studio, const Run &run, bool exported)
{
    QList<Item> callouts;
    for (const Publication &publication : run.publications) {
        const bool overtaken = publication.outcome == Outcome::Failed && &publication != &run.publications.last();
        if (!overtaken)
            callouts << publicationCallout(publication);
    }
    if (run.accepted() && !run.published()) {
        callouts << callout(exported ? Tone::Muted : Tone::Ok, tr("Accepted by %1").arg(run.verdict->actor),
                            exported ? tr("The bundle records this decision.")
                                     : tr("Publishing creates a branch with exactly this tree."));
    } else if (run.rejected()) {
        callouts << callout(Tone::Muted, tr("Rejected by %1").arg(run.verdict->actor), run.verdict->note);
    }
    if (run.accepted() && run.verdict->overridden > 0) {
        callouts << callout(Tone::Warn,
                            counted(run.verdict->overridden, tr("Accepted over one screenshot that was not approved"),
                                    tr("Accepted over %1 screenshots that were not approved")),
                            run.verdict->note);
    }
    if (run.problem)
        callouts << problemCallout(studio, run, *run.problem);

    QList<QWidget *> relatives;
    const auto relate = [&](const std::optional<QString> &id, const QString &text) {
        if (id)
            relatives << entryTo(studio, Place::ofRun(*id),
                                 {.title = text, .detail = *id, .icon = "arrow-right-circle"}, {});
    };
    relate(run.followedBy, tr("A later run carries this on"));
    relate(run.follows, tr("This carries on an earlier run"));
    if (!relatives.isEmpty())
        callouts << card(relatives);
    return callouts.isEmpty() ? callouts : QList<Item>{column(callouts)};
}

QWidget *flagSection(Studio &studio, const QString &id, const QList<Flag> &flags)
{
    const auto rowAt = [&](qsizetype at) {
        const Flag &flag = flags[at];
        auto *summary = new Label(flag.summary, Type::Small, Ink::Muted);
        summary->setAttribute(Qt::WA_TransparentForMouseEvents);
        return rowTo(studio, Place::ofRun(id, RunView::Changes, flag.path), flag.path + ", " + flag.summary,
                     {new Glyph("flag-fill", Hue::Warn), {column({new Line(flag.path), summary}, 0), 1}});
    };
    return section(tr("Flags"), listCard(studio, Place::ofRun(id, RunView::Changes), flags.size(), rowAt, maxFlagRows),
                   tr("These changes may make passing checks mean less."));
}

QWidget *checkSection(Studio &studio, const Run &run, const Revision *revision)
{
    const QList<CheckResult> done = revision ? revision->checks : QList<CheckResult>();
    QList<Step> awaited;
    for (const Step &step : run.plan.recipe.checks) {
        if (std::ranges::find(done, step.name, &CheckResult::name) == done.end())
            awaited << step;
    }
    const bool coming = isActive(run.state) && !(revision && revision->passed);
    const Place whole = Place::ofRun(run.id, RunView::Checks);
    const auto rowAt = [&](qsizetype at) {
        if (at >= done.size()) {
            const Step &step = awaited[at - done.size()];
            const QString pending =
                at == done.size() && run.state == RunState::Verifying ? tr("In progress") : tr("Waiting");
            return entryTo(studio, whole,
                           {.title = step.name,
                            .detail = commandLine(step.argv),
                            .icon = "circle",
                            .word = coming ? pending : tr("Not run")},
                           {});
        }
        ListRow entry = rowOf(done[at], at);
        entry.detail = done[at].passed ? commandLine(done[at].argv) : done[at].summary;
        return entryTo(studio, Place::ofRun(run.id, RunView::Checks, entry.id), entry,
                       durationText(done[at].milliseconds));
    };
    const qsizetype count = done.size() + awaited.size();
    if (count == 0)
        return nullptr;
    return section(tr("Checks"), listCard(studio, whole, count, rowAt),
                   run.sandboxed ? tr("Run by Forge on a fresh checkout, in a sandbox with no network.")
                                 : tr("Run by Forge on a fresh checkout, directly on this machine."));
}

QWidget *screenshotSection(Studio &studio, const QString &id, const QList<Screenshot> &all, QWidget *pictures,
                           const QList<ImageReview> &verdicts)
{
    QHash<QString, ImageReview> given;
    for (const ImageReview &verdict : verdicts)
        given.insert(verdict.screenshot, verdict);
    // Only the first few are listed, so the unchanged go last.
    QList<Screenshot> shots;
    QList<Screenshot> unchanged;
    for (const Screenshot &shot : all)
        (needsReview(shot.verdict) || given.contains(shot.id) ? shots : unchanged) << shot;
    shots << unchanged;

    const auto rowAt = [&](qsizetype at) {
        ListRow entry = rowOf(shots[at]);
        QString remark;
        if (given.contains(entry.id)) {
            const Status status = statusOf(given.value(entry.id).decision);
            remark = std::exchange(entry.word, status.word);
            entry.tone = status.tone;
        }
        return entryTo(studio, Place::ofRun(id, RunView::Screenshots, entry.id), entry, remark);
    };
    const auto differing = std::ranges::count_if(shots, needsReview, &Screenshot::verdict);
    QWidget *list = listCard(studio, Place::ofRun(id, RunView::Screenshots), shots.size(), rowAt);
    return section(tr("Screenshots"), holding(column({pictures, list})),
                   tr("%1 of %2 differ from the base.").arg(differing).arg(shots.size()));
}

QWidget *quotation(const QString &text)
{
    return card({cardRow({new Label(text)})});
}

} // namespace

QLayout *runByline(const Run &run, const QList<Item> &more)
{
    const QList<Item> items{
        new Badge(statusOf(run)), run.sandboxed ? nullptr : notSandboxedBadge(),
        row({new Line(run.projectName + "  ·  " + authorOf(run.plan) + "  ·  ", Type::Small, Hue::Muted),
             ageLine(run.createdAt)},
            0)};
    return row(items + more << Item::spring());
}

QList<Item> runSummary(Studio &studio, const Run &run, const Revision *revision, QWidget *pictures,
                       const QList<ImageReview> &verdicts, bool exported)
{
    const bool earlier = revision && revision->number < run.revisions.size();
    QList<Item> sections =
        earlier ? QList<Item>{callout(Tone::Warn, tr("This is an earlier revision"),
                                      tr("Decisions are about the newest one. Choose it in the menu above."))}
                : standing(studio, run, exported);
    if (revision && !revision->flags.isEmpty())
        sections << flagSection(studio, run.id, revision->flags);
    sections << checkSection(studio, run, revision);
    if (revision && !revision->screenshots.isEmpty())
        sections << screenshotSection(studio, run.id, revision->screenshots, pictures, verdicts);
    if (revision) {
        const ListRow change{.title = sizeText(revision->size),
                             .detail =
                                 run.plan.component.isEmpty() ? QString() : tr("within %1").arg(run.plan.component),
                             .icon = "file-earmark-diff",
                             .word = tr("Read the diff")};
        sections << section(tr("Change"), card({entryTo(studio, Place::ofRun(run.id, RunView::Changes), change, {})}));
    }
    if (!run.plan.brief.isEmpty())
        sections << section(tr("Brief"), quotation(run.plan.brief));
    if (!run.plan.notes.isEmpty())
        sections << section(tr("Why earlier attempts were rejected"), quotation(run.plan.notes.join("\n\n")));
    if (revision && !revision->report.isEmpty()) {
        sections << section(tr("The worker's claim"), quotation(revision->report),
                            tr("Its own words. Only the diff and the checks are evidence."));
    }
    return sections;
}

} // namespace forge
