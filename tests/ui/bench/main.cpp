// Scrolls the real window's long lists, on the FORGE_HOME that it is given, and prints as JSON how long the window
// was ever kept from its events. Usage: forge-scroll-bench [MOST_SECONDS_FOR_A_LIST [screenshots]]
// With `screenshots` it measures the viewer instead, in six passes and with no FORGE_HOME, so the memory is its own.

#include "models/Json.h"
#include "services/api/CoreChoice.h"
#include "services/api/LocalCoreClient.h"
#include "tests/ui/bench/GeneratedCore.h"
#include "tests/ui/bench/Pauses.h"
#include "ui/review/RunPage.h"
#include "ui/screenshots/ScreenshotViewer.h"
#include "ui/shell/MainWindow.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/RowList.h"

#include <QApplication>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

namespace {

using namespace forge;

struct Measures {
    Measure runs;
    Measure activity;
    Measure receipts;
    QList<Measure> screenshots; ///< One for each pass.

    Fields fields()
    {
        return {{"runs", runs}, {"activity", activity}, {"receipts", receipts}, {"screenshots", screenshots}};
    }
};

RowList *filledList(const QWidget &window, const QString &name)
{
    for (RowList *list : window.findChildren<RowList *>()) {
        if (list->accessibleName() == name && list->isVisible() && list->rows().rowCount() > 0)
            return list;
    }
    return nullptr;
}

/// Every other step goes to the end, where more is read. The others land anywhere, and page up from there.
void scrollOnce(RowList &list, int step)
{
    QScrollBar *bar = list.verticalScrollBar();
    if (step % 2 == 0)
        return QTest::keyClick(&list, Qt::Key_End);
    bar->setValue(static_cast<int>(qint64(bar->maximum()) * (step * 37 % 101) / 100));
    QTest::keyClick(&list, Qt::Key_PageUp);
}

/// From opening the page until the list has stopped growing. A list that never appears has no rows.
Measure measure(MainWindow &window, Studio &studio, const Place &place, const QString &name, int seconds)
{
    constexpr int stepsWithNoNews = 200;
    studio.go(place);
    return watch(seconds, [&, idle = 0](Measure &result) mutable {
        if (RowList *list = filledList(window, name)) {
            scrollOnce(*list, result.steps++);
            idle = std::exchange(result.rows, list->rows().rowCount()) == list->rows().rowCount() ? idle + 1 : 0;
        }
        return idle < stepsWithNoNews;
    });
}

/// By turns: jumps about the grid, scrolls it, holds the key for the next screenshot, and approves in every mode.
/// Each round starts with a long page on the stage, which is the most that the viewer has to hold.
void reviewOnce(ScreenshotViewer &viewer, Thumbnails &grid, const ViewerActions &actions, int step)
{
    QScrollBar *bar = grid.verticalScrollBar();
    const int turn = step / 40 % 4;
    if (step % 160 == 0) {
        actions.modes.actions().at(step / 160 % actions.modes.actions().size())->trigger();
        viewer.reveal(QString::number((step / 160 * 50 + 49) % grid.rows().gallery().size()));
    }
    if (turn == 0)
        bar->setValue(static_cast<int>(qint64(bar->maximum()) * (step * 37 % 101) / 100));
    else if (turn == 1)
        bar->setValue(bar->value() + 40);
    else
        (turn == 2 ? actions.next : actions.approve)->trigger();
}

/// In one window, so that the passes show whether its memory levels off.
QList<Measure> measureScreenshots(int seconds)
{
    const QTemporaryDir folder;
    auto core = std::make_unique<GeneratedCore>(5000);
    const Place place = Place::ofRun(core->run().id, RunView::Screenshots);
    Studio studio(std::unique_ptr<CoreClient>(std::move(core)), folder.filePath("studio.ini"));
    applyTheme(ThemeChoice::Light);
    RunPage page(studio, place);
    page.resize(1280, 720);
    page.show();
    int steps = 0;
    const auto review = [&](Measure &result) {
        if (auto *panel = page.findChild<GalleryPanel *>(); panel && panel->isVisible()) {
            result.rows = panel->grid().rows().gallery().size();
            reviewOnce(*page.findChild<ScreenshotViewer *>(), panel->grid(), studio.actions.viewer, steps++);
            ++result.steps;
        }
        return true;
    };
    QList<Measure> passes(6);
    for (Measure &pass : passes)
        pass = watch(seconds, review);
    return passes;
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const int seconds = QApplication::arguments().value(1, "60").toInt();
    installLook();
    if (QApplication::arguments().value(2) == "screenshots") {
        const Measures only{.screenshots = measureScreenshots(seconds)};
        QTextStream(stdout) << writeJson(Value::of(only)) << Qt::endl;
        return only.screenshots.last().rows > 0 ? 0 : 1;
    }

    const Home home = Home::fromEnvironment();
    LocalCoreClient computer(home);
    Cores cores(computer, std::bind_front(clientForCore, home), home.path() + "/studio.ini");
    Studio &studio = cores.studio();
    MainWindow window(cores);
    window.show();
    if (seconds < 1 || !QTest::qWaitFor([&] { return studio.diagnosis.hasValue(); }, 60'000)) {
        qCritical("Give a number of seconds, and a FORGE_HOME whose core answers.");
        return 2;
    }

    Measures all{.runs = measure(window, studio, {Place::Page::Runs}, "Runs", seconds)};
    if (RowList *runs = filledList(window, "Runs")) {
        const QString newest = runs->rows().rows().first().id;
        all.activity = measure(window, studio, Place::ofRun(newest), "Activity", seconds);
        all.receipts = measure(window, studio, Place::ofRun(newest, RunView::Receipts), "Receipts", seconds);
    }

    QTextStream(stdout) << writeJson(Value::of(all)) << Qt::endl;
    return all.runs.rows > 0 && all.activity.rows > 0 && all.receipts.rows > 0 ? 0 : 1;
}
