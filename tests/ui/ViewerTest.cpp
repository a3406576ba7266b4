#include "tests/rigs/Suite.h"
#include "ui/screenshots/ScreenshotViewer.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QTemporaryDir>
#include <QTest>

namespace forge {

class ViewerTest : public QObject
{
    Q_OBJECT

private slots:
    void changesAreRankedGroupedAndFiltered();
    void aGroupsApprovalSparesARejectionAndIsUndoneWhole();
    void onlyWhatIsInSightIsRead();
    void anImageThatCannotBeSeenCannotBeApproved();
    void aClosedReviewShowsItsVerdictsAndTakesNoMore();
    void whatMovedIsAlignedAroundGaps();
    void aMoveThatNothingCausedIsAChange();
    void onlyWhatIsAmissCountsAsAFinding();
};

namespace {

ScreenshotEvidence shotOf(const QString &route, qint64 significance, const QString &signature)
{
    ScreenshotEvidence shot;
    shot.id = shot.route = route;
    shot.before = route + " before";
    shot.after = route + " after";
    if (significance > 0) {
        shot.verdict = ImageVerdict::Changed;
        shot.comparison.regions << ImageRegion{
            {8, 8, 16, 16}, RegionKind::Changed, {}, significance, "In " + signature};
        shot.comparison.signature = signature;
    }
    return shot;
}

/// The viewer on screenshots that no browser took, so that a test can have any number and any groups.
struct ViewerRig : ScreenshotSource, ReviewKeeper {
    /// With a review that is `closed`, it has no keeper.
    explicit ViewerRig(const QList<ScreenshotEvidence> &screenshots, const std::optional<ScreenshotReview> &closed = {})
        : isOpen(!closed)
    {
        QImage image(64, 48, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.save(&png, "PNG");
        viewer.resize(1100, 600);
        viewer.show();
        emit listed(screenshots, closed.value_or(ScreenshotReview()));
    }

    void readImage(const QString &image, QObject *context, BytesHandler handler) override
    {
        read << image;
        QTimer::singleShot(0, context, [handler, bytes = image.contains("cut") ? png.data().left(40) : png.data()] {
            handler(bytes);
        });
    }
    ReviewKeeper *keeper() override { return isOpen ? this : nullptr; }
    Result<void> permits(Permission /*permission*/) const override { return {}; }
    void decide(const QStringList &screenshots, std::optional<ImageDecision> decision) override
    {
        review.reviews.removeIf([&](const ImageReview &given) { return screenshots.contains(given.screenshot); });
        for (const QString &id : decision ? screenshots : QStringList())
            review.reviews << ImageReview{id, *decision};
        emit reviewed(review);
    }
    void addComment(const CommentOnScreenshot & /*comment*/, QObject * /*context*/,
                    std::function<void(const Result<PinnedComment> &)> /*handler*/) override
    {}
    void removeComment(const QString & /*id*/) override {}

    const Stage &stage() const { return *viewer.findChild<Stage *>(); }
    Thumbnails &grid() const { return viewer.findChild<GalleryPanel *>()->grid(); }
    QString listing() const
    {
        QStringList rows;
        for (int row = 0; row < grid().rows().rowCount(); ++row)
            rows << grid().rows().index(row).data(Qt::AccessibleTextRole).toString();
        return rows.join(" | ");
    }

    bool isOpen;
    QBuffer png;
    QStringList read;
    ScreenshotReview review;
    QTemporaryDir folder;
    QSettings settings{folder.filePath("studio.ini"), QSettings::IniFormat};
    ViewerActions actions;
    ScreenshotViewer viewer{*this, actions, settings};
};

QList<ScreenshotEvidence> mixedShots()
{
    return {shotOf("/same", 0, {}),     shotOf("/a", 50, "header"),   shotOf("/small", 10, "dot"),
            shotOf("/b", 50, "header"), shotOf("/large", 90, "hero"), shotOf("/c", 50, "header")};
}

} // namespace

void ViewerTest::changesAreRankedGroupedAndFiltered()
{
    ViewerRig rig(mixedShots());
    const QAbstractItemModelTester tester(rig.grid().model());
    QCOMPARE(rig.listing(), "Individual changes | /large, Changed | /small, Changed | Same change: In header | "
                            "/a, Changed | /b, Changed | /c, Changed");
    rig.actions.filters.actions().last()->trigger();
    QVERIFY(rig.listing().endsWith("Unchanged | /same, Identical"));

    rig.actions.filters.actions().first()->trigger();
    QTRY_VERIFY(rig.actions.approve->isEnabled());
    rig.actions.approve->trigger();
    QVERIFY(rig.listing().startsWith("Individual changes | /small, Changed | Same"));
    QCOMPARE(rig.stage().exhibit().shot.id, "/small");

    QTest::keyClicks(rig.viewer.findChild<QLineEdit *>("search"), "HEADER /b");
    QCOMPARE(rig.listing(), "Same change: In header | /b, Changed");
    QCOMPARE(rig.stage().exhibit().shot.id, "/b");
    rig.viewer.reveal("/same");
    QCOMPARE(rig.grid().currentIndex().data().toString(), "/same");
}

void ViewerTest::aGroupsApprovalSparesARejectionAndIsUndoneWhole()
{
    ViewerRig rig(mixedShots());
    rig.viewer.reveal("/a");
    QTRY_VERIFY(rig.actions.reject->isEnabled());
    rig.actions.reject->trigger();
    QTRY_VERIFY(rig.actions.approveGroup->isEnabled());
    rig.actions.approveGroup->trigger();
    QVERIFY(rig.listing().endsWith("/a, Rejected | /b, Approved | /c, Approved"));
    QCOMPARE(rig.stage().exhibit().shot.id, "/large");

    rig.actions.undo->trigger();
    QVERIFY(rig.listing().endsWith("/a, Rejected | /b, Changed | /c, Changed"));
    QCOMPARE(rig.stage().exhibit().shot.id, "/b");
}

void ViewerTest::onlyWhatIsInSightIsRead()
{
    QList<ScreenshotEvidence> many;
    for (int number = 0; number < 5000; ++number)
        many << shotOf(QString::number(number), 1, QString::number(number));
    ViewerRig rig(many);
    for (int step = 0; step < 200; ++step)
        rig.actions.next->trigger();
    QTRY_VERIFY(rig.stage().exhibit().hasBoth());
    QCOMPARE(rig.stage().exhibit().shot.id, "200");
    rig.grid().scrollToBottom();
    QTRY_VERIFY(rig.read.contains("4999 after"));
    QCOMPARE_LT(rig.read.size(), 50);
}

void ViewerTest::anImageThatCannotBeSeenCannotBeApproved()
{
    ViewerRig rig({shotOf("/cut", 1, "cut")});
    QVERIFY(!rig.actions.approve->isEnabled());
    QTRY_VERIFY(rig.actions.reject->isEnabled());
    QCOMPARE(rig.stage().exhibit().after.problem, "The stored image cannot be decoded.");
    QVERIFY(!rig.actions.approve->isEnabled());
}

void ViewerTest::aClosedReviewShowsItsVerdictsAndTakesNoMore()
{
    const ScreenshotReview review{.reviews = {{"/large", ImageDecision::Rejected, "operator"}, {"/a"}},
                                  .comments = {{"1", "/large", "Too tall", 9, 9, "operator"}}};
    ViewerRig rig(mixedShots(), review);
    rig.viewer.reveal("/large");
    QTRY_VERIFY(rig.stage().isReady());
    QVERIFY(rig.listing().contains("/large, Rejected") && rig.listing().contains("/a, Approved"));
    QCOMPARE(rig.stage().exhibit().comments, review.comments);
    QStringList shown;
    for (const QWidget *widget : rig.viewer.findChildren<QWidget *>()) {
        if (widget->isVisible())
            shown << widget->accessibleName() << widget->property("text").toString();
    }
    QVERIFY(shown.contains("Rejected by operator") && shown.contains("2 of 5 reviewed · 1 rejected"));
    QVERIFY(std::ranges::none_of(rig.actions.headings.first().actions, &QAction::isEnabled));
}

void ViewerTest::whatMovedIsAlignedAroundGaps()
{
    // Beside a sidebar 100 wide, 40 rows are inserted at 50, and the earlier rows 200 to 229 are removed.
    const Comparison comparison{
        .regions = {{{100, 50, 300, 40}, RegionKind::Inserted}, {{100, 200, 300, 30}, RegionKind::Removed}},
        .shifts = {{{100, 90, 300, 150}, 0, 40}, {{100, 240, 300, 170}, 0, 10}}};
    const PairLayout layout(comparison, {400, 400}, {400, 410}, true);
    const auto rowsAt = [&](int x, int y) {
        return std::pair(layout.pixelAt({x, y}, Moment::Before).value_or(QPoint(0, -1)).y(),
                         layout.pixelAt({x, y}, Moment::After).value_or(QPoint(0, -1)).y());
    };
    QCOMPARE(layout.canvas(), QRect(0, 0, 400, 440));
    QCOMPARE(rowsAt(200, 49), std::pair(49, 49));
    QCOMPARE(rowsAt(200, 50), std::pair(-1, 50));
    QCOMPARE(rowsAt(200, 239), std::pair(199, 239));
    QCOMPARE(rowsAt(200, 240), std::pair(200, -1));
    QCOMPARE(rowsAt(200, 270), std::pair(230, 240));
    QCOMPARE(rowsAt(50, 270), std::pair(240, 240));
    QCOMPARE(layout.regionAt(1), QRect(100, 240, 300, 30));
    QCOMPARE(PairLayout(comparison, {400, 400}, {400, 410}, false).pixelAt({200, 270}, Moment::Before),
             QPoint(200, 270));
}

void ViewerTest::aMoveThatNothingCausedIsAChange()
{
    ScreenshotEvidence shot;
    shot.comparison.regions << ImageRegion{{0, 0, 400, 40}, RegionKind::Inserted};
    shot.comparison.shifts = {{{0, 40, 400, 360}, 0, 40}, {{100, 100, 20, 20}, 0, 46}};
    Gallery gallery;
    gallery.setScreenshots({shot});

    const Comparison &shown = gallery.at(0).comparison;
    QCOMPARE(shown.shifts, shot.comparison.shifts.first(1));
    QCOMPARE(shown.regions.size(), 2);
    QCOMPARE(shown.regions.last().rect(), QRect(100, 100, 20, 20));
}

void ViewerTest::onlyWhatIsAmissCountsAsAFinding()
{
    const auto offers = [](const QList<Finding> &findings, const QString &text) {
        ScreenshotEvidence shot = shotOf("/", 10, "dot");
        shot.findings = findings;
        const ViewerRig rig({shot});
        return std::ranges::count(rig.viewer.findChildren<QAbstractButton *>(), text, &QAbstractButton::text) == 1;
    };
    const Finding tab{FindingKind::FirstTabStop, "Tab lands on nothing."};
    const Finding found{FindingKind::Status, "The page answered with HTTP 200."};
    QVERIFY(offers({found, tab}, "Page facts"));
    QVERIFY(offers({found, tab, {FindingKind::ConsoleError, "Console error: x"}}, "1 finding"));
    QVERIFY(offers({{FindingKind::Status, "The page answered with HTTP 404."}, tab}, "1 finding"));
}

FORGE_SUITE(ViewerTest);

} // namespace forge

#include "ViewerTest.moc"
