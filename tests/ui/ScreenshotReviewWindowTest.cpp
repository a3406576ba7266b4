#include "tests/ui/InertRig.h"
#include "tests/ui/StudioRig.h"
#include "ui/review/Picture.h"
#include "ui/screenshots/Stage.h"
#include "ui/screenshots/Thumbnails.h"
#include "ui/widgets/Badge.h"

namespace forge {

class ScreenshotReviewWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addReaches(); }
    void aRunIsReviewedByKeyboardAlone();
    void acceptingOverUnseenScreenshotsNeedsAReason();
    void theRetainedPageLooksLikeItsScreenshot();
    void aDesignImageIsSetSeenAndRemoved();
};

namespace {

Run openSample(StudioRig &rig)
{
    const Run run = rig.core().finished(must(rig.core().call(StartSample{})).id);
    rig.studio().go(Place::ofRun(run.id));
    rig.find<QAbstractButton>("Review screenshots");
    return run;
}

/// A verdict can be given only once the images are on show.
void decideBy(StudioRig &rig, Qt::Key key)
{
    rig.find<QAbstractButton>("Approve");
    rig.press(key);
}

} // namespace

void ScreenshotReviewWindowTest::aRunIsReviewedByKeyboardAlone()
{
    StudioRig rig(currentReach());
    const Run run = openSample(rig);
    const auto kept = [&] { return must(rig.callAtCore(ShowScreenshotReview{run.id})); };
    const int changed = kept().unseen;
    QVERIFY(changed >= 2);

    rig.command("review the screenshots");
    const Stage *stage = rig.find<Stage>("Comparison");
    const Exhibit &exhibit = stage->exhibit();
    QTRY_VERIFY(exhibit.hasBoth());
    const QString first = exhibit.shot.id;
    QList<QImage> looks;
    for (const Qt::Key mode : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
        rig.press(mode);
        const QImage look = rig.find<Stage>("Comparison")->grab().toImage();
        QVERIFY(!looks.contains(look));
        looks << look;
    }
    rig.press(Qt::Key_N);
    rig.awaitText(wordsFor(exhibit.shot.comparison.regions.first()));
    rig.press(Qt::Key_0);
    rig.press(Qt::Key_Plus);
    QCOMPARE(stage->camera().zoom(), 2.0);

    // The letters of a comment are not commands.
    rig.press(Qt::Key_C);
    QTest::keyClicks(rig.window().focusWidget(), "a rather <b>red</b> area");
    rig.press(Qt::Key_Return);
    rig.awaitText("1. a rather <b>red</b> area");
    const PinnedComment comment = kept().comments.value(0);
    QCOMPARE(comment.screenshot, first);
    QVERIFY(comment.x && comment.y);
    QCOMPARE(kept().unseen, changed);
    QTRY_VERIFY(stage->hasFocus());

    decideBy(rig, Qt::Key_R);
    QVERIFY(exhibit.shot.id != first);
    QTRY_COMPARE(kept().rejected, 1);
    rig.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(exhibit.shot.id, first);
    rig.press(Qt::Key_Z, Qt::ControlModifier);
    QTRY_VERIFY(kept().rejected == 0 && kept().comments.isEmpty());

    for (int given = 0; given < changed; ++given)
        decideBy(rig, Qt::Key_A);
    rig.awaitText(QString("%1 of %1 reviewed").arg(changed));
    QTRY_VERIFY(!rig.offers("Review screenshots"));
    rig.command("accept this run");
    rig.awaitText("Acceptance closed this review");
    QCOMPARE(rig.newestRun().verdict->overridden, 0);
    QCOMPARE(kept().approved, changed);
    QVERIFY(!rig.offers("Approve"));
}

void ScreenshotReviewWindowTest::acceptingOverUnseenScreenshotsNeedsAReason()
{
    StudioRig rig(currentReach());
    const Run run = openSample(rig);
    const int changed = must(rig.callAtCore(ShowScreenshotReview{run.id})).unseen;
    rig.click("Review screenshots");
    decideBy(rig, Qt::Key_R);
    QTRY_COMPARE(must(rig.callAtCore(ShowScreenshotReview{run.id})).rejected, 1);

    // The viewer's letters do nothing on another tab.
    rig.clickTab("Views", "Overview");
    rig.awaitText(", Rejected");
    rig.press(Qt::Key_A);
    rig.click("Accept");
    rig.awaitText("no verdict");
    QVERIFY(!rig.offers("Accept anyway"));
    rig.type("Reason", "Looked at on staging");
    rig.click("Accept anyway");
    rig.awaitText(QString("Accepted over %1 screenshots").arg(changed));
    QCOMPARE(rig.newestRun().verdict->note, "Looked at on staging");
}

void ScreenshotReviewWindowTest::theRetainedPageLooksLikeItsScreenshot()
{
    StudioRig rig(currentReach());
    const Run run = openSample(rig);
    for (const ColorScheme theme : {ColorScheme::Light, ColorScheme::Dark}) {
        const auto shot = std::ranges::find(run.screenshots, theme, &Screenshot::theme);
        rig.studio().go(Place::ofRun(run.id, RunView::Screenshots, shot->id));
        const Exhibit &exhibit = rig.find<Stage>("Comparison")->exhibit();
        QTRY_VERIFY(exhibit.shot.id == shot->id && exhibit.hasBoth());
        rig.press(Qt::Key_S);
        rig.awaitText("Approximation");
        auto *view = rig.find<InertView>("Retained page");
        QVERIFY(awaitRetainedPage(*view));
        QWidget *page = view->findChild<QScrollArea *>()->widget();
        const QImage &captured = exhibit.after.levels.first();
        QTRY_COMPARE(colourIn(*page, {2, page->height() / 2}), captured.pixelColor(2, captured.height() / 2));

        // The viewer's keys work while the page has the keyboard.
        const QImage later = page->grab().toImage();
        rig.press(Qt::Key_BracketLeft);
        QCOMPARE(rig.find<QTabBar>("Before or after")->currentIndex(), 0);
        QTRY_VERIFY(view->isReady() && page->grab().toImage() != later);
        rig.press(Qt::Key_1);
        QVERIFY(rig.find<Stage>("Comparison")->hasFocus());
    }
}

void ScreenshotReviewWindowTest::aDesignImageIsSetSeenAndRemoved()
{
    StudioRig rig(currentReach());
    const Run run = openSample(rig);
    const auto kept = [&] { return must(rig.callAtCore(ListReferences{run.projectId})).references; };
    const QString path = rig.home().path() + "/design.png";
    QImage design(320, 200, QImage::Format_RGB32);
    design.fill(Qt::blue);
    QVERIFY(design.save(path));

    rig.click("Review screenshots");
    const ScreenshotEvidence shown = rig.find<Stage>("Comparison")->exhibit().shot;
    rig.click("Design image");
    rig.type("Image file", path + ".absent");
    rig.click("Use this image");
    rig.awaitText("cannot be read");
    rig.type("Image file", path);
    rig.click("Use this image");
    rig.find<Badge>("Design");
    rig.press(Qt::Key_I);
    const QWidget *sheet = rig.find<QAbstractButton>("Remove")->window();
    QTRY_COMPARE(sheet->findChildren<Picture *>().last()->image(), design);
    QVERIFY(kept().value(0).Scene::operator==(shown));

    rig.click("Remove");
    rig.find<Stage>("Comparison");
    QTRY_VERIFY(!rig.shownText().split(" | ").contains("Design"));
    QVERIFY(kept().isEmpty());
}

FORGE_SUITE(ScreenshotReviewWindowTest);

} // namespace forge

#include "ScreenshotReviewWindowTest.moc"
