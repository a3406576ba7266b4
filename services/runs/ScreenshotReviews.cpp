#include "services/runs/ScreenshotReviews.h"

#include "models/Labels.h"
#include "services/runs/RunEvidence.h"
#include "services/system/Digest.h"

#include <QSet>

namespace forge {
namespace {

constexpr qsizetype maxCommentLength = 2000;
constexpr int maxCommentsOfRun = 1000;

Result<void> requireOpenToReview(const Run &run)
{
    if (isActive(run.state))
        return Error{ErrorCode::Conflict, tr("This run is still going."), tr("Wait for it to end.")};
    if (run.accepted())
        return Error{ErrorCode::Conflict, tr("This run has been accepted, and its review is closed."),
                     tr("Reject the run to open its review again.")};
    return {};
}

Error notInNewestRevision(const QString &id)
{
    return {ErrorCode::NotFound, tr("This run's newest revision has no screenshot %1.").arg(id),
            tr("See forge screenshot list RUN.")};
}

Result<QString> wholeIdOf(const QString &start, const QStringList &sortedIds)
{
    const auto begins = [&](auto place) { return place != sortedIds.end() && place->startsWith(start); };
    const auto first = std::ranges::lower_bound(sortedIds, start);
    if (start.isEmpty() || !begins(first))
        return notInNewestRevision(start);
    if (begins(first + 1))
        return Error{ErrorCode::BadInput, tr("More than one screenshot begins with %1.").arg(start),
                     tr("Give more of the id.")};
    return *first;
}

Result<QList<PinnedComment>> commentsOn(Connection &transaction, const QString &runId, int revision)
{
    const auto sql = R"(
        SELECT image_comments.id, screenshot, text, x, y, actor, at
          FROM image_comments JOIN screenshots ON screenshots.id = screenshot
         WHERE run_id = $1 AND revision = $2
         ORDER BY at)";
    QList<PinnedComment> comments;
    for (Row &row : TRY(transaction.query(sql, {runId, revision}))) {
        const auto place = [&] {
            return row.skipNull() ? std::nullopt : std::optional(static_cast<int>(row.number()));
        };
        comments << PinnedComment{row.text(), row.text(), row.text(), place(), place(), row.text(), row.time()};
    }
    return comments;
}

/// A pin is on the later image, or on the earlier where that is the only one. Older runs recorded no sizes.
Result<void> requireWithin(const ScreenshotEvidence &shot, int x, int y)
{
    const std::optional<ImageSize> &size = shot.after ? shot.comparison.afterSize : shot.comparison.beforeSize;
    if (!size || (x < size->width && y < size->height))
        return {};
    return Error{
        ErrorCode::BadInput,
        tr("The place %1, %2 is outside this image of %3×%4 pixels.").arg(x).arg(y).arg(size->width).arg(size->height),
        tr("Count from 0, 0 at its top left, or give no place for the whole image.")};
}

Error screenshotForRun(const FoundScreenshot &found, std::optional<ImageDecision> decision)
{
    const QString verb = decision ? pick(*decision, std::array<QString, 2>{"approve", "reject"}) : QString("clear");
    return {ErrorCode::NotFound, tr("%1 is a screenshot, and this takes a run.").arg(found.screenshot.id),
            tr("Run: forge screenshot %1 %2 --screenshot %3").arg(verb, found.run.id, found.screenshot.id)};
}

} // namespace

Result<ScreenshotList> ScreenshotReviews::list(const ListScreenshots &request)
{
    const Run run = TRY(m_runs.find(request.id));
    const Revision revision = TRY(revisionOf(run, request.revision));
    return ScreenshotList{revision.tree, TRY(m_screenshots.evidenceOf(revision)), TRY(reviewOf(run, revision))};
}

Result<ScreenshotReview> ScreenshotReviews::show(const QString &runId, std::optional<int> revision)
{
    const Run run = TRY(m_runs.find(runId));
    return reviewOf(run, TRY(revisionOf(run, revision)));
}

Result<ScreenshotReview> ScreenshotReviews::decide(const QString &actor, const ScreenshotChoice &choice,
                                                   std::optional<ImageDecision> decision)
{
    const Result<Run> named = m_runs.find(choice.id);
    if (!named && named.error().code == ErrorCode::NotFound) {
        if (const Result<FoundScreenshot> found = m_screenshots.find(choice.id))
            return screenshotForRun(*found, decision);
    }
    const Run seen = TRY(named);
    TRY(requireOpenToReview(seen));
    const QStringList ids = TRY(chosenIds(seen, choice));
    const QSet<QString> chosen(ids.begin(), ids.end());
    const Run decided = TRY(m_runs.change(seen.id, [&](Connection &transaction, const Run &run) -> Result<void> {
        TRY(requireOpenToReview(run));
        QSet<QString> reviewed;
        for (const ImageReview &review : TRY(read(transaction, run, TRY(revisionOf(run, {})))).reviews)
            reviewed << review.screenshot;
        QStringList subjects;
        for (const Screenshot &screenshot : run.screenshots) {
            // --all never overturns a verdict.
            const bool among = decision ? needsReview(screenshot.verdict) && !reviewed.contains(screenshot.id)
                                        : reviewed.contains(screenshot.id);
            if (choice.all ? among : chosen.contains(screenshot.id))
                subjects << subjectOf(screenshot);
        }
        TRY(transaction.query(
            R"(
            INSERT INTO image_reviews (project_id, subject, decision, actor, at, run_id)
            SELECT $1, unnest(string_to_array($2, ',')), $3, $4, $5, $6)",
            {run.projectId, subjects.join(','), decision, actor, QDateTime::currentDateTimeUtc(), run.id}));
        return {};
    }));
    return reviewOf(decided, decided.revisions.last());
}

Result<PinnedComment> ScreenshotReviews::comment(const QString &actor, const CommentOnScreenshot &request)
{
    if (request.text.trimmed().isEmpty() || request.text.size() > maxCommentLength)
        return Error{ErrorCode::BadInput, tr("A comment has 1 to %1 characters.").arg(maxCommentLength),
                     tr("Say what is wrong.")};
    if (request.x.has_value() != request.y.has_value() || request.x.value_or(0) < 0 || request.y.value_or(0) < 0)
        return Error{ErrorCode::BadInput, tr("A comment's place is an x and a y, neither of them negative."),
                     tr("Give both, or neither for the whole image.")};
    const FoundScreenshot found = TRY(m_screenshots.find(request.id));
    if (request.x && request.y) {
        const QList<ScreenshotEvidence> newest = TRY(m_screenshots.evidenceOf(found.run.revisions.last()));
        if (const auto shot = std::ranges::find(newest, found.screenshot.id, &Screenshot::id); shot != newest.end())
            TRY(requireWithin(*shot, *request.x, *request.y));
    }
    const PinnedComment comment{newId(),
                                found.screenshot.id,
                                request.text.trimmed(),
                                request.x,
                                request.y,
                                actor,
                                QDateTime::currentDateTimeUtc()};
    TRY(m_runs.change(found.run.id, [&](Connection &transaction, const Run &run) -> Result<void> {
        TRY(requireOpenToReview(run));
        // Only those on the newest revision go to a follow-up.
        if (std::ranges::count(run.screenshots, comment.screenshot, &Screenshot::id) == 0)
            return notInNewestRevision(request.id);
        const auto count =
            "SELECT count(*) FROM image_comments JOIN screenshots ON screenshots.id = screenshot WHERE run_id = $1";
        if (TRY(transaction.query(count, {run.id})).front().number() >= maxCommentsOfRun)
            return Error{ErrorCode::TooLarge, tr("A run has at most %1 comments.").arg(maxCommentsOfRun),
                         tr("Remove some of them.")};
        TRY(transaction.query("INSERT INTO image_comments VALUES ($1, $2, $3, $4, $5, $6, $7)",
                              {comment.id, comment.screenshot, comment.text, comment.x, comment.y, actor, comment.at}));
        return {};
    }));
    return comment;
}

Result<Done> ScreenshotReviews::removeComment(const QString &id)
{
    const auto sql = "SELECT run_id FROM image_comments JOIN screenshots ON screenshots.id = screenshot WHERE "
                     "image_comments.id = $1";
    Rows found = TRY(m_database.query(sql, {id}));
    if (found.empty())
        return Error{ErrorCode::NotFound, tr("There is no comment %1.").arg(id),
                     tr("See forge screenshot review RUN.")};
    TRY(m_runs.change(found.front().text(), [&](Connection &transaction, const Run &run) -> Result<void> {
        TRY(requireOpenToReview(run));
        TRY(transaction.query("DELETE FROM image_comments WHERE id = $1", {id}));
        return {};
    }));
    return Done{tr("The comment is removed.")};
}

Result<ScreenshotReview> ScreenshotReviews::read(Connection &transaction, const Run &run, const Revision &revision)
{
    QStringList subjects;
    QStringList changed;
    for (const Screenshot &screenshot : revision.screenshots) {
        subjects << subjectOf(screenshot);
        if (needsReview(screenshot.verdict))
            changed << subjects.last();
    }
    // To reject a page that did not change says that this run should have changed it, and nothing of other runs.
    const auto newest = R"(
        SELECT DISTINCT ON (subject) subject, decision, actor, at, run_id
          FROM image_reviews
         WHERE project_id = $1 AND subject = ANY (string_to_array($2, ',')) AND ($3::timestamptz IS NULL OR at <= $3)
           AND (run_id = $4 OR subject = ANY (string_to_array($5, ',')))
         ORDER BY subject, number DESC)";
    const auto until = run.accepted() ? std::optional(run.verdict.value().at) : std::nullopt;
    QHash<QString, ImageReview> bySubject;
    for (Row &row :
         TRY(transaction.query(newest, {run.projectId, subjects.join(','), until, run.id, changed.join(',')}))) {
        const QString subject = row.text();
        if (!row.skipNull())
            bySubject.insert(subject, {{}, TRY(row.choice<ImageDecision>()), row.text(), row.time(), row.text()});
    }

    ScreenshotReview review{.comments = TRY(commentsOn(transaction, run.id, revision.number))};
    for (qsizetype index = 0; index < subjects.size(); ++index) {
        const Screenshot &screenshot = revision.screenshots[index];

        const auto given = bySubject.constFind(subjects[index]);
        if (given == bySubject.constEnd()) {
            review.unseen += needsReview(screenshot.verdict) ? 1 : 0;
            continue;
        }
        review.reviews << *given;
        review.reviews.last().screenshot = screenshot.id;
        ++(given->decision == ImageDecision::Approved ? review.approved : review.rejected);
    }
    return review;
}

Result<ScreenshotReview> ScreenshotReviews::reviewOf(const Run &run, const Revision &revision)
{
    ScreenshotReview review;
    TRY(m_database.transact([&](Connection &transaction) -> Result<void> {
        review = TRY(read(transaction, run, revision));
        return {};
    }));
    return review;
}

Result<QStringList> ScreenshotReviews::chosenIds(const Run &run, const ScreenshotChoice &choice)
{
    if (std::ranges::count(std::array{!choice.screenshots.isEmpty(), choice.group.has_value(), choice.all}, true) != 1)
        return Error{ErrorCode::BadInput, tr("Screenshots are chosen in exactly one way."),
                     tr("Give --screenshot, --group or --all.")};
    QStringList ids;
    if (choice.group) {
        QSet<QString> signatures;
        for (const ScreenshotEvidence &evidence : TRY(m_screenshots.evidenceOf(TRY(revisionOf(run, {}))))) {
            const QString signature = evidence.comparison.signature.value_or("");
            if (choice.group->isEmpty() || !signature.section(':', -1).startsWith(choice.group->section(':', -1)))
                continue;
            ids << evidence.id;
            signatures << signature;
        }
        if (signatures.size() != 1)
            return Error{ErrorCode::NotFound,
                         tr("%1 is not the signature of exactly one change in this run.").arg(*choice.group),
                         tr("See forge screenshot list RUN.")};
        return ids;
    }
    QStringList known;
    for (const Screenshot &screenshot : run.screenshots)
        known << screenshot.id;
    known.sort();
    for (const QString &start : choice.screenshots)
        ids << TRY(wholeIdOf(start, known));
    return ids;
}

QString objectionsIn(const ScreenshotReview &review, const QList<Screenshot> &screenshots)
{
    QMap<QString, QString> said;
    for (const ImageReview &verdict : review.reviews) {
        if (verdict.decision == ImageDecision::Rejected)
            said[verdict.screenshot] = "- How it looks was rejected.\n";
    }
    for (const PinnedComment &comment : review.comments) {
        const QString place = comment.x ? QString("At x=%1, y=%2: ").arg(*comment.x).arg(comment.y.value()) : QString();
        said[comment.screenshot] += "- " + place + QString(comment.text).replace('\n', "\n  ") + '\n';
    }
    QStringList sections;
    for (const Screenshot &shot : screenshots) {
        const QString scene = shot.journey.isEmpty() ? "the page " + shot.route
                                                     : "the state " + shot.state + " of the journey " + shot.journey;
        if (said.contains(shot.id))
            sections << QString("On the screenshot of %1 (%2, %3):\n").arg(scene, shot.viewport, wireName(shot.theme)) +
                            said[shot.id];
    }
    return sections.join('\n').trimmed();
}

} // namespace forge
