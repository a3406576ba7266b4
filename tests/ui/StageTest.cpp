#include "ui/screenshots/Stage.h"
#include "tests/rigs/Suite.h"
#include "ui/screenshots/Marks.h"
#include "ui/screenshots/Minimap.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTest>
#include <QWheelEvent>

namespace forge {

/// CTest runs it a second time at a scale of 200%.
class StageTest : public QObject
{
    Q_OBJECT

private slots:
    void draggingCarriesThePageWithThePointer();
    void theWheelPansAndWithCtrlZoomsAboutThePointer();
    void draggingTheSliderUncoversTheOtherImage();
    void everyModeDrawsAPixelWhereItIsClicked();
    void draggingTheMapMovesTheView();
    void anOutlineSparesTheLettersBesideIt();
    void changesTooFarApartToReadOpenOnTheFirst();
    void theVeilAndTheStripesTakeThePagesGround();
};

namespace {

constexpr QRect stageDot(700, 1500, 8, 8);

/// A long page that was grey and is white, with a blue dot that was red, at its actual size.
struct StageRig {
    explicit StageRig(StageMode mode)
    {
        const auto pageOf = [](const QColor &ground, const QColor &dot) {
            QImage page(1400, 3000, QImage::Format_RGB32);
            page.fill(ground);
            QPainter(&page).fillRect(stageDot, dot);
            return Mipmap{{page}};
        };
        ScreenshotEvidence shot;
        shot.before = "before";
        shot.after = "after";
        shot.comparison.regions << ImageRegion{ImageArea::of(stageDot), RegionKind::Changed, ImageArea::of(stageDot)};
        stage.resize(600, 400);
        stage.show();
        stage.setMode(mode);
        stage.setOverlays(false, false);
        stage.setScreenshot(shot);
        stage.setPictures(pageOf(Qt::lightGray, Qt::red), pageOf(Qt::white, Qt::blue));
    }

    QPoint pixelUnder(const QPoint &point)
    {
        const QSignalSpy pins(&stage, &Stage::pinned);
        QTest::mouseDClick(&stage, Qt::LeftButton, {}, point);
        return pins.isEmpty() ? QPoint(-1, -1) : pins.last().first().toPoint();
    }
    QColor colourAt(const QPoint &point) { return stage.grab().toImage().pixelColor(point * stage.devicePixelRatio()); }
    void turnWheel(const QPoint &at, int notches, Qt::KeyboardModifiers modifiers = {})
    {
        QWheelEvent event(at, stage.mapToGlobal(at), {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&stage, &event);
    }

    Stage stage;
};

/// Shows two plain images that are said to differ in `regions`.
void showPlainPair(Stage &stage, const QSize &size, const QColor &ground, const QList<ImageRegion> &regions)
{
    QImage page(size, QImage::Format_RGB32);
    page.fill(ground);
    ScreenshotEvidence shot;
    shot.comparison.regions = regions;
    stage.setScreenshot(shot);
    stage.setPictures({{page}}, {{page}});
}

void dragOn(QWidget &widget, const QPoint &from, const QPoint &to)
{
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(&widget, (from + to) / 2);
    QTest::mouseMove(&widget, to);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

} // namespace

void StageTest::draggingCarriesThePageWithThePointer()
{
    StageRig rig(StageMode::SideBySide);
    const QPoint held = rig.pixelUnder({400, 200});
    dragOn(rig.stage, {400, 200}, {460, 110});
    QCOMPARE(rig.pixelUnder({460, 110}), held);

    // Either image moves both, and neither goes past its edge.
    dragOn(rig.stage, {100, 200}, {9000, 9000});
    QCOMPARE(rig.stage.camera().sight().topLeft(), QPointF(0, 0));
}

void StageTest::theWheelPansAndWithCtrlZoomsAboutThePointer()
{
    StageRig rig(StageMode::SideBySide);
    const QPoint pointer(500, 120);
    const QPoint start = rig.pixelUnder(pointer);
    rig.turnWheel(pointer, -1);
    rig.turnWheel(pointer, 2, Qt::ShiftModifier);
    const QPoint held = rig.pixelUnder(pointer);
    QCOMPARE(held, start + QPoint(-240, 120));

    rig.turnWheel(pointer, 6, Qt::ControlModifier);
    QCOMPARE(rig.stage.camera().zoom(), 4.0);
    QCOMPARE_LE((rig.pixelUnder(pointer) - held).manhattanLength(), 2);
    rig.turnWheel(pointer, -100, Qt::ControlModifier);
    QCOMPARE(qRound(rig.stage.camera().sight().height()), 3000);
}

void StageTest::draggingTheSliderUncoversTheOtherImage()
{
    StageRig rig(StageMode::Slider);
    const QRectF sight = rig.stage.camera().sight();
    QCOMPARE(rig.colourAt({200, 100}), QColor(Qt::lightGray));
    dragOn(rig.stage, {300, 100}, {150, 140});
    QCOMPARE(rig.colourAt({145, 100}), QColor(Qt::lightGray));
    QCOMPARE(rig.colourAt({155, 100}), QColor(Qt::white));
    QCOMPARE(rig.stage.camera().sight(), sight);
}

void StageTest::everyModeDrawsAPixelWhereItIsClicked()
{
    for (const StageMode mode :
         {StageMode::SideBySide, StageMode::Slider, StageMode::OnionSkin, StageMode::Blink, StageMode::Highlight}) {
        StageRig rig(mode);
        rig.stage.zoomTo(8);
        // The dot is in the middle of the later image's pane, and 64 px wide.
        const QPoint middle(mode == StageMode::SideBySide ? 447 : 300, 208);
        for (const int reach : {-40, -24, 24, 40}) {
            const QPoint point = middle + QPoint(reach, reach);
            QCOMPARE(stageDot.contains(rig.pixelUnder(point)), std::abs(reach) < 32);
            QCOMPARE(rig.colourAt(point).saturation() > 100, std::abs(reach) < 32);
        }
    }
}

void StageTest::draggingTheMapMovesTheView()
{
    StageRig rig(StageMode::Blink);
    Minimap map(rig.stage);
    map.resize(72, 400);
    dragOn(map, {30, 60}, {30, 399});
    QCOMPARE(rig.stage.camera().sight().bottom(), 3000.0);
}

void StageTest::anOutlineSparesTheLettersBesideIt()
{
    QImage text(60, 40, QImage::Format_RGB32);
    text.fill(Qt::black);
    QPainter painter(&text);
    drawOutline(painter, {27, 15, 6, 10}, Qt::white, 1.5);
    painter.end();
    for (int x = 0; x < text.width(); ++x)
        QCOMPARE_LT(qGray(text.pixel(x, 20)), 64);
    QCOMPARE_GT(qGray(text.pixel(30, 12)), 192);
    QCOMPARE_GT(qGray(text.pixel(30, 27)), 192);
}

void StageTest::changesTooFarApartToReadOpenOnTheFirst()
{
    const ImageArea first{0, 1200, 1280, 40};
    const ImageArea distant{100, 200, 60, 20};
    Stage stage;
    stage.resize(800, 500);
    stage.show();
    showPlainPair(stage, {1280, 2400}, Qt::white, {{first}, {distant}});
    QCOMPARE_GE(stage.camera().zoom(), 0.5);
    QVERIFY(stage.camera().sight().contains(first.rect().center()));

    const ImageArea near{100, 1000, 60, 20};
    showPlainPair(stage, {1280, 2400}, Qt::white, {{first}, {near}});
    QVERIFY(stage.camera().sight().contains(first.rect().center()));
    QVERIFY(stage.camera().sight().contains(near.rect()));
}

void StageTest::theVeilAndTheStripesTakeThePagesGround()
{
    for (const QColor &ground : {QColor(Qt::black), QColor(Qt::white)}) {
        Stage stage;
        showPlainPair(stage, {200, 200}, ground, {{{0, 100, 200, 40}, RegionKind::Inserted}});
        QImage sheet(200, 200, QImage::Format_RGB32);
        QPainter painter(&sheet);
        stage.exhibit().drawHighlight(painter, {}, sheet.rect());
        QCOMPARE(sheet.pixelColor(50, 50), ground);
        stage.exhibit().drawImage(painter, Moment::Before, {}, sheet.rect());
        int striped = 0;
        for (int x = 0; x < sheet.width(); ++x)
            striped += static_cast<int>(sheet.pixelColor(x, 120) != ground);
        QVERIFY(striped > 0 && striped < 50);
    }
}

FORGE_SUITE(StageTest);

} // namespace forge

#include "StageTest.moc"
