#include "services/bundle/Report.h"

#include "models/Language.h"
#include "services/bundle/ReportParts.h"

#include <QFile>

namespace forge::report {
namespace {

Html notice(const Status &status, const QString &text)
{
    return tag("div.notice", {badge(status), text.isEmpty() ? Html() : tag("p.prose", {text})});
}

Html notices(const Run &run)
{
    Html all;
    if (run.verdict) {
        const QString form = run.accepted() ? tr("Accepted by %1, %2") : tr("Rejected by %1, %2");
        const bool overridden = run.verdict->overridden > 0;
        all << notice(
            {form.arg(run.verdict->actor, timeText(run.verdict->at)), run.accepted() ? Tone::Ok : Tone::Danger},
            overridden ? QString() : run.verdict->note);
        if (overridden)
            all << notice({counted(run.verdict->overridden, tr("Accepted over one screenshot that was not approved"),
                                   tr("Accepted over %1 screenshots that were not approved")),
                           Tone::Warn},
                          run.verdict->note);
    }
    for (const Publication &publication : run.publications) {
        if (publication.outcome == Outcome::Succeeded)
            all << notice({tr("Published as %1").arg(publication.branch), Tone::Ok}, publication.commit);
    }
    if (run.problem)
        all << notice(statusOf(run.state), run.problem->message);
    if (!run.sandboxed)
        all << notice({tr("Not sandboxed"), Tone::Warn}, tr("The checks ran directly on the core's machine."));
    for (const Flag &flag : run.flags)
        all << notice({tr("Flagged: %1").arg(flag.path), Tone::Warn}, flag.summary);
    return all.isEmpty() ? all : tag("div.card.rows", {all});
}

Html tile(const char *anchor, const QString &title, const QString &figure, const Html &beneath)
{
    return tag("a.card.tile", {tag("span.muted", {title}), tag("strong", {figure}), beneath},
               {{"href", QString("#") + anchor}});
}

Html tiles(const ReportContents &contents)
{
    const Revision &revision = contents.run.revisions.last();
    const ScreenshotReview &review = contents.screenshots.review;
    // As in the signed claims, set-up and the browser count only when they fail.
    const QList<CheckResult> &counting = contents.run.checks;
    const auto failed = std::ranges::count(counting, false, &CheckResult::passed);
    Status outcome{counted(failed, tr("1 failed"), tr("%1 failed")), Tone::Danger};
    if (failed == 0)
        outcome = revision.passed == true ? Status{tr("All passed"), Tone::Ok} : Status{tr("Not finished"), Tone::Warn};
    Html all =
        tile("checks", tr("Checks"), tr("%1 of %2").arg(counting.size() - failed).arg(counting.size()), badge(outcome));
    if (!revision.screenshots.isEmpty()) {
        Status standing{tr("None is left to review"), Tone::Ok};
        if (!review.allowsAcceptance())
            standing = {tr("Rejected: %1. Unseen: %2.").arg(review.rejected).arg(review.unseen),
                        review.rejected > 0 ? Tone::Danger : Tone::Warn};
        const auto changed = std::ranges::count_if(revision.screenshots, needsReview, &Screenshot::verdict);
        all << tile("screenshots", tr("Changed screenshots"),
                    tr("%1 of %2").arg(changed).arg(revision.screenshots.size()), badge(standing));
    }
    all << tile("change", tr("Change"), QString("+%1 −%2").arg(revision.size.additions).arg(revision.size.deletions),
                tag("span.muted", {counted(revision.size.files, tr("in 1 file"), tr("in %1 files"))}))
        << tile("journal", tr("Effects"), QString::number(contents.receipts.size()),
                tag("span.muted", {tr("On record in the journal")}));
    return tag("nav", {all});
}

Html heading(const ReportContents &contents)
{
    const Run &run = contents.run;
    const QStringList byline{run.projectName, authorOf(run.plan), timeText(run.createdAt)};
    return tag("header", {tag("p.eyebrow", {tr("Forge evidence")}), tag("h1", {run.title}),
                          tag("p.byline", {badge(statusOf(run)), tag("span.muted", {byline.join(" · ")})})});
}

Html identity(const ReportContents &contents)
{
    const Run &run = contents.run;
    Html rows;
    for (const auto &[name, value] :
         {std::pair(tr("Run"), run.id), std::pair(tr("Base commit"), run.baseCommit),
          std::pair(tr("Tree"), run.revisions.last().tree), std::pair(tr("Signing key"), contents.signer)})
        rows << tag("dt", {name}) << tag("dd", {tag("code", {value})});
    const QString earlier =
        tr("This is the last of %1 revisions. The bundle holds the others too.").arg(run.revisions.size());
    return tag("div.card.identity",
               {tag("dl", {rows}),
                tag("p.muted", {tr("A page cannot vouch for itself. Check the bundle that it came in, with:"), " ",
                                tag("code", {"forge evidence verify BUNDLE"})}),
                run.revisions.size() > 1 ? tag("p.muted", {earlier}) : Html()});
}

Html section(const char *anchor, const QString &title, const Html &body)
{
    return body.isEmpty() ? body : tag("section", {tag("h2", {title}), body}, {{"id", anchor}});
}

Html quotation(const QString &text, const QString &caution = {})
{
    return text.isEmpty() ? Html() : Html(remark(caution)) << tag("p.card.prose.quotation", {text});
}

} // namespace

Html badge(const Status &status)
{
    constexpr std::array tones{"muted", "busy", "ok", "warn", "danger"};
    return tag(QByteArray("span.badge.") + tones.at(static_cast<std::size_t>(status.tone)), {status.word});
}

Html remark(const QString &text)
{
    return text.isEmpty() ? Html() : tag("p.remark", {text});
}

QString timeText(const QDateTime &time)
{
    return time.toUTC().toString("yyyy-MM-dd HH:mm 'UTC'");
}

Html fold(const QList<Html> &summary, const Html &body, bool open)
{
    return tag("details", {tag("summary", summary), body}, open ? Html::Attributes{{"open", ""}} : Html::Attributes());
}

} // namespace forge::report

namespace forge {

Result<QByteArray> writeReport(const ReportContents &contents)
{
    using namespace report;
    QFile style(":/forge/report/report.css");
    style.open(QIODevice::ReadOnly);
    const Run &run = contents.run;
    const Html body = tag("main", {heading(contents), tiles(contents), notices(run), identity(contents),
                                   section("brief", tr("Brief"), quotation(run.plan.brief)),
                                   section("checks", tr("Checks"), TRY(checks(contents))),
                                   section("screenshots", tr("Screenshots"), TRY(screenshots(contents))),
                                   section("change", tr("Change"), change(contents.diff, run.revisions.last().number)),
                                   section("claim", tr("The worker's claim"),
                                           quotation(run.revisions.last().report,
                                                     tr("Its own words. Only the diff and the checks are evidence."))),
                                   section("journal", tr("Journal"), journal(contents.receipts))});
    return Html::page(spokenLanguage(), run.title + " – " + tr("Forge evidence"), style.readAll(), body);
}

QString suffixOfImage(const QByteArray &bytes)
{
    return bytes.startsWith("\xFF\xD8") ? "jpg" : "png";
}

} // namespace forge
