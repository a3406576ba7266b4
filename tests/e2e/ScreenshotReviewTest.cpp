#include "models/operations/ScreenshotOperations.h"
#include "tests/rigs/JobRig.h"
#include "tests/rigs/WorkerRig.h"

namespace forge {

class ScreenshotReviewTest : public QObject
{
    Q_OBJECT

private slots:
    void init();
    void acceptanceWaitsForEveryChangedScreenshot();
    void aVerdictFollowsItsImagesAndNoOthers();
    void anUnchangedPageIsJudgedRunByRun();
    void commentsGoToTheFollowUp();
    void mistakesAreNamed();
    void aDesignImageStandsInForTheBase();
};

namespace {

/// A site whose pages are the files `one`, `two` and `same`.
struct SiteRig : JobRig {
    SiteRig()
        : JobRig(
              {{"one", "One"},
               {"two", "Two"},
               {"same", "Same<time>noon</time>"},
               {"server.js", "require('http').createServer((request, response) => {\n"
                             "  response.setHeader('Content-Type', 'text/html');\n"
                             "  require('fs').readFile('.' + request.url, (_, text) => response.end('<h1>' + text));\n"
                             "}).listen(18080, '127.0.0.1');\n"},
               {"forge.toml",
                recipe("true", "[browser]\nstart_argv = ['node', 'server.js']\norigin = 'http://127.0.0.1:18080'\n"
                               "mask = ['time', '#clokc']\n" +
                                   page("/one") + page("/two") + page("/same"))}})
    {}

    static QByteArray page(const QByteArray &route)
    {
        return "[[browser.pages]]\nroute = '" + route + "'\nviewport = '400x300'\nthemes = ['light']\n";
    }

    Run changeBoth(const QByteArray &second = "Second") { return verify({{"one", "First"}, {"two", second}}); }
};

QList<int> countsOf(const ScreenshotReview &review)
{
    return {review.approved, review.rejected, review.unseen};
}

} // namespace

void ScreenshotReviewTest::init()
{
    SKIP_WITHOUT_SANDBOX();
}

void ScreenshotReviewTest::acceptanceWaitsForEveryChangedScreenshot()
{
    SiteRig rig;
    const Run run = rig.changeBoth();
    VERIFY_STATE(run, Verified);
    const QString first = run.screenshots[0].id;
    QCOMPARE(refusal(rig.call(AcceptRun{run.id})).message, "2 changed screenshots have no verdict.");
    QCOMPARE(refusal(rig.call(AcceptRun{.id = run.id, .overrideReason = " "})).code, ErrorCode::Conflict);

    must(rig.call(RejectScreenshots{{run.id, {first.left(8)}}}));
    QCOMPARE(countsOf(must(rig.call(ApproveScreenshots{{.id = run.id, .all = true}}))), (QList{1, 1, 0}));
    QCOMPARE(refusal(rig.call(AcceptRun{run.id})).message, "One screenshot has been rejected.");

    const Verdict overriding = must(rig.call(AcceptRun{.id = run.id, .overrideReason = "Mended next"})).verdict.value();
    QCOMPARE(overriding.overridden, 1);
    QCOMPARE(overriding.note, "Mended next");
    QCOMPARE(refusal(rig.call(ClearScreenshots{{run.id, {first}}})).code, ErrorCode::Conflict);

    must(rig.call(RejectRun{run.id}));
    QCOMPARE(countsOf(must(rig.call(ClearScreenshots{{run.id, {first}}}))), (QList{1, 0, 1}));
    QCOMPARE(rig.forge({"screenshot", "approve", run.id, "--screenshot", first}).exitCode, 0);
    QCOMPARE(must(rig.call(AcceptRun{run.id})).verdict->overridden, 0);
    VERIFY_CONTAINS(rig.forge({"screenshot", "list", run.id}).output, "Approved: 2. Rejected: 0. Left to review: 0.");
}

void ScreenshotReviewTest::aVerdictFollowsItsImagesAndNoOthers()
{
    SiteRig rig;
    const Run earlier = rig.changeBoth();
    must(rig.call(ApproveScreenshots{{.id = earlier.id, .all = true}}));
    must(rig.call(RejectScreenshots{{earlier.id, {earlier.screenshots[2].id}}}));
    must(rig.call(AcceptRun{.id = earlier.id, .overrideReason = "The third page can wait"}));

    // As after a rebase: another base and another tree, in which one page looks as it did.
    rig.repository.git({"checkout", "-q", "."});
    rig.repository.commit({{"unrelated", "text"}});
    const Run later = rig.changeBoth("Other");
    const ScreenshotReview review = must(rig.call(ShowScreenshotReview{later.id}));
    QCOMPARE(countsOf(review), (QList{1, 0, 1}));
    QCOMPARE(review.reviews.first().screenshot, later.screenshots[0].id);
    QCOMPARE(review.reviews.first().run, earlier.id);
    QCOMPARE(refusal(rig.call(ApproveScreenshots{{later.id, {earlier.screenshots[1].id}}})).code, ErrorCode::NotFound);

    // What an accepted run was accepted on stays as it was.
    QCOMPARE(countsOf(must(rig.call(ClearScreenshots{{.id = later.id, .all = true}}))), (QList{0, 0, 2}));
    QCOMPARE(countsOf(must(rig.call(ShowScreenshotReview{earlier.id}))), (QList{2, 1, 0}));
}

void ScreenshotReviewTest::anUnchangedPageIsJudgedRunByRun()
{
    SiteRig rig;
    const Run one = rig.changeBoth();
    const Run other = rig.changeBoth("Other");
    must(rig.call(ApproveScreenshots{{.id = one.id, .all = true}}));
    must(rig.call(RejectScreenshots{{one.id, {one.screenshots[2].id}}}));
    QCOMPARE(countsOf(must(rig.call(ApproveScreenshots{{other.id, {other.screenshots[2].id}}}))), (QList{2, 0, 1}));
    QCOMPARE(refusal(rig.call(AcceptRun{one.id})).message, "One screenshot has been rejected.");
}

void ScreenshotReviewTest::mistakesAreNamed()
{
    SiteRig rig;
    const Run run = rig.changeBoth();
    const QString activity = rig.forge({"run", "activity", run.id}).output;
    QCOMPARE(activity.count("matched nothing"), 1);
    VERIFY_CONTAINS(activity, "#clokc");

    const QString first = run.screenshots[0].id;
    must(rig.call(CommentOnScreenshot{first, "In the corner", 399, 299}));
    VERIFY_CONTAINS(refusal(rig.call(CommentOnScreenshot{first, "Beside", 400, 0})).message, "400×300");
    QCOMPARE(refusal(rig.call(CommentOnScreenshot{first, "Below", 0, 300})).code, ErrorCode::BadInput);

    VERIFY_CONTAINS(rig.forge({"run", "show", run.id}).output, "forge screenshot approve " + run.id);
    const QString advice = refusal(rig.call(ApproveScreenshots{{first}})).next;
    QVERIFY(rig.forge(advice.section(": forge ", 1).split(' ')).succeeded());
    QCOMPARE(must(rig.call(ShowScreenshotReview{run.id})).approved, 1);

    const QStringList inspect{"project", "inspect", rig.repository.path()};
    QVERIFY(!rig.forge(inspect).output.contains("not committed"));
    rig.repository.write({{"forge.toml", JobRig::recipe("false")}});
    VERIFY_CONTAINS(rig.forge(inspect).output.simplified(), "not committed");
}

void ScreenshotReviewTest::commentsGoToTheFollowUp()
{
    SiteRig rig;
    const WorkerRig worker(rig, "printf %s \"$PROMPT\" > prompt");
    const Run run = rig.changeBoth();
    const QString first = run.screenshots[0].id;
    QCOMPARE(refusal(rig.call(CommentOnScreenshot{first, "Half a place", 1})).code, ErrorCode::BadInput);
    must(rig.call(CommentOnScreenshot{first, "Too large", 12, 34}));
    must(rig.call(RemoveComment{must(rig.call(CommentOnScreenshot{first, "Never mind"})).id}));
    must(rig.call(RejectScreenshots{{run.id, {run.screenshots[1].id}}}));

    const Run followUp =
        rig.finished(must(rig.call(RejectRun{run.id, {}, true, ProviderKind::Codex})).followedBy.value());
    const QString patch = must(rig.call(ShowDiff{.id = followUp.id, .patch = true})).patch.value();
    VERIFY_CONTAINS(patch, "the page /one (400x300, light):\n+- At x=12, y=34: Too large\n");
    VERIFY_CONTAINS(patch, "the page /two (400x300, light):\n+- How it looks was rejected.");
    QVERIFY(!patch.contains("Never mind"));
}

void ScreenshotReviewTest::aDesignImageStandsInForTheBase()
{
    SiteRig rig;
    const Run run = rig.changeBoth();
    const QString first = run.screenshots[0].id;
    const QByteArray design = must(rig.call(ReadScreenshot{first})).bytes;
    QVERIFY(design != must(rig.call(ReadScreenshot{first, true})).bytes);
    QCOMPARE(refusal(rig.call(SetReference{first, design.left(100)})).code, ErrorCode::BadInput);
    must(rig.call(SetReference{first, design}));

    const Screenshot matching = rig.changeBoth().screenshots.first();
    QCOMPARE(matching.baseline, Baseline::Design);
    QCOMPARE(matching.verdict, ImageVerdict::Identical);
    QVERIFY(must(rig.call(RemoveReference{matching.id})).references.isEmpty());
    QCOMPARE(rig.changeBoth().screenshots.first().verdict, ImageVerdict::Changed);
}

FORGE_SUITE(ScreenshotReviewTest);

} // namespace forge

#include "ScreenshotReviewTest.moc"
